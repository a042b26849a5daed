@tool
@icon("../icons/crowd_2d.svg")
class_name TownsfolkCrowd2D
extends Node2D
## Draws the people who are on the screen, as simple figures or with your own [member scenes].
##
## It sorts them by y. For them to go behind your props, turn on Y Sort in its parent too.

## One of your [member scenes] has begun to show someone. It may have shown another before.
signal scene_assigned(who: int, scene: Node2D)

const Members := preload("../internal/members.gd")
const View := preload("../internal/view.gd")
const Animator := preload("../figures/animator.gd")
const Figure := preload("../figures/figure_2d.gd")
const Pool := preload("../figures/pool.gd")
const Puppet := preload("../figures/puppet_2d.gd")
const Shown := preload("../figures/shown.gd")

## Characters with an [AnimatedSprite2D] or an [AnimationPlayer], whose feet are at the origin. Each person keeps to one.
@export var scenes: Array[PackedScene] = []
## Your clips, by our animations' names, such as walk or sit. Leave out a direction: with hop, hop_left is found too.
## What is not here is guessed from the clips' names.
@export var clips: Dictionary[String, String] = {}
## The most that are shown at once, from the middle of the screen outwards.
@export_range(0, 2000) var most := 400

var _animator := Animator.new(true)
var _pool := Pool.new()
var _scenes: Array[PackedScene] = []
var _flat: TownsfolkWorld2D


func _init() -> void:
	y_sort_enabled = true
	_pool.kind_of = _kind_of
	_pool.make = _make
	_pool.pose = _pose
	_pool.assign = func(shown: Shown, node: Node) -> void:
		if node is Puppet:
			scene_assigned.emit(shown.who, (node as Puppet).model)


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


## The node that shows someone now, or null.
func scene_of(who: int) -> Node2D:
	var node: Node2D = _pool.in_use.get(who)
	return (node as Puppet).model if node is Puppet else node


func _join(world: TownsfolkWorld) -> void:
	_pool.clear()
	_flat = Members.shown(world) as TownsfolkWorld2D
	if _flat == null:
		world._warn(self, "It needs a TownsfolkWorld2D.")
	_scenes.clear()
	for scene in scenes:
		var made: Node = null if scene == null else scene.instantiate()
		if made is Node2D:
			_scenes.append(scene)
			var puppet := Puppet.new(made as Node2D, clips)
			for fault in puppet.clips.faults(["idle", "walk"], "down"):
				world._warn(self, "%s %s." % [made.name, fault])
			made = puppet
		else:
			world._warn(self, "Each of its Scenes must have a Node2D as its root.")
		if made != null:
			made.free()


func _after_step(world: TownsfolkWorld) -> void:
	if _flat == null:
		return
	var screen := get_canvas_transform().affine_inverse() * get_viewport_rect()
	var metres := screen.size.length() / 2 / _flat.pixels_per_metre + 3
	_pool.update(world.town, _animator.update(world, View.eye(world), metres, most, []))


func _kind_of(shown: Shown) -> int:
	return -1 if shown.is_dog or _scenes.is_empty() else shown.looks % _scenes.size()


func _make(shown: Shown) -> Node:
	var node: Node2D
	if _kind_of(shown) < 0:
		node = Figure.new()
	else:
		node = Puppet.new(_scenes[_kind_of(shown)].instantiate() as Node2D, clips)
	add_child(node)
	return node


func _pose(shown: Shown, node: Node2D, is_new: bool) -> void:
	node.global_position = _flat.in_pixels(shown.transform.origin)
	if node is Figure:
		node.global_scale = Vector2.ONE * _flat.pixels_per_metre * shown.scale
	node.call(&"pose", shown, is_new)
