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
var _shown := Shown.new()


## `crowd` is what TfFigures.update gave.
func update(town: TfWorld, crowd: Dictionary) -> void:
	var people: Array = crowd.close_people
	var floats: PackedFloat32Array = crowd.close
	var before := in_use
	in_use = {}
	for who: int in people:
		if before.has(who):
			in_use[who] = before[who]
			before.erase(who)
	_put_away(before)
	for row in people.size():
		_shown.read(town, people[row] as int, floats, row)
		var is_new := not in_use.has(_shown.who)
		if is_new:
			in_use[_shown.who] = _take(kind_of.call(_shown) as int)
		pose.call(_shown, in_use[_shown.who], is_new)
		if is_new:
			in_use[_shown.who].reset_physics_interpolation()
			assign.call(_shown, in_use[_shown.who])


func clear() -> void:
	_put_away(in_use)
	in_use = {}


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
