@tool
@icon("icons/resident.svg")
class_name TownsfolkResident
extends Node
## Someone whom you write, in 2D or 3D. What you leave out is made up. A crowd node draws it like anybody else.

const Members := preload("internal/members.gd")

## For ties, lines and saves. If empty, it is the node's name.
@export var id := ""
## What others call it.
@export var display_name := ""
## In years. 0 leaves it to the dice.
@export_range(0, 120) var age := 0
## For its name, its figure and the lines about it.
@export_enum("Any", "Female", "Male") var sex := 0
## Which of the crowd's scenes shows it, counting from 0; without those, one of the figure's looks. -1 is any.
@export_range(-1, 2047) var looks := -1
## A place of the kind home. Those whom you give one home are one household.
@export var home: Node
## The place where it works.
@export var work: Node
## What it does there, and when.
@export var job: TownsfolkJob
## The first that holds wins. With any, it is at home whenever nothing else is due.
@export var schedule: Array[TownsfolkStay] = []
## By other residents' ids, what each is to this one: partner, parent, child, sibling, friend or rival.
@export var ties: Dictionary[String, String] = {}

var _id := ""
var _is_new := false


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


## The id that the town knows it by.
func town_id() -> String:
	return _id if _id != "" and not Engine.is_editor_hint() else id if id != "" else String(name)


## Its handle in the API, which is new each time that it comes out. 0 while it has no body.
func who() -> int:
	var world := Members.home_of(self)
	if world == null or world.town == null:
		return 0
	var found: Dictionary = world._quietly(func() -> Dictionary: return world.town.whereabouts(town_id()))
	return found.get("person", 0)


func _add_to_content(content: TfContent) -> void:
	if job != null:
		Members.home_of(self)._check(self, job._add_to(content))


func _move_in(world: TownsfolkWorld) -> void:
	var is_first := _id == "" or Engine.is_editor_hint()
	_id = town_id()
	_is_new = world.town.identity_named(_id) == 0
	if not _is_new:
		if is_first and world.town.revision() == 0:
			world._warn(self, "Someone else has the id \"%s\"." % _id)
		return
	var entries := schedule.filter(func(stay: TownsfolkStay) -> bool: return stay != null).map(
		func(stay: TownsfolkStay) -> Dictionary: return stay._entry(_id_of(world, get_node_or_null(stay.place))))
	var added := world.town.add_resident({
		id = _id, name = display_name, age = age, sex = sex, home = _id_of(world, home), work = _id_of(world, work),
		job = "" if job == null else job.name, schedule = "" if entries.is_empty() else JSON.stringify(entries),
	})
	if added == "":
		_is_new = false
		world._warn(self, Tf.last_error())
		return
	for doubt: String in world.town.doubts_about(_id):
		world._warn(self, doubt)
	world._edits += 1


func _meet(world: TownsfolkWorld) -> void:
	if not _is_new:
		return
	for other in ties:
		world._did(self, world.town.set_tie(_id, other, ties[other]))


func _leave(world: TownsfolkWorld) -> void:
	world._quietly(func() -> void: world.town.remove_resident(_id))
	_id = ""


func _id_of(world: TownsfolkWorld, node: Node) -> String:
	var place := Members.hidden(node) as TownsfolkPlace
	if place != null:
		place._is_named = true
		return place.town_id()
	if node != null:
		world._warn(self, "%s is no Townsfolk place." % node.name)
	return ""
