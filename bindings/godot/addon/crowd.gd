@tool
@icon("icons/crowd.svg")
class_name TownsfolkCrowd
extends MultiMeshInstance3D
## Draws everybody whom the town moves, as simple figures that walk, run, sit, talk and gesture.
##
## Give it [member scenes], and they are your own characters instead.

## One of your [member scenes] has begun to show someone. It may have shown another before.
signal scene_assigned(who: int, scene: Node3D)

const Members := preload("internal/members.gd")
const View := preload("internal/view.gd")
const Animator := preload("figures/animator.gd")
const Baker := preload("figures/baker.gd")
const FigureMesh := preload("figures/figure_mesh.gd")
const Looks := preload("figures/looks.gd")
const Pool := preload("figures/pool.gd")
const Poses := preload("figures/poses.gd")
const Puppet := preload("figures/puppet.gd")
const Rig := preload("figures/rig.gd")
const Shown := preload("figures/shown.gd")
const MOST_SCENES := 32

## Up to 32 characters with an [AnimationPlayer], such as imported .glb files. Each person keeps to one, which is
## scaled to its height. Far away it is a coarser copy in a [MultiMesh].
@export var scenes: Array[PackedScene] = []
## Your clips, by our animations' names, such as walk or sit. What is left out is guessed from the clips' names.
@export var clips: Dictionary[String, String] = {}
## How the names begin of the materials that are to take each person's own colour.
@export var tinted_materials: PackedStringArray = []
## How near the camera people are instances of your scenes.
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
# One for each scene, and then its own.
var _multimeshes: Array[MultiMesh] = []


# For subclasses that call it.
func _ready() -> void:
	TownsfolkWorld.enlist(self)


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
		_take_scenes(world)
	elif _multimeshes.is_empty():
		_take_scenes(world)
		_set_up()


func _after_step(world: TownsfolkWorld) -> void:
	if mesh != null:
		_fill(multimesh, world.town.crowd_buffer(multimesh.instance_count, world.hidden_people))
		return
	var rooms := _multimeshes.map(func(each: MultiMesh) -> int: return each.instance_count)
	var crowd := _animator.update(world, View.eye(world), 0.0 if _scenes.is_empty() else scene_range, most_scenes, rooms)
	_pool.update(world.town, crowd)
	for index in _multimeshes.size():
		_fill(_multimeshes[index], crowd.buffers[index] as Dictionary)


static func _fill(into: MultiMesh, crowd: Dictionary) -> void:
	if crowd.shown == 0 and into.visible_instance_count == 0:
		return
	if into.instance_count != crowd.instances:
		into.visible_instance_count = 0
		into.instance_count = crowd.instances
	into.buffer = crowd.buffer
	into.visible_instance_count = crowd.shown


func _add_multimesh(of: Mesh) -> MultiMesh:
	var made := MultiMesh.new()
	made.transform_format = MultiMesh.TRANSFORM_3D
	made.use_custom_data = true
	made.mesh = of
	# Or Godot would go through every instance in every frame to find one.
	made.custom_aabb = AABB(Vector3.ONE * -1e5, Vector3.ONE * 2e5)
	_multimeshes.append(made)
	return made


func _set_up() -> void:
	top_level = true
	transform = Transform3D.IDENTITY
	# People change places in the buffer, so there is nothing to interpolate between.
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	multimesh = _add_multimesh(mesh if mesh != null else _figure())
	_pool.kind_of = func(shown: Shown) -> int: return shown.looks % _scenes.size()
	_pool.pose = func(shown: Shown, puppet: Puppet, is_new: bool) -> void: puppet.pose(shown, is_new)
	_pool.assign = func(shown: Shown, puppet: Puppet) -> void: scene_assigned.emit(shown.who, puppet.model)
	_pool.make = func(shown: Shown) -> Node:
		var kind := shown.looks % _scenes.size()
		var puppet := Puppet.new(Rig.instance_of(_scenes[kind]), _rigs[kind], tinted_materials)
		add_child(puppet)
		return puppet


func _take_scenes(world: TownsfolkWorld) -> void:
	_scenes.clear()
	_rigs.clear()
	if scenes.size() > MOST_SCENES:
		world._warn(self, "Only the first %d scenes are used." % MOST_SCENES)
	for scene: PackedScene in scenes.slice(0, MOST_SCENES):
		var made := Rig.instance_of(scene)
		if made == null:
			world._warn(self, "Each of its Scenes must have a Node3D as its root.")
			continue
		add_child(made, false, INTERNAL_MODE_BACK)
		var rig := Rig.new(made, clips)
		for fault in rig.faults:
			world._warn(self, "%s %s." % [made.name, fault])
		_scenes.append(scene)
		_rigs.append(rig)
		if not Engine.is_editor_hint():
			_add_far_copy(made, rig)
		made.free()


func _add_far_copy(model: Node3D, rig: Rig) -> void:
	var far := MultiMeshInstance3D.new()
	far.multimesh = _add_multimesh(Baker.new(model, rig).bake(tinted_materials))
	far.layers = layers
	far.cast_shadow = cast_shadow
	add_child(far, false, INTERNAL_MODE_BACK)
	_animator.strides.append_array([rig.stride_of("walk"), rig.stride_of("run")])


func _figure() -> Mesh:
	var material := ShaderMaterial.new()
	material.shader = preload("figures/figure.gdshader")
	material.set_shader_parameter(&"poses", Poses.for_shader())
	material.set_shader_parameter(&"palette", Looks.for_shader(Looks.SKINS + Looks.HAIRS + Looks.TOPS + Looks.BOTTOMS))
	var figure := FigureMesh.new().build()
	figure.surface_set_material(0, material)
	return figure
