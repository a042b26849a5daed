@tool
@icon("icons/zone.svg")
class_name TownsfolkZone
extends Marker3D
## A circle of dangerous ground, for as long as the node is in the tree. It stays where it entered.

const Members := preload("internal/members.gd")
const Lines := preload("internal/lines.gd")

## Of its damage: any name, such as fire or radiation.
@export var type := "fire"
## The edge counts as inside.
@export_range(0.1, 100, 0.1, "or_greater", "suffix:m") var radius := 3.0:
	set(value):
		radius = value
		update_gizmos()
## In your own units of health; see [signal TownsfolkWorld.damaged].
@export var damage_per_second := 5.0
## That it grows an artefact, in each minute.
@export_range(0, 1) var artefact_chance := 0.0
## How many may lie in it at once.
@export var max_artefacts := 0
## The storey or bridge deck that it is on, where the level has layers.
@export var layer := 0

var _id := ""
var _at := Vector3.ZERO


# For subclasses that call it.
func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


func _join(world: TownsfolkWorld) -> void:
	if _id == "":
		_id = Members.path_of(self)
	_at = global_position
	if not world.town.zones().any(func(zone: Dictionary) -> bool: return zone.id == _id):
		world._did(self, world.town.add_zone({
			id = _id, type = type, at = global_position, radius = radius, layer = layer,
			damage_per_second = damage_per_second, artefact_chance = artefact_chance, max_artefacts = max_artefacts,
		}))


func _return(world: TownsfolkWorld) -> void:
	if not global_position.is_equal_approx(_at):
		_leave(world)
		_join(world)


func _leave(world: TownsfolkWorld) -> void:
	world._quietly(func() -> void: world.town.remove_zone(_id))
	_id = ""


func _gizmo_lines() -> PackedVector3Array:
	return Lines.circle(Vector3.ZERO, radius)
