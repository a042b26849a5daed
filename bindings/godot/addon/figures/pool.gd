@tool
extends RefCounted
## Gives each of those who are close a node for as long as that lasts, and keeps the nodes for others.

const Shown := preload("shown.gd")

## Each takes a Shown: to give its kind of node, to make one, to pose one, and to tell that one has a new person.
var kind_of: Callable
var make: Callable
var pose: Callable
var assign: Callable
## By people's handles.
var in_use: Dictionary[int, Node] = {}

var _spare: Dictionary[int, Array] = {}
var _kinds: Dictionary[Node, int] = {}
## Row by row.
var _people := []
var _nodes: Array[Node] = []
var _glides := false
var _shown := Shown.new()


## `crowd` is what TfFigures.update gave. A node that has `glide` is posed only when that gives false.
func update(town: TfWorld, crowd: Dictionary) -> void:
	var people: Array = crowd.close_people
	var floats: PackedFloat32Array = crowd.close
	if people != _people:
		_change_people(town, people, floats)
	for row in _nodes.size():
		if not _glides or not _nodes[row].call(&"glide", floats, row * Shown.FLOATS):
			_shown.read(town, people[row] as int, floats, row)
			pose.call(_shown, _nodes[row], false)


func clear() -> void:
	_change_people(null, [], [])


func _change_people(town: TfWorld, people: Array, floats: PackedFloat32Array) -> void:
	var before := in_use
	in_use = {}
	for who: int in people:
		if before.has(who):
			in_use[who] = before[who]
			before.erase(who)
	_put_away(before)
	_people = people
	_nodes.clear()
	for who: int in people:
		if not in_use.has(who):
			_shown.read(town, who, floats, _nodes.size())
			in_use[who] = _take(kind_of.call(_shown) as int)
			_glides = in_use[who].has_method(&"glide")
			pose.call(_shown, in_use[who], true)
			in_use[who].reset_physics_interpolation()
			assign.call(_shown, in_use[who])
		_nodes.append(in_use[who])


func _put_away(nodes: Dictionary[int, Node]) -> void:
	for who in nodes:
		nodes[who].set(&"visible", false)
		nodes[who].process_mode = Node.PROCESS_MODE_DISABLED
		_spare[_kinds[nodes[who]]].append(nodes[who])


func _take(kind: int) -> Node:
	var spare: Array = _spare.get_or_add(kind, [])
	var node: Node = make.call(_shown) if spare.is_empty() else spare.pop_back()
	_kinds[node] = kind
	node.set(&"visible", true)
	node.process_mode = Node.PROCESS_MODE_INHERIT
	return node
