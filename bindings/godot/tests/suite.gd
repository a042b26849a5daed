extends RefCounted
## One test's scene, and what it has logged. An error fails it, and so does a warning that it has not asked for.


class Log extends Logger:
	var errors := PackedStringArray()
	var warnings := PackedStringArray()

	func _log_error(_function: String, file: String, line: int, code: String, rationale: String, _notifies: bool, type: int, _traces: Array[ScriptBacktrace]) -> void:
		if type == ERROR_TYPE_WARNING:
			warnings.append(code + rationale)
		else:
			errors.append("%s:%d: %s%s" % [file, line, code, rationale])


var tree: SceneTree
var scene: Node

var _faults := PackedStringArray()
var _log := Log.new()


func run(own_tree: SceneTree, test: String) -> PackedStringArray:
	tree = own_tree
	scene = fresh()
	OS.add_logger(_log)
	set_up()
	await call(test)
	for child in tree.root.get_children():
		child.free()
	if is_instance_valid(scene):
		scene.free()
	Tf.print_errors(true)
	OS.remove_logger(_log)
	for line in (_log.errors + _log.warnings).slice(0, 3):
		expect(false, line)
	return _faults


func set_up() -> void:
	pass


func expect(holds: bool, what: String) -> void:
	if not holds:
		_faults.append("\n    " + what)


## Exactly once so far.
func expect_warning(part: String) -> void:
	var others := Array(_log.warnings).filter(func(text: String) -> bool: return part not in text)
	expect(others.size() == _log.warnings.size() - 1, "one warning with \"%s\" among %s" % [part, _log.warnings])
	_log.warnings = others


func fresh() -> Node:
	var made := Node3D.new()
	made.name = "Level"
	return made


func start() -> void:
	tree.root.add_child(scene)


func wait(seconds: float) -> void:
	for frame in roundi(60 * seconds):
		await tree.physics_frame


## False if it has not come to hold in so long.
func until(holds: Callable, seconds: float) -> bool:
	for frame in roundi(60 * seconds):
		if holds.call():
			return true
		await tree.physics_frame
	return false


func put(node: Node, properties := {}, parent: Node = scene) -> Node:
	for key: String in properties:
		node.set(key, properties[key])
	parent.add_child(node, true)
	return node


func put_world(properties := {}) -> TownsfolkWorld:
	return put(TownsfolkWorld.new(), properties.merged({name = "Town", people = 0}))


func put_path(points: Array[Vector3], parent: Node = scene) -> TownsfolkPath:
	var curve := Curve3D.new()
	for point in points:
		curve.add_point(point)
	return put(TownsfolkPath.new(), {name = "Path", curve = curve, width = 4}, parent)


## A flat rectangle, with x and z from the rect.
func put_region(rect: Rect2, height := 0.0) -> NavigationRegion3D:
	var mesh := NavigationMesh.new()
	mesh.vertices = [
		Vector3(rect.position.x, height, rect.position.y), Vector3(rect.end.x, height, rect.position.y),
		Vector3(rect.end.x, height, rect.end.y), Vector3(rect.position.x, height, rect.end.y)]
	mesh.add_polygon([0, 1, 2, 3])
	return put(NavigationRegion3D.new(), {name = "Region", navigation_mesh = mesh})


func put_place(kind: String, at: Vector3, parent: Node = scene) -> TownsfolkPlace:
	return put(TownsfolkPlace.new(), {name = kind.capitalize(), kind = kind, position = at, faces_ground = true}, parent)


func put_box(size: Vector3, at: Vector3, parent: Node) -> MeshInstance3D:
	var body: StaticBody3D = put(StaticBody3D.new(), {position = at}, parent)
	var shape := BoxShape3D.new()
	shape.size = size
	put(CollisionShape3D.new(), {shape = shape}, body)
	var box := BoxMesh.new()
	box.size = size
	return put(MeshInstance3D.new(), {mesh = box}, body)


## Sends a new walker, and gives where it has got to when it arrives or is refused.
func walk(world: TownsfolkWorld, from: Vector3, to: Vector3, each_step := Callable()) -> Vector3:
	var who := world.town.add_person({role = "walker", location = from})
	world.town.send_to(who, to, 3)
	var ends := []
	var note := func(event: TownsfolkEvent) -> void:
		if event.who == who and event.kind in [Tf.EVENT_KIND_ARRIVED, Tf.EVENT_KIND_NO_ROUTE]:
			ends.append(event.kind)
	world.event_raised.connect(note)
	await until(func() -> bool:
		if each_step.is_valid():
			each_step.call(world.position_of(who))
		return not ends.is_empty(), 60)
	world.event_raised.disconnect(note)
	var reached: Vector3 = world.position_of(who)
	world.town.remove_person(who)
	return reached


func arrives(world: TownsfolkWorld, from: Vector3, to: Vector3, each_step := Callable()) -> bool:
	return (await walk(world, from, to, each_step)).distance_to(to) < 0.6
