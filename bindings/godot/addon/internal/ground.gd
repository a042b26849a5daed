@tool
extends RefCounted
## Makes a world's level out of its scene.

const Files := preload("files.gd")
const Members := preload("members.gd")
const Navigation2D := preload("navigation_2d.gd")
const Navigation3D := preload("navigation_3d.gd")
const Barriers := preload("barriers.gd")

var _world: TownsfolkWorld
var _barriers: Barriers
## The level without the places of nodes, and those by id, so that it can be made again with one moved.
var _bare := ""
var _places: Dictionary[String, Dictionary] = {}
var _place_nodes: Array[Node] = []
var _trial: TfWorld
var _is_stale := false


func _init(world: TownsfolkWorld) -> void:
	_world = world


## Null if there can be none; the world then has a warning.
func level() -> TfLevel:
	var shown := Members.shown(_world)
	var scene := Members.scene_of(shown)
	var has_paths := _world._members.all().any(func(member: Node) -> bool: return member is TownsfolkPath)
	var roots := _world.ground.filter(func(node: Node) -> bool: return node != null)
	if roots.is_empty() and _world.level_file == "" and not has_paths:
		roots = [scene]
	var made := TfLevel.create() if _world.level_file == "" else _level_in_file()
	if made == null:
		return null
	var has_regions := (
		Navigation2D.add(made, shown as TownsfolkWorld2D, roots) if shown is TownsfolkWorld2D
		else Navigation3D.add(made, _world, roots)
	)
	if not has_regions and not has_paths and _world.level_file == "":
		if shown != _world or not _world.ground.is_empty():
			_world._warn(_world, "There is no ground to walk on. Bake a navigation region, or name one in Ground.")
			return null
		if Engine.is_editor_hint() or not Navigation3D.regions_in([_world.get_viewport()]).is_empty():
			_world._warn(_world, "Its scene has no baked navigation mesh and no TownsfolkPath, so it runs the built-in town.")
		made = _raised(TfLevel.generate(6, 5, 1))
	_barriers = Barriers.new(_world, scene if has_regions else null)
	_world._members.call_all(&"_add_to_level", made)
	_barriers.add_links(made)
	_world._members.call_all(&"_add_links", made)
	_trial = null
	_bare = made.to_json()
	_places.clear()
	_place_nodes.clear()
	_world._members.call_all(&"_add_as_place")
	return _with_places(made)


## A link that is off the ground would have the whole level refused, so it is left out with a warning.
func can_link(made: TfLevel, ends: Array[Vector3], node: Node) -> bool:
	if _trial == null:
		_trial = TfWorld.create({level = made, people = 0})
	var is_off := _trial == null or ends.any(func(end: Vector3) -> bool:
		return TownsfolkWorld.at(_trial.nearest_ground(end)).distance_to(end) > 2.5)
	var warned := node if Members.home_of(node) != null else _world
	return _world._check(warned, "%s has an end that is off the ground, and is left out." % Members.shown(node).name if is_off else "")


func has_place(id: String) -> bool:
	return _places.has(id)


## Before the start it adds a place. Afterwards it moves one, with all who live and work there.
func put_place(node: Node, definition: Dictionary) -> void:
	if not has_place(definition.id):
		_place_nodes.append(node)
	_places[definition.id] = definition
	_is_stale = _world.town != null


## Those about a node's place go to that node.
func hand_out_warnings(town: TfWorld) -> void:
	var first := town.places().size() - _place_nodes.size()
	for warning: String in town.warnings():
		var about := RegEx.create_from_string(r"^places\[(\d+)\][.: ]*(.*)").search(warning)
		if about != null and about.get_string(1).to_int() >= first:
			_world._warn(_place_nodes[about.get_string(1).to_int() - first], about.get_string(2))
		else:
			_world._warn(_world, warning)


func rejoin() -> void:
	_barriers.forget()


## Once a step.
func follow() -> void:
	if _is_stale:
		_is_stale = false
		_world._did(_world, _world.town.replace_level(_with_places(TfLevel.parse(_bare))))
		_world._join_all()
	_barriers.follow()


func _with_places(made: TfLevel) -> TfLevel:
	for id in _places:
		made.add_place(_places[id])
	return made


func _level_in_file() -> TfLevel:
	if not _world._check(_world, Files.fault_of(_world.level_file)):
		return null
	var made := TfLevel.parse(Files.text_of(_world.level_file))
	if made == null:
		_world._warn(_world, "%s: %s" % [Files.path_of(_world.level_file), Tf.last_error()])
		return null
	return _raised(made)


## A level that has no nodes of its own stands at the height of the world's.
func _raised(flat: TfLevel) -> TfLevel:
	var rise := _world.global_position.y
	if rise == 0:
		return flat
	var parts: Dictionary = JSON.parse_string(flat.to_json())
	for key: String in ["roads", "paths", "areas", "gates", "links", "mesh"]:
		_raise(parts.get(key), rise)
	for place: Dictionary in parts.get("places", []):
		var at: Array = place.at
		place.height = place.get("height", 0.0) + (at.pop_back() if at.size() > 2 else 0.0) + rise
	return TfLevel.parse(JSON.stringify(parts, "", false, true))


static func _raise(part: Variant, rise: float) -> void:
	if part is Dictionary:
		var fields: Dictionary = part
		for key: String in ["points", "outline", "holes", "vertices", "from", "to"]:
			_raise(fields.get(key), rise)
	elif part is Array:
		var items: Array = part
		if items.is_empty() or not items[0] is float:
			for item: Variant in items:
				_raise(item, rise)
		elif items.size() == 2:
			items.append(rise)
		else:
			items[2] += rise
