@tool
@icon("../icons/zone_2d.svg")
class_name TownsfolkZone2D
extends TownsfolkNode2D
## A circle of dangerous ground, for as long as the node is in the tree. It stays where it entered.

## Of its damage: any name, such as fire or radiation.
@export var type := "fire"
## The edge counts as inside.
@export_range(1, 2000, 1, "or_greater", "suffix:px") var radius := 64.0
## In your own units of health; see [signal TownsfolkWorld.damaged].
@export var damage_per_second := 5.0
## That it grows an artefact, in each minute.
@export_range(0, 1) var artefact_chance := 0.0
## How many may lie in it at once.
@export var max_artefacts := 0


func _init() -> void:
	_adopt(TownsfolkZone.new())


func _draw() -> void:
	if Engine.is_editor_hint():
		draw_circle(Vector2.ZERO, radius, IN_EDITOR, false)


func _scale_lengths(pixels_per_metre: float) -> void:
	(_inner as TownsfolkZone).radius = radius / pixels_per_metre
