@tool
@icon("icons/path.svg")
class_name TownsfolkPath
extends Path3D
## A pavement along the curve, and at its height. It counts only if it is there when the world starts.

const Members := preload("internal/members.gd")

## The whole width.
@export_range(0.5, 20, 0.1, "suffix:m") var width := 2.5
## People wait at the kerb before a crossing, and are slower on steps.
@export_enum("Pavement", "Crossing", "Steps") var kind := 0
## Whether a crossing has traffic lights.
@export var has_signals := false
## Keeps a bridge apart from the street under it.
@export var layer := 0


# For subclasses that call it.
func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


func _add_to_level(level: TfLevel) -> void:
	if curve == null or curve.point_count < 2:
		Members.home_of(self)._warn(self, "Its curve needs two points or more.")
		return
	var points := global_transform * curve.tessellate(3, 8)
	var heights := PackedFloat32Array()
	for point in points:
		heights.append(point.y)
	if heights.count(0) == heights.size():
		heights.clear()
	level.add_path({
		points = points, heights = heights, width = width, kind = kind, signals = has_signals, layer = layer,
	})
