@tool
@icon("../icons/player_2d.svg")
class_name TownsfolkPlayer2D
extends TownsfolkNode2D
## Put it under your player, at its feet. People step round it, greet it and remember what it does. It faces the way that
## it last moved.

## What saves, stories and [method TfWorld.reputation_of] know it by.
@export var player_id := "player"
## Nobody appears or vanishes within this.
@export_range(0, 10000, 1, "suffix:px") var view_range := 1200.0
## For how others greet it.
@export var faction := ""

## Its handle in the API. It can change with a load.
var who: int:
	get:
		return (_inner as TownsfolkPlayer).who


func _init() -> void:
	_adopt(TownsfolkPlayer.new())


func _follow() -> void:
	if _flat() == null:
		return
	var now := _flat().in_metres(global_position)
	if now.distance_to(_inner.position) > 0.001:
		_inner.transform = Transform3D(Basis.looking_at(now - _inner.position), now)


func _scale_lengths(pixels_per_metre: float) -> void:
	(_inner as TownsfolkPlayer).view_range = view_range / pixels_per_metre
