@tool
extends RefCounted
## Makes of a user's character one mesh that a [MultiMesh] can animate, so that it looks the same from afar.

const Looks := preload("looks.gd")
const Poses := preload("poses.gd")
const Rig := preload("rig.gd")
const FRAMES := 25
## Of its height: the error of the coarsest level of detail that will do. That is about a pixel at 25 m.
const MOST_ERROR := 0.015

var _model: Node3D
var _rig: Rig
## Each gives a bone's global transform in the pose of the moment.
var _bones: Array[Callable] = []
var _first_bones: Dictionary[Object, int] = {}


## `model` must be in the tree, and is left in any pose.
func _init(model: Node3D, rig: Rig) -> void:
	_model = model
	_rig = rig


func bake(tinted: PackedStringArray) -> ArrayMesh:
	var baked := ArrayMesh.new()
	var materials: Array[ShaderMaterial] = []
	for part in Rig.parts_of(_model):
		var first := _add_bones(part)
		for surface in part.mesh.get_surface_count():
			var own := part.get_active_material(surface) as BaseMaterial3D
			_add_surface(baked, part, surface, own)
			materials.append(_material_for(own if own != null else StandardMaterial3D.new(), tinted, first))
			baked.surface_set_material(materials.size() - 1, materials[-1])
	if not materials.is_empty():
		_store_clips(materials)
	return baked


## Gives the number of its first.
func _add_bones(part: MeshInstance3D) -> int:
	var skeleton := Rig.skeleton_of(part)
	var key: Object = part
	if skeleton != null:
		key = part.skin
	if _first_bones.has(key):
		return _first_bones[key]
	_first_bones[key] = _bones.size()
	var holder: Node = part
	while holder != _model and not holder is BoneAttachment3D:
		holder = holder.get_parent()
	if skeleton != null:
		for bind in part.skin.get_bind_count():
			_follow_bone(skeleton, Rig.bone_of(part, bind), part.skin.get_bind_pose(bind))
	elif holder is BoneAttachment3D and holder.get_parent() is Skeleton3D:
		var attachment := holder as BoneAttachment3D
		_follow_bone(holder.get_parent() as Skeleton3D, attachment.bone_idx, attachment.global_transform.affine_inverse() * part.global_transform)
	else:
		_bones.append(part.get_global_transform)
	return _first_bones[key]


func _follow_bone(skeleton: Skeleton3D, bone: int, offset: Transform3D) -> void:
	_bones.append(func() -> Transform3D: return skeleton.global_transform * skeleton.get_bone_global_pose(bone) * offset)


func _add_surface(baked: ArrayMesh, part: MeshInstance3D, surface: int, material: BaseMaterial3D) -> void:
	var own := part.mesh.surface_get_arrays(surface)
	var count := (own[Mesh.ARRAY_VERTEX] as PackedVector3Array).size()
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	for kept: int in [Mesh.ARRAY_VERTEX, Mesh.ARRAY_NORMAL, Mesh.ARRAY_TEX_UV]:
		arrays[kept] = own[kept]
	var size := (_model.global_basis.inverse() * part.global_basis).get_scale().y
	arrays[Mesh.ARRAY_INDEX] = _coarser(part.mesh, surface, own[Mesh.ARRAY_INDEX], MOST_ERROR * _rig.height / absf(size))
	var is_skinned := Rig.skeleton_of(part) != null and own[Mesh.ARRAY_BONES] != null
	var numbers := PackedFloat32Array()
	var weights := PackedFloat32Array()
	numbers.resize(4 * count)
	weights.resize(4 * count)
	# A mesh may have eight to a vertex, the heaviest first.
	var each := roundi(own[Mesh.ARRAY_BONES].size() / float(count)) if is_skinned else 0
	for vertex in count:
		var four := Vector4(1, 0, 0, 0)
		for slot in 4 if is_skinned else 0:
			numbers[4 * vertex + slot] = own[Mesh.ARRAY_BONES][each * vertex + slot]
			four[slot] = own[Mesh.ARRAY_WEIGHTS][each * vertex + slot]
		for slot in 4:
			weights[4 * vertex + slot] = four[slot] / maxf(four.dot(Vector4.ONE), 0.001)
	var colours := PackedColorArray()
	colours.resize(count)
	colours.fill(Color.WHITE)
	if material != null and material.vertex_color_use_as_albedo and own[Mesh.ARRAY_COLOR] != null:
		colours = own[Mesh.ARRAY_COLOR]
	arrays[Mesh.ARRAY_CUSTOM0] = numbers
	arrays[Mesh.ARRAY_CUSTOM1] = weights
	arrays[Mesh.ARRAY_CUSTOM2] = colours.to_byte_array().to_float32_array()
	var format := 0
	for shift: int in [Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT, Mesh.ARRAY_FORMAT_CUSTOM1_SHIFT, Mesh.ARRAY_FORMAT_CUSTOM2_SHIFT]:
		format |= Mesh.ARRAY_CUSTOM_RGBA_FLOAT << shift
	baked.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, format)


