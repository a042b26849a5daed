@tool
@icon("../icons/inside_2d.svg")
class_name TownsfolkInside2D
extends TownsfolkNode2D
## A room that people are seen in, while a player is near. The tables and beds below this node are in it.
##
## Its floor must be a part of the ground.

## The place that leads in, such as a pub or a home.
@export var door: Node
## Whether the room is somewhere else, so that people step from the door to this node. Otherwise they walk in.
@export var is_elsewhere := false


func _init() -> void:
	_adopt(TownsfolkInside.new())
