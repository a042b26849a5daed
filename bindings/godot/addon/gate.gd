@tool
@icon("icons/gate.svg")
class_name TownsfolkGate
extends Node3D
## A line across the ground, along the node's x, that can be locked. It counts only if it is there when the world starts.

const Members := preload("internal/members.gd")
const Lines := preload("internal/lines.gd")

## It must reach right across the way.
@export_range(0.5, 50, 0.1, "suffix:m") var width := 3.0:
	set(value):
		width = value
		update_gizmos()
## Whether it lets through only those who are named below. It can be changed in play.
@export var locked := false:
	set(value):
		locked = value
		_apply()

@export_group("Lets through")
## A home, for those who live there.
@export var household: Node
## Its members.
@export var faction := ""
## Those who hold one.
@export var item := ""
## Everybody, at these hours, such as "06:00-22:00".
@export var open_hours := ""

var _id := ""
var _has_joined := false


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


func _add_to_level(level: TfLevel) -> void:
	_id = Members.path_of(self)
	_has_joined = false
	level.add_gate({id = _id, from = to_global(Vector3.LEFT * width / 2), to = to_global(Vector3.RIGHT * width / 2)})


func _join(world: TownsfolkWorld) -> void:
	if _id == "":
		world._warn(self, "It came after the world's start, and does nothing. Use an obstacle.")
	elif not _has_joined:
		_has_joined = true
		_apply()
	elif open_hours == "":
		Members.shown(self).set(&"locked", world.town.is_locked(_id))


func _leave(world: TownsfolkWorld) -> void:
	if _has_joined:
		world.town.unlock(_id)
	_has_joined = false


func _apply() -> void:
	var world := Members.home_of(self)
	if not _has_joined or world == null or world.town == null:
		return
	var home := Members.hidden(household) as TownsfolkPlace
	var keys := {household = "" if home == null else home.town_id(), faction = faction, item = item, open_hours = open_hours}
	world._quietly(func() -> void: world._did(self, world.town.lock(_id, keys) if locked else world.town.unlock(_id)))


func _gizmo_lines() -> PackedVector3Array:
	var end := Vector3.RIGHT * width / 2
	return Lines.loop([-end, end, end + Vector3.UP, Vector3.UP - end])
