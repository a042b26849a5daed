class_name TownsfolkRegion
extends NavigationRegion3D
## Ground to walk on: the region's baked navigation mesh. It counts only if it is there when the world starts.


func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _add_to_level(level: TfLevel) -> void:
	if navigation_mesh == null or navigation_mesh.get_polygon_count() == 0:
		push_error("%s needs a baked navigation mesh" % name)
		return
	var triangles := PackedInt32Array()
	for index in navigation_mesh.get_polygon_count():
		var polygon := navigation_mesh.get_polygon(index)
		for corner in range(2, polygon.size()):
			triangles.append_array([polygon[0], polygon[corner - 1], polygon[corner]])
	var vertices := global_transform * navigation_mesh.get_vertices()
	level.add_mesh({
		vertices = vertices.to_byte_array().to_float32_array(), triangles = triangles,
		axes = Tf.MESH_AXES_Y_UP, shrunk_by = navigation_mesh.agent_radius,
	})
