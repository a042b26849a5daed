@tool
@icon("../icons/gate_2d.svg")
class_name TownsfolkGate2D
extends TownsfolkNode2D
## A line across the ground, along the node's x, that can be locked. It counts only if it is there when the world starts.

## It must reach right across the way.
@export_range(1, 2000, 1, "suffix:px") var width := 96.0
## Whether it lets through only those who are named below. It can be changed in play.
@export var locked := false:
	set(value):
		locked = value
		(_inner as TownsfolkGate).locked = value

@export_group("Lets through")
## A home, for those who live there.
@export var household: Node
## Its members.
@export var faction := ""
## Those who hold one.
@export var item := ""
## Everybody, at these hours, such as "06:00-22:00".
@export var open_hours := ""


func _init() -> void:
	_adopt(TownsfolkGate.new())


func _draw() -> void:
	if Engine.is_editor_hint():
		draw_line(Vector2.LEFT * width / 2, Vector2.RIGHT * width / 2, IN_EDITOR, 3)


func _scale_lengths(pixels_per_metre: float) -> void:
	(_inner as TownsfolkGate).width = width / pixels_per_metre
