@tool
extends RefCounted
## Keeps a TfFigures up with a world's seats and residents.

const Poses := preload("poses.gd")

## Of the user's characters: the walk's and the run's of each.
var strides := PackedFloat32Array()

var _figures := TfFigures.new()
var _edits := -1
var _has_dogs: bool


## Whether dogs are among those who are close.
func _init(has_dogs: bool) -> void:
	_has_dogs = has_dogs


## As TfFigures.update.
func update(world: TownsfolkWorld, centre: Vector3, metres: float, most: int, least: Array) -> Dictionary:
	if _edits != world._edits:
		_edits = world._edits
		_set_up(world)
	return _figures.update(world.town, centre, metres, most, _has_dogs, world.get_physics_process_delta_time(), least, world.hidden_people)


func _set_up(world: TownsfolkWorld) -> void:
	var seats := PackedFloat32Array()
	var looks: Dictionary[String, int] = {}
	for member in world._members.all():
		if member is TownsfolkPlace and member.is_inside_tree():
			var place := member as TownsfolkPlace
			seats.append_array(world._quietly(place._seats.bind(world)) as PackedFloat32Array)
		elif member is TownsfolkResident and (member as TownsfolkResident).looks >= 0:
			looks[(member as TownsfolkResident).town_id()] = (member as TownsfolkResident).looks
	var poses := Poses.numbers()
	_figures.set_up(poses.keys(), poses.values(), looks.keys(), looks.values(), seats, strides)
