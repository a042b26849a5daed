@tool
@icon("icons/obstacle.svg")
class_name TownsfolkObstacle
extends Node3D
## A box that people walk round. It follows the node, whose origin is the middle of its foot.
##
## On a navigation mesh, a [NavigationObstacle3D] does the same, but cannot block sight.

const Members := preload("internal/members.gd")
const Lines := preload("internal/lines.gd")

## In metres, along the node's x and z.
@export var size := Vector2.ONE:
	set(value):
		size = value
		update_gizmos()
## Whether nobody sees past it.
@export var blocks_sight := false
## The storey or bridge deck that it is on, where the level has layers.
@export var layer := 0

var _id := ""
var _placed := {}


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


func _join(world: TownsfolkWorld) -> void:
	if _id == "":
		_id = Members.path_of(self)
	_placed = {}
	_before_step(world)


func _before_step(world: TownsfolkWorld) -> void:
	var definition := {
		id = _id, outline = global_transform * _outline(), height = global_position.y, layer = layer,
		blocks_sight = blocks_sight,
	}
	if definition != _placed:
		_placed = definition
		world._quietly(func() -> void: world._did(self, world.town.set_obstacle(definition)))


func _leave(world: TownsfolkWorld) -> void:
	world._quietly(func() -> void: world.town.remove_obstacle(_id))
	_id = ""


func _outline() -> PackedVector3Array:
	var outline := PackedVector3Array()
	for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
		outline.append(Vector3(corner.x * size.x / 2, 0, corner.y * size.y / 2))
	return outline


func _gizmo_lines() -> PackedVector3Array:
	return Lines.loop(_outline())
