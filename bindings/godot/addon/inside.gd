@tool
@icon("icons/inside.svg")
class_name TownsfolkInside
extends Node3D
## A room that people are seen in, while a player is near. The tables and beds below this node are in it.
##
## Its floor must be a part of the ground.

const Members := preload("internal/members.gd")

## The place that leads in, such as a pub or a home.
@export var door: Node
## Whether the room is somewhere else, so that people step from the door to this node. Otherwise they walk in.
@export var is_elsewhere := false


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


static func _door_id_above(place: Node) -> String:
	var above := Members.shown(place).get_parent()
	while above != null and not Members.hidden(above) is TownsfolkInside:
		above = above.get_parent()
	var way_in: TownsfolkPlace = null if above == null else (Members.hidden(above) as TownsfolkInside)._door()
	return "" if way_in == null or way_in == place or way_in._fault() != "" else way_in.town_id()


func _add_links(level: TfLevel) -> void:
	if _door() == null:
		Members.home_of(self)._warn(self, "Its Door must be a Townsfolk place.")
	elif is_elsewhere and Members.home_of(self)._ground.can_link(level, [_door().global_position, global_position], self):
		level.add_link({id = _door().town_id() + "/way in", from = _door().global_position, to = global_position, seconds = 0.0, capacity = 4})


func _door() -> TownsfolkPlace:
	return Members.hidden(door) as TownsfolkPlace
