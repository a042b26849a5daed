@tool
extends RefCounted
## Keeps a town in step with its scene's navigation links and obstacles, in 2D and 3D.

const Members := preload("members.gd")

var _world: TownsfolkWorld
var _flat: TownsfolkWorld2D
var _scene: Node
## By the nodes' instance ids: each link's id, and each obstacle as it was last put down.
var _links: Dictionary[int, String] = {}
var _open: Dictionary[int, bool] = {}
var _obstacles: Dictionary[int, Dictionary] = {}


## With no scene it does nothing.
func _init(world: TownsfolkWorld, scene: Node) -> void:
	_world = world
	_flat = Members.shown(world) as TownsfolkWorld2D
	_scene = scene
	if scene == null:
		return
	for node in _all("NavigationObstacle"):
		_note(node)
	world.get_tree().node_added.connect(_note)


func add_links(level: TfLevel) -> void:
	for node in _all("NavigationLink"):
		var ends: Array[Vector3] = [_in_space(node.call(&"get_global_start_position")), _in_space(node.call(&"get_global_end_position"))]
		if not node.get(&"bidirectional"):
			_world._warn(_world, "%s leads one way, and is left out: people take links both ways." % node.name)
		elif _world._ground.can_link(level, ends, node):
			var id := String(_scene.get_path_to(node))
			_links[node.get_instance_id()] = id
			level.add_link({id = id, from = ends[0], to = ends[1], seconds = clampf(ends[0].distance_to(ends[1]) / 1.3, 0.3, 10), capacity = 4})


## After a load, the town's may be anything.
func forget() -> void:
	_open.clear()
	for key in _obstacles:
		_obstacles[key].erase("height")


func follow() -> void:
	for key in _links:
		var link := instance_from_id(key) as Node
		var is_open: bool = link != null and link.is_inside_tree() and link.get(&"enabled")
		if _open.get(key) != is_open:
			_open[key] = is_open
			_world._did(_world, _world.town.unlock(_links[key]) if is_open else _world.town.lock(_links[key], {}))
	for key: int in _obstacles.keys():
		_follow_obstacle(key, instance_from_id(key) as Node)


func _follow_obstacle(key: int, node: Node) -> void:
	var before := _obstacles[key]
	var now := _definition_of(node) if node != null and node.is_inside_tree() else {}
	if not now.is_empty():
		now.id = before.get("id", String(_scene.get_path_to(node)))
	if now.is_empty() and not before.is_empty():
		_world._quietly(func() -> void: _world.town.remove_obstacle(before.id))
	elif now != before:
		_world._quietly(func() -> void: _world._did(_world, _world.town.set_obstacle(now)))
	_obstacles[key] = now
	if node == null:
		_obstacles.erase(key)


## Empty for one that is switched off.
func _definition_of(node: Node) -> Dictionary:
	if not node.get(&"avoidance_enabled") and not node.get(&"affect_navigation_mesh"):
		return {}
	var centre := _in_space(node.get(&"global_position"))
	var outline := PackedVector3Array()
	for corner: Variant in node.get(&"vertices"):
		outline.append(_in_space(node.call(&"to_global", corner)))
	if outline.size() > 1:
		return {outline = outline, height = centre.y}
	var radius: float = node.get(&"radius")
	radius *= _in_space(node.call(&"to_global", Vector2.RIGHT as Variant if _flat != null else Vector3.RIGHT as Variant)).distance_to(centre)
	return {at = centre, radius = radius, height = centre.y} if radius >= 0.01 else {}


func _note(node: Node) -> void:
	if not is_instance_valid(_scene) or not node.is_class("NavigationObstacle" + _suffix()) or not _scene.is_ancestor_of(node):
		return
	if Members.is_in_crowd(node):
		return
	# People step round the player and each other already, and an obstacle there would keep them from talking.
	var owner_nodes := node.get_parent().get_children()
	if node.get_parent() is TownsfolkCharacter or (node.get_parent() != _scene and owner_nodes.any(
			func(other: Node) -> bool: return other is TownsfolkPlayer or other is TownsfolkPlayer2D)):
		return
	_obstacles.get_or_add(node.get_instance_id(), {})


func _all(type: String) -> Array[Node]:
	if _scene == null:
		return []
	return _scene.find_children("*", type + _suffix(), true, false)


func _suffix() -> String:
	return "3D" if _flat == null else "2D"


func _in_space(point: Variant) -> Vector3:
	if _flat == null:
		return point
	var pixel: Vector2 = point
	return _flat.in_metres(pixel)
