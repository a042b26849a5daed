class_name TownsfolkPlayer
extends Node3D
## Put it under your player. People step round it, greet it and remember what it does.

## Nobody appears or vanishes within so many metres.
@export var view_range := 70.0
@export var faction := ""
@export var layer := 0

## Its handle in the API.
var who := 0


func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _join(world: TownsfolkWorld) -> void:
	who = world.town.add_player({location = _location(), view_range = view_range, faction = faction})
	world.hidden_people.append(who)


func _before_step(world: TownsfolkWorld) -> void:
	world.town.move_player(who, _location(), -global_basis.z)


func _leave(world: TownsfolkWorld) -> void:
	world.hidden_people.erase(who)
	world.town.remove_person(who)


func _location() -> Dictionary:
	return {at = global_position, layer = layer, height = global_position.y}
