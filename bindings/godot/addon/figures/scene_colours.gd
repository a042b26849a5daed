@tool
extends RefCounted
## Takes a character's colours, for the figure that stands in for it far away.

## Hair, skin, top, bottom and shoes: from and to what shares of its height.
const BANDS: Array[Vector2] = [Vector2(0.95, 1.1), Vector2(0.84, 0.93), Vector2(0.52, 0.8), Vector2(0.12, 0.45), Vector2(-1, 0.05)]
const SAMPLES := 400.0


## `model` must be in the tree. A part that is mostly of the `tinted` material gets an alpha of 0.
static func of(model: Node3D, height: float, tinted: String) -> Array[Color]:
	var sums: Array[Color] = []
	sums.resize(BANDS.size())
	sums.fill(Color(0, 0, 0, 0))
	var weights := PackedFloat32Array([0, 0, 0, 0, 0])
	for part: MeshInstance3D in model.find_children("*", "MeshInstance3D", true, false):
		var to_model := model.global_transform.affine_inverse() * part.global_transform
		for surface in part.mesh.get_surface_count() if part.mesh != null and part.visible else 0:
			_add_surface(part.mesh.surface_get_arrays(surface), part.get_active_material(surface), to_model.scaled(Vector3.ONE / height), tinted, sums, weights)
	for band in sums.size():
		sums[band] = sums[band] / weights[band] if weights[band] > 0 else Color.GRAY
		sums[band].a = roundf(sums[band].a)
	return sums


## Each triangle counts by its area.
static func _add_surface(arrays: Array, material: Material, to_shares: Transform3D, tinted: String, sums: Array[Color], weights: PackedFloat32Array) -> void:
	var plain := material as BaseMaterial3D
	if plain == null or arrays.is_empty():
		return
	var vertices := to_shares * (arrays[Mesh.ARRAY_VERTEX] as PackedVector3Array)
	var corners: PackedInt32Array = arrays[Mesh.ARRAY_INDEX] if arrays[Mesh.ARRAY_INDEX] != null else range(vertices.size())
	var image := plain.albedo_texture.get_image() if plain.albedo_texture != null and arrays[Mesh.ARRAY_TEX_UV] != null else null
	if image != null and image.is_compressed() and image.decompress() != OK:
		image = null
	var step := ceili(corners.size() / 3.0 / SAMPLES)
	for first in range(0, corners.size() - 2, 3 * step):
		var at := vertices[corners[first]]
		var area := step * (vertices[corners[first + 1]] - at).cross(vertices[corners[first + 2]] - at).length()
		var colour := plain.albedo_color
		if image != null:
			var uv: Vector2 = arrays[Mesh.ARRAY_TEX_UV][corners[first]]
			colour *= image.get_pixelv(Vector2i(uv.posmod(1) * Vector2(image.get_size() - Vector2i.ONE)))
		colour.a = 0.0 if tinted != "" and plain.resource_name.begins_with(tinted) else 1.0
		for band in BANDS.size():
			if at.y >= BANDS[band].x and at.y <= BANDS[band].y:
				sums[band] += colour * area
				weights[band] += area
