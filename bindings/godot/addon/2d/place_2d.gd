@tool
@icon("../icons/place_2d.svg")
class_name TownsfolkPlace2D
extends TownsfolkNode2D
## A door, a bench or anything else that people use. Make it a child of the prop, and it goes wherever that does.

## Those of the built-in content are in the list; any of your content's will do too.
@export_custom(PROPERTY_HINT_ENUM_SUGGESTION, TownsfolkPlace.KINDS) var kind := "bench"
## For schedules, content and saves. If empty, it is the node's path.
@export var place_id := ""
## How many can use it at once. -1 is what is usual for the kind.
@export var slots := -1
## In OpenStreetMap's notation, such as "Mo-Fr 08:00-18:00". Empty is always open.
@export var hours := ""
## What people call it.
@export var display_name := ""
## The square metres of floor behind a door, all storeys together. 0 is not known.
@export var floor_area := 0.0
## Whether it faces the nearest ground. Otherwise it faces along the node's y, which is down the screen.
@export var faces_ground := true

## Its handle in the API. It can change when the node is moved, and with a load.
var place: int:
	get:
		return (_inner as TownsfolkPlace).place


func _init() -> void:
	_adopt(TownsfolkPlace.new())


func _draw() -> void:
	if not Engine.is_editor_hint():
		return
	draw_circle(Vector2.ZERO, 4, IN_EDITOR)
	var flat := _flat()
	if flat == null or flat.town == null or place == 0:
		return
	for slot: Dictionary in flat.town.slots_of(place):
		var at := to_local(flat.in_pixels(TownsfolkWorld.at(slot.location as Dictionary)))
		draw_circle(at, 0.25 * flat.pixels_per_metre, IN_EDITOR, false)
		draw_dashed_line(Vector2.ZERO, at, IN_EDITOR)


## The id that the town knows it by.
func town_id() -> String:
	return (_inner as TownsfolkPlace).town_id()
