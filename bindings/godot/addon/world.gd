class_name TownsfolkWorld
extends Node3D
## Runs a town. The other Townsfolk nodes go anywhere below it. Positions are global, and north is -z.

signal started
## Every event, as a dictionary with the fields of the C API's tf_event.
signal happened(event: Dictionary)
signal spoke(who: int, text: String, seconds: float)
signal activity_started(who: int, activity: String)
signal activity_ended(who: int, activity: String)
signal damaged(who: int, amount: float, type: String)
## For those whom your navigation moves.
signal destination_given(destination: Dictionary)

## A level that paths and places are added to. With no file, path or region, it is the built-in town.
@export_file("*.json") var level_file := ""
@export_file("*.json", "*.csv") var content_files: Array[String] = []
## Out at the busiest hour; -1 suits the level's size.
@export var people := -1
@export var random_seed := 1
@export_range(0, 24) var start_hour := 12.0
## The seconds that a day of the town clock takes.
@export var day_length := 86400.0

## The whole API. It is null before the start, and if the world could not be made.
var town: TfWorld
## Those whom the crowd is not to draw.
var hidden_people: Array[int] = []

var _members: Array[Node] = []


## The one above a node, which from then on has its hooks called.
static func enlist(node: Node) -> TownsfolkWorld:
	var above := node.get_parent()
	while above != null and not above is TownsfolkWorld:
		above = above.get_parent()
	if above == null:
		push_error("%s needs a TownsfolkWorld above it" % node.name)
		return null
	var world := above as TownsfolkWorld
	world._members.append(node)
	node.tree_exiting.connect(world._dismiss.bind(node), CONNECT_ONE_SHOT)
	if world.town != null:
		world._hook(node, &"_join")
	return world


## From the API's east and north to Godot's space.
static func in_space(flat: Vector2, height := 0.0) -> Vector3:
	return Vector3(flat.x, height, -flat.y)


func _ready() -> void:
	var level := _level()
	var content := TfContent.create()
	for file in content_files:
		if content.add(FileAccess.get_file_as_string(file), file) != OK:
			return
	if level == null:
		return
	for member in _members:
		if member.has_method(&"_add_to_level"):
			member._add_to_level(level)
	town = TfWorld.create({
		level = level, content = content, people = people, seed = random_seed,
		start_time = 3600 * start_hour, day_length = day_length,
	})
	if town == null:
		return
	for warning: String in town.warnings():
		push_warning(warning)
	for member in _members:
		_hook(member, &"_join")
	started.emit()


func _physics_process(delta: float) -> void:
	if town == null:
		return
	for member in _members:
		_hook(member, &"_before_step")
	town.advance(delta)
	for member in _members:
		_hook(member, &"_after_step")
	for destination: Dictionary in town.destinations():
		destination_given.emit(destination)
	for event: Dictionary in town.events():
		_tell(event)


## Null for someone who is indoors or gone.
func position_of(who: int) -> Variant:
	if not town.has_body(who):
		return null
	var body := town.body_of(who)
	return in_space(body.position, body.height)


func _level() -> TfLevel:
	if level_file != "":
		return TfLevel.parse(FileAccess.get_file_as_string(level_file))
	var is_ground := func(member: Node) -> bool: return member is Path3D or member is NavigationRegion3D
	return TfLevel.create() if _members.any(is_ground) else TfLevel.generate(6, 5, 1)


func _hook(member: Node, hook: StringName) -> void:
	if member.has_method(hook):
		member.call(hook, self)


func _dismiss(member: Node) -> void:
	_members.erase(member)
	if town != null:
		_hook(member, &"_leave")
	member.request_ready()


func _tell(event: Dictionary) -> void:
	happened.emit(event)
	match event.kind:
		Tf.EVENT_KIND_SPEECH:
			spoke.emit(event.who, event.text, event.amount)
		Tf.EVENT_KIND_STARTED:
			activity_started.emit(event.who, event.activity)
		Tf.EVENT_KIND_ENDED:
			activity_ended.emit(event.who, event.activity)
		Tf.EVENT_KIND_DAMAGE:
			damaged.emit(event.who, event.amount, event.name)
