@tool
@icon("icons/crowd.svg")
class_name TownsfolkCrowd
extends MultiMeshInstance3D
## Draws everybody whom the town moves, as simple figures that walk, run, sit, talk and gesture.
##
## Give it [member scenes], and your own characters take over near the camera.

## One of your [member scenes] has begun to show someone. It may have shown another before.
signal scene_assigned(who: int, scene: Node3D)

const Members := preload("internal/members.gd")
const View := preload("internal/view.gd")
const Animator := preload("figures/animator.gd")
const FigureMesh := preload("figures/figure_mesh.gd")
const Looks := preload("figures/looks.gd")
const Pool := preload("figures/pool.gd")
const Poses := preload("figures/poses.gd")
const Puppet := preload("figures/puppet.gd")
const Rig := preload("figures/rig.gd")
const SceneColours := preload("figures/scene_colours.gd")
const Shown := preload("figures/shown.gd")
const MOST_SCENES := 32

## Up to 32 characters with an [AnimationPlayer], such as imported .glb files. Each person keeps to one, and its far
## figure takes that one's colours. They are scaled to each person's height.
@export var scenes: Array[PackedScene] = []
## Your clips, by our animations' names, such as walk or sit. What is left out is guessed from the clips' names.
@export var clips: Dictionary[String, String] = {}
## How the name of a material begins that is to take each person's own colour.
@export var tinted_material := ""
## How near the camera your scenes take over.
@export_range(1, 200, 1, "suffix:m") var scene_range := 25.0
## The most that are shown by scenes at once, the nearest first.
@export_range(0, 200) var most_scenes := 30
## In place of all the above, a mesh and a shader of your own. Its feet are at the origin and its front is -z.
## INSTANCE_CUSTOM holds the role, the animation, the speed and a number of the person's own;
## [method TfWorld.text_of] names the first two.
@export var mesh: Mesh

var _animator := Animator.new(false)
var _pool := Pool.new()
var _scenes: Array[PackedScene] = []
var _rigs: Array[Rig] = []


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


## The instance of your scene that shows someone now, or null.
func scene_of(who: int) -> Node3D:
	return (_pool.in_use[who] as Puppet).model if _pool.in_use.has(who) else null


func _join(world: TownsfolkWorld) -> void:
	_pool.clear()
	if Engine.is_editor_hint():
		_measure_scenes(world)
	elif _pool.make.is_null():
		_set_up(_measure_scenes(world))


func _after_step(world: TownsfolkWorld) -> void:
	var crowd: Dictionary
	if mesh != null:
		crowd = world.town.crowd_buffer(multimesh.instance_count, world.hidden_people)
	elif _scenes.is_empty():
		crowd = _animator.update(world, Vector3.ZERO, 0, 0, multimesh.instance_count)
	else:
		crowd = _animator.update(world, View.eye(world), scene_range, most_scenes, multimesh.instance_count)
		_pool.update(world.town, crowd)
	if multimesh.instance_count != crowd.instances:
		multimesh.visible_instance_count = 0
		multimesh.instance_count = crowd.instances
	multimesh.buffer = crowd.buffer
	multimesh.visible_instance_count = crowd.shown


func _set_up(colours: Array[Color]) -> void:
	top_level = true
	transform = Transform3D.IDENTITY
	# People change places in the buffer, so there is nothing to interpolate between.
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.use_custom_data = true
	multimesh.mesh = mesh if mesh != null else _figure(colours)
	# Or Godot would go through every instance in every frame to find one.
	multimesh.custom_aabb = AABB(Vector3.ONE * -1e5, Vector3.ONE * 2e5)
	_pool.kind_of = func(shown: Shown) -> int: return shown.looks % _scenes.size()
	_pool.pose = func(shown: Shown, puppet: Puppet, is_new: bool) -> void: puppet.pose(shown, is_new)
	_pool.assign = func(shown: Shown, puppet: Puppet) -> void: scene_assigned.emit(shown.who, puppet.model)
	_pool.make = func(shown: Shown) -> Node:
		var kind := shown.looks % _scenes.size()
		var puppet := Puppet.new(_scenes[kind].instantiate() as Node3D, _rigs[kind], tinted_material)
		add_child(puppet)
		return puppet


## Gives their colours.
func _measure_scenes(world: TownsfolkWorld) -> Array[Color]:
	var colours: Array[Color] = []
	_scenes.clear()
	_rigs.clear()
	if scenes.size() > MOST_SCENES:
		world._warn(self, "Only the first %d scenes are used." % MOST_SCENES)
	for scene: PackedScene in scenes.slice(0, MOST_SCENES):
		var made: Node = null if scene == null else scene.instantiate()
		if not made is Node3D:
			world._warn(self, "Each of its Scenes must have a Node3D as its root.")
			if made != null:
				made.free()
			continue
		add_child(made, false, INTERNAL_MODE_BACK)
		var rig := Rig.new(made as Node3D, clips)
		for fault in rig.faults:
			world._warn(self, "%s %s." % [made.name, fault])
		_scenes.append(scene)
		_rigs.append(rig)
		colours.append_array(SceneColours.of(made as Node3D, rig.height, tinted_material))
		made.free()
	return colours


func _figure(colours: Array[Color]) -> Mesh:
	var material := ShaderMaterial.new()
	material.shader = preload("figures/figure.gdshader")
	material.set_shader_parameter(&"poses", Poses.for_shader())
	material.set_shader_parameter(&"palette", Looks.for_shader(Looks.SKINS + Looks.HAIRS + Looks.TOPS + Looks.BOTTOMS))
	material.set_shader_parameter(&"scene_colours", Looks.for_shader(colours))
	material.set_shader_parameter(&"scene_count", _scenes.size())
	var figure := FigureMesh.new().build()
	figure.surface_set_material(0, material)
	return figure
