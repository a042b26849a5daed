@tool
@icon("icons/world.svg")
class_name TownsfolkWorld
extends Node3D
## Runs a town on your navigation meshes or on [TownsfolkPath]s. Add a [TownsfolkCrowd] to see its people.
##
## The other Townsfolk nodes can be anywhere in the tree. Positions are global, and north is -z.

## The town has been made, and [member town] can be used.
signal started
## A save has been loaded, and the nodes have found their people and places in it.
signal loaded
## Every event, as a dictionary with the fields of the C API's tf_event. [signal event_raised] is the same with types.
signal happened(event: Dictionary)
## Every event.
signal event_raised(event: TownsfolkEvent)
## Someone has begun a line, which is to be shown for so long.
signal spoke(who: int, text: String, seconds: float)
## Someone has begun something, such as [code]sit[/code] or [code]buy[/code].
signal activity_started(who: int, activity: String)
## Someone has finished something, or given it up.
signal activity_ended(who: int, activity: String)
## A [TownsfolkZone] has hurt someone.
signal damaged(who: int, amount: float, type: String)
## For those whom your navigation moves.
signal destination_given(destination: Dictionary)

const Members := preload("internal/members.gd")
const Files := preload("internal/files.gd")
const Ground := preload("internal/ground.gd")

## The navigation regions to walk on, or nodes that have them below. If this is empty, it is the level file and the
## paths; without those, all the scene's regions; and without any, the built-in town.
@export var ground: Array[Node] = []
## What [code]townsfolk import[/code] has made of a map. Paths and places are added to it.
@export_file("*.json") var level_file := ""
## The setting, the language, and your own lines and jobs.
@export var content: TownsfolkContent
## Laid over that, in order.
@export_file("*.json", "*.csv") var content_files: Array[String] = []
## Out at the busiest hour; -1 suits the level's size.
@export var people := -1
## The same seed gives the same town.
@export var random_seed := 1
## Of the town clock, on a Monday.
@export_range(0, 24) var start_hour := 12.0
## The seconds that a day of the town clock takes.
@export var day_length := 86400.0
## How many threads a step may use. The town is the same with any number.
@export_range(1, 16) var threads := 1

## The whole API. It is null before the start, and if the world could not be made.
var town: TfWorld
## Those whom the crowd is not to draw.
var hidden_people: Array[int] = []

var _members := Members.new(self)
var _ground := Ground.new(self)
var _revision := 0
# Counts the changes of places and residents, for those who draw people.
var _edits := 0
var _places: Dictionary[String, Dictionary] = {}


## The world that a node belongs to, which from then on has its hooks called.
static func enlist(node: Node) -> TownsfolkWorld:
	var world := Members.find_world(node)
	if world != null and world._members.add(node) and world.town != null:
		world._quietly(world._members.welcome.bind(node))
	return world


## From the API's east and north to Godot's space.
static func in_space(flat: Vector2, height := 0.0) -> Vector3:
	return Vector3(flat.x, height, -flat.y)


## The same for one of the API's locations.
static func at(location: Dictionary) -> Vector3:
	var flat: Vector2 = location.at
	var height: float = location.height
	return in_space(flat, height)


func _ready() -> void:
	if town == null:
		_start()


func _physics_process(delta: float) -> void:
	if town == null or Engine.is_editor_hint():
		return
	_members.drop_absent()
	if town.revision() != _revision:
		_join_all()
		loaded.emit()
	if _members.has_newcomers():
		_quietly(_members.settle_newcomers)
	_ground.follow()
	_members.call_all(&"_before_step")
	town.advance(delta)
	_members.call_all(&"_after_step")
	if destination_given.has_connections():
		for destination: Dictionary in town.destinations():
			destination_given.emit(destination)
	for event: Dictionary in town.events_among(_kinds_wanted()):
		_tell(event)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		add_to_group(Members.WORLDS)
	elif what == NOTIFICATION_PREDELETE:
		town = null


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


## Null for someone who is indoors or gone.
func position_of(who: int) -> Variant:
	var body := body_of(who)
	if body == null:
		return null
	return body.position


## What to draw for someone. Null for one who is indoors or gone.
func body_of(who: int) -> TownsfolkBody:
	return TownsfolkBody.new(town, town.body_of(who)) if town.has_body(who) else null


## Those within so many metres of a point, the nearest first.
func bodies_near(centre: Vector3, metres: float, layer := 0) -> Array[TownsfolkBody]:
	var found: Array[TownsfolkBody] = []
	for body: Dictionary in town.bodies_near({at = centre, layer = layer, height = centre.y}, metres):
		found.append(TownsfolkBody.new(town, body))
	found.sort_custom(func(a: TownsfolkBody, b: TownsfolkBody) -> bool:
		return a.position.distance_squared_to(centre) < b.position.distance_squared_to(centre))
	return found


