class_name TownsfolkCrowd
extends MultiMeshInstance3D
## Draws everybody whom the library moves. A shader's INSTANCE_CUSTOM holds the role, the animation, the speed
## and a number of the person's own; TfWorld.text_of names the first two.

## Its feet are at the origin and its front is -z. Without one, people are capsules in their roles' colours.
@export var mesh: Mesh


func _ready() -> void:
	top_level = true
	transform = Transform3D.IDENTITY
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.use_custom_data = true
	multimesh.mesh = mesh if mesh != null else _capsule()
	# Or Godot would go through every instance in every frame to find one.
	multimesh.custom_aabb = AABB(Vector3.ONE * -1e5, Vector3.ONE * 2e5)
	TownsfolkWorld.enlist(self)


func _after_step(world: TownsfolkWorld) -> void:
	var crowd := world.town.crowd_buffer(multimesh.instance_count, world.hidden_people)
	if multimesh.instance_count != crowd.instances:
		multimesh.visible_instance_count = 0
		multimesh.instance_count = crowd.instances
	multimesh.buffer = crowd.buffer
	multimesh.visible_instance_count = crowd.shown


static func _capsule() -> Mesh:
	var capsule := CapsuleMesh.new()
	capsule.radius = 0.25
	capsule.height = 1.7
	capsule.radial_segments = 10
	capsule.rings = 2
	capsule.material = ShaderMaterial.new()
	capsule.material.shader = preload("capsule.gdshader")
	return capsule
