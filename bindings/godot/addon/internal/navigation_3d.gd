@tool
extends RefCounted
## Turns [NavigationRegion3D]s into ground.

## In metres: Godot bakes a mesh up to two cells above the floor.
const MOST_HOVER := 1.0
const SAMPLES := 16


static func below(roots: Array, type: String) -> Array[Node]:
	var found: Array[Node] = []
	for root: Node in roots:
		if root.is_class(type):
			found.append(root)
		found.append_array(root.find_children("*", type, true, false))
	return found


static func regions_in(roots: Array) -> Array[Node]:
	return below(roots, "NavigationRegion3D").filter(func(region: NavigationRegion3D) -> bool: return region.enabled)


## Polygons as fans.
static func triangles_of(count: int, polygon_at: Callable) -> PackedInt32Array:
	var triangles := PackedInt32Array()
	for index in count:
		var polygon: PackedInt32Array = polygon_at.call(index)
		for corner in range(2, polygon.size()):
			triangles.append_array([polygon[0], polygon[corner - 1], polygon[corner]])
	return triangles


## False if none has a mesh.
static func add(level: TfLevel, world: TownsfolkWorld, roots: Array) -> bool:
	var has_any := false
	for region: NavigationRegion3D in regions_in(roots):
		var mesh := region.navigation_mesh
		if mesh == null or mesh.get_polygon_count() == 0:
			world._warn(world, "%s has no baked navigation mesh." % region.name)
			continue
		var triangles := triangles_of(mesh.get_polygon_count(), mesh.get_polygon)
		var vertices := region.global_transform * mesh.get_vertices()
		vertices = Transform3D(Basis(), Vector3.DOWN * _hover(region, vertices, triangles)) * vertices
		has_any = world._did(world, level.add_mesh({
			vertices = vertices.to_byte_array().to_float32_array(), triangles = triangles,
			axes = Tf.MESH_AXES_Y_UP, shrunk_by = mesh.agent_radius,
		})) or has_any
	return has_any


## How far the mesh lies above what it was baked from, by the median of a few of its triangles. 0 if that is not found.
static func _hover(region: NavigationRegion3D, vertices: PackedVector3Array, triangles: PackedInt32Array) -> float:
	var floors := _floors_near(region)
	var gaps: Array[float] = []
	for first in range(0, triangles.size(), 3 * ceili(triangles.size() / 3.0 / SAMPLES)):
		var middle := (vertices[triangles[first]] + vertices[triangles[first + 1]] + vertices[triangles[first + 2]]) / 3
		var gap := _gap_below(middle, region, floors)
		if gap < MOST_HOVER:
			gaps.append(gap)
	gaps.sort()
	return 0.0 if gaps.is_empty() else gaps[gaps.size() >> 1]


## Pairs of a global transform and a mesh.
static func _floors_near(region: NavigationRegion3D) -> Array[Array]:
	var floors: Array[Array] = []
	var is_own := region.navigation_mesh.geometry_source_geometry_mode == NavigationMesh.SOURCE_GEOMETRY_ROOT_NODE_CHILDREN
	var roots := [region] if is_own else region.get_tree().get_nodes_in_group(region.navigation_mesh.geometry_source_group_name)
	for node: Node3D in below(roots, "Node3D"):
		if node is MeshInstance3D and (node as MeshInstance3D).mesh != null:
			floors.append([node.global_transform, (node as MeshInstance3D).mesh])
		elif node is CSGBox3D:
			# A CSG shape has no mesh until the end of its first frame.
			var box := BoxMesh.new()
			box.size = (node as CSGBox3D).size
			floors.append([node.global_transform, box])
		elif node.has_method(&"get_meshes"):
			var parts: Array = node.call(&"get_meshes")
			for index in range(0, parts.size(), 2):
				floors.append([node.global_transform * parts[index], parts[index + 1]])
	return floors


static func _gap_below(point: Vector3, region: NavigationRegion3D, floors: Array[Array]) -> float:
	var top := point + Vector3.UP * 0.1
	var bottom := point + Vector3.DOWN * MOST_HOVER
	var gap := INF
	for pair in floors:
		var transform: Transform3D = pair[0]
		var mesh: Mesh = pair[1]
		var from := transform.affine_inverse() * top
		var to := transform.affine_inverse() * bottom
		if mesh.get_aabb().grow(0.01).intersects_segment(from, to) == null:
			continue
		var faces := mesh.generate_triangle_mesh()
		# Godot has it from 4.5.
		if faces != null and faces.has_method(&"intersect_segment"):
			var hit: Dictionary = faces.call(&"intersect_segment", from, to)
			if not hit.is_empty():
				var position: Vector3 = hit.position
				gap = minf(gap, point.y - (transform * position).y)
	if gap == INF:
		var query := PhysicsRayQueryParameters3D.create(top, bottom)
		var hit := region.get_world_3d().direct_space_state.intersect_ray(query)
		if not hit.is_empty():
			gap = point.y - hit.position.y
	return gap
