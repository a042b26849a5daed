@tool
@icon("icons/place.svg")
class_name TownsfolkPlace
extends Marker3D
## A door, a bench or anything else that people use. Its front is -z, and its origin is on the floor.
##
## Make it a child of the prop, and it goes wherever that does. Each [Marker3D] below it is a seat.

const Members := preload("internal/members.gd")
const Lines := preload("internal/lines.gd")
const KINDS := "home,work,shop,cafe,pub,school,worship,bench,bus_stop,stall,atm,sign,terminal,toilet,campfire,table,bed"
## These can be taken away and put down again, which is far quicker than moving a door.
const PROPS: Array[String] = ["bench", "stall", "sign", "campfire", "atm"]
## In metres.
const FARTHEST_FROM_GROUND := 2.5
const SEAT_SPACING := 0.65

## Those of the built-in content are in the list; any of your content's will do too.
@export_custom(PROPERTY_HINT_ENUM_SUGGESTION, KINDS) var kind := "bench"
## For schedules, content and saves. If empty, it is the node's path.
@export var place_id := ""
## How many can use it at once. -1 is one for each seat, or else what is usual for the kind.
@export var slots := -1
## In OpenStreetMap's notation, such as "Mo-Fr 08:00-18:00". Empty is always open.
@export var hours := ""
## What people call it.
@export var display_name := ""
## Keeps a bridge apart from the street under it, where neither has a height.
@export var layer := 0
## The square metres of floor behind a door, all storeys together. 0 is not known.
@export var floor_area := 0.0
## Of a bench, a table's chairs or a bed. At a campfire, and below 0.2 m, people sit on the ground.
@export_range(0, 1, 0.01, "suffix:m") var seat_height := 0.45
## Whether it faces the nearest ground, however the node is turned.
@export var faces_ground := false

## Its handle in the API. It can change when the node is moved, and with a load.
var place := 0

var _id := ""
var _placed := {}
# Whether a schedule names it.
var _is_named := false
var _is_refused := false
var _is_of_level := false
# Seconds since it began to move, and since it last did.
var _moving_for := 0.0
var _still_for := 0.0


# For subclasses that call it.
func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _notification(what: int) -> void:
	Members.notify(self, what)
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_READY:
			set_notify_transform(true)
		NOTIFICATION_TRANSFORM_CHANGED:
			_still_for = 0
			set_physics_process_internal(true)
		NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
			_wait_for_rest(get_physics_process_delta_time())


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


## The id that the town knows it by.
func town_id() -> String:
	if _id == "" or Engine.is_editor_hint():
		_id = place_id if place_id != "" else Members.path_of(self)
	return _id


func _add_as_place(world: TownsfolkWorld) -> void:
	_placed = _definition()
	_is_refused = not _is_valid(world)
	_is_of_level = true
	if not _is_refused:
		world._ground.put_place(self, _placed)


func _join(world: TownsfolkWorld) -> void:
	if _is_refused:
		return
	var known: Dictionary = world._places.get(town_id(), {})
	place = known.get("place", 0)
	var at := Vector2(global_position.x, -global_position.z)
	if place == 0:
		_add_in_play(world)
	elif not world._ground.has_place(town_id()) and at.distance_to(known.at as Vector2) > 0.05:
		_move(world)
	var nearest := TownsfolkWorld.at(world.town.nearest_ground(_definition().location))
	if nearest.distance_to(global_position) > FARTHEST_FROM_GROUND and Members.warnings_of(self).is_empty():
		world._warn(self, "It is %.1f m from the nearest ground that people can walk on." % nearest.distance_to(global_position))
	world._edits += 1
	update_gizmos()


func _leave(world: TownsfolkWorld) -> void:
	if place != 0:
		world._quietly(func() -> void: world.town.remove_place(place))
	place = 0
	_is_refused = false


# One faulty place would have the whole level refused.
func _is_valid(world: TownsfolkWorld) -> bool:
	if world._ground.has_place(town_id()):
		return world._check(self, "Another place has the id \"%s\"." % town_id())
	return world._check(self, _fault())


func _fault() -> String:
	var alone := TfLevel.create()
	alone.add_place({id = town_id(), kind = kind, slots = slots, hours = hours, floor_area = floor_area, location = {at = global_position, layer = layer}})
	var faults := alone.find_faults()
	return "" if faults.is_empty() else str(faults[0]).trim_prefix("places[0].")