## Who someone is, by an id from [method TfWorld.name_of] or of a [TownsfolkResident]. Null for an unknown id, and
## for someone with no name, such as a dog.
func person(id: String) -> TownsfolkPerson:
	var record: Dictionary = _quietly(func() -> Dictionary: return town.record_of(id))
	return null if record.is_empty() else TownsfolkPerson.new(record)


## The whole town, for [method load_town].
func save_town() -> PackedByteArray:
	return town.save()


## Becomes the town that was saved. If it fails, nothing changes, and [method Tf.last_error] says why.
func load_town(bytes: PackedByteArray) -> Error:
	var result := town.load(bytes) as Error
	if result == OK:
		_join_all()
		loaded.emit()
	return result


# In the editor it makes a town that never runs, for the nodes' warnings and gizmos.
func _start() -> void:
	town = null
	_members.forget_warnings()
	_members.drop_absent()
	get_tree().call_group(TownsfolkNode2D.GROUP, &"_sync")
	_members.gather()
	town = _quietly(_make_town)
	if town == null:
		return
	_join_all()
	if not Engine.is_editor_hint():
		started.emit()


func _make_town() -> TfWorld:
	var rules := TfContent.create()
	if content != null and not _check(self, content._add_to(rules)):
		return null
	for file in content_files:
		if not _check(self, Files.add_content(rules, file)):
			return null
	_members.call_all(&"_add_to_content", rules)
	var level := _ground.level()
	if level == null:
		return null
	var made := TfWorld.create({
		level = level, content = rules, people = 0 if Engine.is_editor_hint() else people, seed = random_seed,
		start_time = 3600 * start_hour, day_length = day_length, threads = threads,
	})
	if made == null:
		_warn(self, Tf.last_error())
		return null
	if content != null:
		_did(self, made.set_language(content.language))
	_ground.hand_out_warnings(made)
	return made


func _join_all() -> void:
	_revision = town.revision()
	_edits += 1
	for place: Dictionary in town.places():
		_places[place.id] = place
	_quietly(func() -> void:
		_ground.rejoin()
		for hook in Members.JOINING:
			_members.call_all(hook))
	_places.clear()


# What fails in it becomes a node's warning, and is no error.
func _quietly(work: Callable) -> Variant:
	var printed := Tf.print_errors(false)
	var result: Variant = work.call()
	Tf.print_errors(printed)
	return result


func _warn(node: Node, text: String) -> void:
	# The name of the call that failed means nothing to someone who has made none.
	_members.warn(node, text.substr(text.find(": ") + 2) if text.begins_with("Tf") else text)


# Warns of a fault, unless that is empty.
func _check(node: Node, fault: String) -> bool:
	if fault != "":
		_warn(node, fault)
	return fault == ""


# Whatever falls off a level passes the library's limits in the end.
func _is_in_bounds(node: Node3D) -> bool:
	var from_origin := node.global_position.abs()
	var is_within := from_origin.y < 8000 and from_origin.x < 1e5 and from_origin.z < 1e5
	return _check(node, "" if is_within else "It has left the level, and the town no longer follows it.")


func _did(node: Node, result: int) -> bool:
	return _check(node, "" if result == OK else Tf.last_error())


# Making a dictionary of each event would cost as much as the step.
func _kinds_wanted() -> int:
	if happened.has_connections() or event_raised.has_connections():
		return -1
	return (
		int(spoke.has_connections()) << Tf.EVENT_KIND_SPEECH
		| int(activity_started.has_connections()) << Tf.EVENT_KIND_STARTED
		| int(activity_ended.has_connections()) << Tf.EVENT_KIND_ENDED
		| int(damaged.has_connections()) << Tf.EVENT_KIND_DAMAGE
	)


func _tell(event: Dictionary) -> void:
	happened.emit(event)
	if event_raised.has_connections():
		event_raised.emit(TownsfolkEvent.new(event))
	match event.kind:
		Tf.EVENT_KIND_SPEECH:
			spoke.emit(event.who, event.text, event.amount)
		Tf.EVENT_KIND_STARTED:
			activity_started.emit(event.who, event.activity)
		Tf.EVENT_KIND_ENDED:
			activity_ended.emit(event.who, event.activity)
		Tf.EVENT_KIND_DAMAGE:
			damaged.emit(event.who, event.amount, event.name)
