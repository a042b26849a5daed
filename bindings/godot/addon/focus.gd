@tool
@icon("icons/focus.svg")
class_name TownsfolkFocus
extends Node
## Keeps full detail near the camera only, in 2D or 3D. Those who are far from it and from every player go on with their
## lives, but avoid nobody, which costs less. Use one for each world.

const Members := preload("internal/members.gd")
const View := preload("internal/view.gd")

## Cameras, or any other nodes that have a position. If empty, it is the camera in use.
@export var cameras: Array[Node] = []
## How far full detail reaches.
@export_range(5, 500, 1, "suffix:m") var reach := 80.0


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


func _before_step(world: TownsfolkWorld) -> void:
	var points := PackedVector3Array()
	var flat := Members.shown(world) as TownsfolkWorld2D
	for camera: Variant in cameras:
		if is_instance_valid(camera) and camera is Node3D:
			points.append((camera as Node3D).global_position)
		elif is_instance_valid(camera) and camera is Node2D and flat != null:
			points.append(flat.in_metres((camera as Node2D).global_position))
	if points.is_empty():
		points.append(View.eye(world))
	world.town.set_focus(points, reach)


func _leave(world: TownsfolkWorld) -> void:
	world.town.set_focus([], reach)