func _add_in_play(world: TownsfolkWorld) -> void:
	_placed = _definition()
	place = world.town.add_place(_placed)
	_is_of_level = false
	if place == 0:
		world._warn(self, Tf.last_error())


# Each move ends what people do there, so a place that is carried along follows only now and then.
func _wait_for_rest(delta: float) -> void:
	_moving_for += delta
	_still_for += delta
	if _still_for < 0.1 and _moving_for < 2:
		return
	_moving_for = 0
	set_physics_process_internal(false)
	var world := Members.home_of(self)
	if world != null and world.town != null and place != 0 and _definition() != _placed:
		world._quietly(func() -> void:
			_move(world)
			world._edits += 1)


func _move(world: TownsfolkWorld) -> void:
	var dwellers := world.town.living_at(town_id())
	var workers := world.town.working_at(town_id())
	var is_in_days := place_id != "" or _is_named or not dwellers.is_empty() or not workers.is_empty()
	if _is_of_level and (is_in_days or kind not in PROPS):
		_placed = _definition()
		world._ground.put_place(self, _placed)
		return
	var jobs := workers.map(func(who: String) -> String: return world.town.record_of(who).job)
	world.town.remove_place(place)
	_add_in_play(world)
	for who: String in dwellers:
		world.town.set_home(who, town_id())
	for index in workers.size():
		world.town.set_job(workers[index], jobs[index], town_id())


func _definition() -> Dictionary:
	var seats := _markers().size()
	var definition := {
		id = town_id(), kind = kind, slots = seats if slots < 0 and seats > 0 else slots, hours = hours,
		name = display_name, floor_area = floor_area, inside = TownsfolkInside._door_id_above(self),
		location = {at = global_position, layer = layer, height = global_position.y},
	}
	if not faces_ground:
		definition.facing = rad_to_deg(atan2(global_basis.z.z, -global_basis.z.x))
	return definition


func _markers() -> Array[Node]:
	return get_children().filter(func(child: Node) -> bool: return child is Marker3D and not child is TownsfolkPlace)


# For each slot: where it is, where its seat is, which way that faces on the map, and its height. A slot is on the
# ground, which ends short of a bench that the navigation mesh goes round.
func _seats(world: TownsfolkWorld) -> PackedFloat32Array:
	var floats := PackedFloat32Array()
	var found := world.town.slots_of(place) if place != 0 else []
	var seats: Array[Transform3D] = []
	for marker: Marker3D in _markers():
		seats.append(marker.global_transform)
	if seats.is_empty() and kind in ["bench", "bed"]:
		for index in found.size():
			seats.append(global_transform.orthonormalized().translated_local(
				Vector3.RIGHT * SEAT_SPACING * (index - (found.size() - 1) / 2.0)))
	for slot: Dictionary in found:
		var at := TownsfolkWorld.at(slot.location as Dictionary)
		var facing: Vector2 = slot.facing
		var seat := Transform3D(Basis.looking_at(TownsfolkWorld.in_space(facing)), at)
		if not seats.is_empty():
			seats.sort_custom(func(a: Transform3D, b: Transform3D) -> bool: return a.origin.distance_to(at) > b.origin.distance_to(at))
			var nearest: Transform3D = seats.pop_back()
			seat = Transform3D(seat.basis if faces_ground else nearest.basis, nearest.origin)
		floats.append_array([
			at.x, at.y, at.z, seat.origin.x, global_position.y, seat.origin.z, -seat.basis.z.x, seat.basis.z.z,
			0.0 if kind == "campfire" else seat_height,
		])
	return floats


func _gizmo_lines() -> PackedVector3Array:
	var lines := Lines.arrow(Vector3.ZERO, Vector3.FORWARD)
	var world := Members.home_of(self)
	if world == null or world.town == null or place == 0:
		return lines
	var slots_drawn := PackedVector3Array()
	for slot: Dictionary in world.town.slots_of(place):
		var at := TownsfolkWorld.at(slot.location as Dictionary)
		slots_drawn += Lines.circle(at, 0.25) + Lines.arrow(at, TownsfolkWorld.in_space(slot.facing as Vector2) * 0.45)
	return lines + global_transform.affine_inverse() * slots_drawn
