class_name TownsfolkPlace
extends Marker3D
## Something that people use. Its front is -z.

## home, work, shop, cafe, pub, school, worship, bench, bus_stop, stall, atm, sign, terminal, toilet, campfire,
## table, bed, or one of your content's.
@export var kind := "bench"
## -1 is what is usual for the kind.
@export var slots := -1
## In OpenStreetMap's notation, such as "Mo-Fr 08:00-18:00". Empty is always open.
@export var hours := ""
@export var display_name := ""
@export var layer := 0
## The square metres of floor behind a door, all storeys together. 0 is not known.
@export var floor_area := 0.0
## The place that it is inside, as a table is in an inn.
@export var inside: TownsfolkPlace

## Its handle in the API.
var place := 0

var _is_in_level := false


func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _add_to_level(level: TfLevel) -> void:
	_is_in_level = level.add_place(_definition()) == OK


func _join(world: TownsfolkWorld) -> void:
	place = world.town.find_place(str(get_path())) if _is_in_level else world.town.add_place(_definition())


func _leave(world: TownsfolkWorld) -> void:
	_is_in_level = false
	if place != 0:
		world.town.remove_place(place)


func _definition() -> Dictionary:
	return {
		id = str(get_path()), kind = kind, slots = slots, hours = hours, name = display_name, floor_area = floor_area,
		inside = str(inside.get_path()) if inside != null else "",
		location = {at = global_position, layer = layer, height = global_position.y},
		facing = rad_to_deg(atan2(global_basis.z.z, -global_basis.z.x)),
	}
