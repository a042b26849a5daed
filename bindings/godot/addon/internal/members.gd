@tool
extends RefCounted
## The nodes that take part in one world, and what is wrong with each. A member passes its notifications to
## [method notify], and has those of its hooks called that it defines.

const GROUP := &"townsfolk_members"
const SHOWN := &"townsfolk_shown"
const WORLDS := &"townsfolk_worlds"
## In this order, so that a resident finds its home and its kin.
const JOINING: Array[StringName] = [&"_join", &"_move_in", &"_meet"]

## By the members' instance ids. A node's own metadata would be saved with its scene.
static var _homes: Dictionary[int, TownsfolkWorld] = {}

var _world: TownsfolkWorld
var _nodes: Dictionary[Node, bool] = {}
## Those that have left the tree since the last step, and may yet come back.
var _absent: Array[Node] = []
var _newcomers := []
var _callers: Dictionary[StringName, Array] = {}
var _warnings: Dictionary[Node, PackedStringArray] = {}


func _init(world: TownsfolkWorld) -> void:
	_world = world


static func notify(node: Node, what: int) -> void:
	match what:
		Node.NOTIFICATION_ENTER_TREE:
			node.add_to_group(GROUP)
		Node.NOTIFICATION_READY:
			TownsfolkWorld.enlist(node)
		Node.NOTIFICATION_PREDELETE:
			var world := home_of(node)
			if world != null:
				world._members.remove(node)
			_homes.erase(node.get_instance_id())


## The world above a node, or else the nearest in the tree that is not about to go. What a crowd shows has none.
static func find_world(node: Node) -> TownsfolkWorld:
	var above := node
	while above != null:
		if above.is_in_group(SHOWN):
			return null
		if above is TownsfolkWorld:
			return above
		if above is TownsfolkWorld2D:
			return (above as TownsfolkWorld2D).world
		above = above.get_parent()
	var worlds := node.get_tree().get_nodes_in_group(WORLDS)
	above = node
	while above != null:
		for world in worlds:
			if above.is_ancestor_of(world) and is_going(world) == is_going(node):
				return world
		above = above.get_parent()
	return null


static func is_going(node: Node) -> bool:
	return node != null and (node.is_queued_for_deletion() or is_going(node.get_parent()))


## Whether it is a part of one of the user's characters.
static func is_in_crowd(node: Node) -> bool:
	return node != null and (node.is_in_group(SHOWN) or is_in_crowd(node.get_parent()))


## The root of the scene that a node is in, in a game and in the editor alike.
static func scene_of(node: Node) -> Node:
	var top := node
	while not top.get_parent() is Viewport:
		top = top.get_parent()
	return top


## The world that it has joined, if any.
static func home_of(node: Node) -> TownsfolkWorld:
	var world: Variant = _homes.get(node.get_instance_id())
	return world if is_instance_valid(world) else null


## A 2D node works through a hidden 3D one. These two give the one for the other.
static func shown(node: Node) -> Node:
	var parent := node.get_parent()
	return parent if (parent is TownsfolkNode2D or parent is TownsfolkWorld2D) and node.name == &"In3D" else node


static func hidden(node: Node) -> Node:
	return (node as TownsfolkNode2D)._inner if node is TownsfolkNode2D else node


## Its id, unless it is given one. In the editor, a node's whole path runs through all the editor's own.
static func path_of(node: Node) -> String:
	return scene_of(node).get_path_to(shown(node)) if Engine.is_editor_hint() else shown(node).get_path()


static func warnings_of(node: Node) -> PackedStringArray:
	var world := find_world(node) if node.is_inside_tree() else null
	if world == null:
		# A prop's own scene has no world, and needs none.
		return []
	return world._members._warnings.get(node, PackedStringArray())


## Takes in those that came before the world did, wherever they are in the tree.
func gather() -> void:
	for node in _world.get_tree().get_nodes_in_group(GROUP):
		if find_world(node) == _world:
			add(node)


## False if it is a member already.
func add(node: Node) -> bool:
	if _nodes.has(node):
		return false
	if home_of(node) != null:
		home_of(node)._members.remove(node)
	_make_way_for(node)
	_nodes[node] = true
	_homes[node.get_instance_id()] = _world
	_callers.clear()
	node.tree_exiting.connect(_note_absence.bind(node))
	return true


func remove(node: Node) -> void:
	if not _nodes.erase(node):
		return
	_callers.clear()
	_warnings.erase(node)
	_absent = _absent.filter(func(other: Node) -> bool: return other != node)
	node.tree_exiting.disconnect(_note_absence)
	if _world.town != null:
		call_one(node, &"_leave")
	_homes.erase(node.get_instance_id())
	node.request_ready()


## Whoever has only been moved to another parent, or left along with the world, is back by now.
func drop_absent() -> void:
	while not _absent.is_empty():
		var node: Node = _absent.pop_back()
		if not node.is_inside_tree():
			if not node is TownsfolkPlayer:
				remove(node)
		elif find_world(node) not in [_world, null]:
			remove(node)
			TownsfolkWorld.enlist(node)
		elif _world.town != null:
			call_one(node, &"_return")


## A node that takes the place of another must not be taken for it.
func _make_way_for(newcomer: Node) -> void:
	for node: Node in _absent.duplicate():
		if not node.is_inside_tree() and not node is TownsfolkPlayer and node.get_script() == newcomer.get_script():
			remove(node)


## Those that have come since the start join in two turns, so that a resident finds a home that comes with it.
func welcome(node: Node) -> void:
	call_one(node, JOINING[0])
	if _answers(node, JOINING[1]):
		_newcomers.append(node)


func settle_newcomers() -> void:
	for hook: StringName in JOINING.slice(1):
		for node: Variant in _newcomers:
			if is_instance_valid(node) and _nodes.has(node):
				call_one(node as Node, hook)
	_newcomers.clear()


func has_newcomers() -> bool:
	return not _newcomers.is_empty()


func all() -> Array[Node]:
	return _nodes.keys()


func call_one(node: Node, hook: StringName) -> void:
	if _answers(node, hook):
		node.call(hook, _world)


func call_all(hook: StringName, argument: Object = _world) -> void:
	if not _callers.has(hook):
		_callers[hook] = all().filter(_answers.bind(hook))
	for node: Variant in _callers[hook]:
		if is_instance_valid(node):
			var member: Node = node
			if member.is_inside_tree():
				member.call(hook, argument)


## Says it once: in the editor on the node, and in a game in the log.
func warn(node: Node, text: String) -> void:
	var known: PackedStringArray = _warnings.get(node, PackedStringArray())
	if text in known:
		return
	known.append(text)
	_warnings[node] = known
	if Engine.is_editor_hint():
		shown(node).update_configuration_warnings()
	else:
		push_warning("%s: %s" % [shown(node).get_path(), text])


func forget_warnings() -> void:
	for node: Variant in _warnings.keys():
		if is_instance_valid(node):
			var member: Node = node
			shown(member).update_configuration_warnings.call_deferred()
	_warnings.clear()


func _answers(node: Node, hook: StringName) -> bool:
	var script: Script = node.get_script()
	return node.has_method(hook) and (script.is_tool() or not Engine.is_editor_hint())


func _note_absence(node: Node) -> void:
	_absent.append(node)