## The indices of one of the levels of detail that Godot made at import.
static func _coarser(mesh: Mesh, surface: int, indices: Variant, most_error: float) -> Variant:
	var stored := RenderingServer.mesh_get_surface(mesh.get_rid(), surface)
	var bytes := PackedByteArray()
	for level: Dictionary in stored.get("lods", []):
		if level.edge_length <= most_error:
			bytes = level.index_data
	if bytes.is_empty():
		return indices
	if stored.vertex_count > 1 << 16:
		return bytes.to_int32_array()
	return PackedInt32Array(range(0, bytes.size(), 2).map(bytes.decode_u16))


static func _material_for(own: BaseMaterial3D, tinted: PackedStringArray, first_bone: int) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = preload("baked.gdshader")
	var values := {
		first_bone = first_bone, tops = Looks.for_shader(Looks.TOPS), is_tinted = Rig.is_tinted(own, tinted),
		albedo = own.albedo_color, albedo_texture = own.albedo_texture, roughness = own.roughness,
		metallic = own.metallic if own.metallic_texture == null else 0.0,
		least_alpha = 0.0 if own.transparency == BaseMaterial3D.TRANSPARENCY_DISABLED else 0.5,
	}
	for key: StringName in values:
		material.set_shader_parameter(key, values[key])
	return material


func _store_clips(materials: Array[ShaderMaterial]) -> void:
	var rows := PackedVector4Array()
	var clips := PackedVector4Array()
	var stored: Dictionary[String, Vector4] = {}
	for wishes: Array[String] in Poses.wishes_by_number():
		var clip := _rig.first_clip(wishes)
		var key := clip + (wishes[0] if wishes[0].begins_with("sit") else "")
		if not stored.has(key):
			stored[key] = Vector4(stored.size() * FRAMES, FRAMES, _rig.seconds_of(clip), float(wishes[0] in Rig.ONCE))
			rows.append_array(_frames_of(clip, wishes[0] == "sit_on_ground"))
		clips.append(stored[key])
	var image := Image.create_from_data(3 * _bones.size(), FRAMES * stored.size(), false, Image.FORMAT_RGBAF, rows.to_byte_array())
	var texture := ImageTexture.create_from_image(image)
	for material in materials:
		material.set_shader_parameter(&"bones", texture)
		material.set_shader_parameter(&"clips", clips)


func _frames_of(clip: String, is_on_ground: bool) -> PackedVector4Array:
	var rows := PackedVector4Array()
	for frame in FRAMES:
		Rig.pose(_model, clip, frame / (FRAMES - 1.0))
		var fit := _rig.fit(clip, is_on_ground) * _model.global_transform.affine_inverse()
		for bone in _bones:
			var it: Transform3D = fit * bone.call()
			for axis in 3:
				rows.append(Vector4(it.basis.x[axis], it.basis.y[axis], it.basis.z[axis], it.origin[axis]))
	return rows
