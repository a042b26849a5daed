@tool
@icon("icons/player.svg")
class_name TownsfolkPlayer
extends Node3D
## Put it under your player, at its feet. People step round it, greet it and remember what it does.
##
## They forget it only when the node is freed with no other in its place, and not when it leaves the tree.

const Members := preload("internal/members.gd")
const GROUP := &"townsfolk_players"

## What saves, stories and [method TfWorld.reputation_of] know it by. A second player of the same id gets a number.
@export var player_id := "player"
## Nobody appears or vanishes within so many metres.
@export var view_range := 70.0
## For how others greet it.
@export var faction := ""
## The storey or bridge deck that it is on, where the level has layers.
@export var layer := 0
## Whether the crowd draws it too, for a game that has no model of its own yet.
@export var is_drawn := false

## Its handle in the API. It can change with a load.
var who := 0

var _id := ""


# For subclasses that call it.
func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


func _join(world: TownsfolkWorld) -> void:
	add_to_group(GROUP)
	world.hidden_people.erase(who)
	if _id == "":
		_id = player_id
		var others := _others(world)
		for number in range(2, others.size() + 2):
			if others.any(func(other: TownsfolkPlayer) -> bool: return other._id == _id):
				_id = "%s%d" % [player_id, number]
	who = world.town.find_person(_id)
	if who == 0:
		who = _unnamed_player(world)
	if who == 0:
		who = world.town.add_player({name = _id, location = _location(), view_range = view_range, faction = faction})
	if who == 0:
		world._warn(self, Tf.last_error())
	if not is_drawn and who not in world.hidden_people:
		world.hidden_people.append(who)


func _before_step(world: TownsfolkWorld) -> void:
	if world.town.has_body(who) and world._is_in_bounds(self):
		world.town.move_player(who, _location(), -global_basis.z)


func _leave(world: TownsfolkWorld) -> void:
	# One that has come in its place goes on as the same person.
	if not _others(world).any(func(other: TownsfolkPlayer) -> bool: return other.who == who):
		world.hidden_people.erase(who)
		world._quietly(func() -> void: world.town.remove_person(who))
	who = 0
	_id = ""


# The world's other players that are here to stay.
func _others(world: TownsfolkWorld) -> Array[Node]:
	return world._members.all().filter(func(other: Node) -> bool:
		return other is TownsfolkPlayer and other != self and other.is_inside_tree() and not Members.is_going(other))


# A save of an earlier version has its player under a name that was made up.
func _unnamed_player(world: TownsfolkWorld) -> int:
	for body: Dictionary in world.town.bodies() if world.town.revision() > 0 else []:
		var is_player := world.town.text_of(body.role) == "player"
		if is_player and world.town.name_of(body.id).begins_with("#") and not get_tree().get_nodes_in_group(GROUP).any(
				func(other: TownsfolkPlayer) -> bool: return other.who == body.id):
			return body.id
	return 0


func _location() -> Dictionary:
	return {at = global_position, layer = layer, height = global_position.y}
