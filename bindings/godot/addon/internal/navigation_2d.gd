@tool
extends RefCounted
## Turns [NavigationRegion2D]s, or else [TileMapLayer]s, into ground.

const Members := preload("members.gd")
const Navigation3D := preload("navigation_3d.gd")
## In metres.
const BODY_RADIUS := 0.25


## False if there is none.
static func add(level: TfLevel, flat: TownsfolkWorld2D, roots: Array) -> bool:
	var has_any := false
	for region: NavigationRegion2D in Navigation3D.below(roots, "NavigationRegion2D"):
		if not region.enabled:
			continue
		if region.navigation_polygon == null or region.navigation_polygon.get_polygon_count() == 0:
			flat.world._warn(flat.world, "%s has no baked navigation polygon." % region.name)
		else:
			has_any = _add_polygon(level, flat, region.navigation_polygon, region.global_transform) or has_any
	if has_any and flat.ground.is_empty():
		return true
	var layers := Navigation3D.below(roots, "TileMapLayer").filter(func(layer: TileMapLayer) -> bool:
		return _has_tiles(layer) and layer not in flat.walls)
	var baked := _bake(flat, layers)
	return (baked.get_polygon_count() > 0 and _add_polygon(level, flat, baked, Transform2D())) or has_any


static func _has_tiles(layer: TileMapLayer) -> bool:
	return layer != null and layer.enabled and layer.tile_set != null


static func _add_polygon(level: TfLevel, flat: TownsfolkWorld2D, polygon: NavigationPolygon, transform: Transform2D) -> bool:
	var vertices := PackedVector3Array()
	for pixel in transform * polygon.get_vertices():
		vertices.append(flat.in_metres(pixel))
	return flat.world._did(flat.world, level.add_mesh({
		vertices = vertices.to_byte_array().to_float32_array(), axes = Tf.MESH_AXES_Y_UP,
		triangles = Navigation3D.triangles_of(polygon.get_polygon_count(), polygon.get_polygon),
		shrunk_by = minf(polygon.agent_radius / flat.pixels_per_metre, 10),
	}))


## The tiles' navigation polygons, or where none has any the whole tiles; less walls and static colliders.
static func _bake(flat: TownsfolkWorld2D, layers: Array) -> NavigationPolygon:
	var polygon := NavigationPolygon.new()
	if layers.is_empty():
		return polygon
	polygon.agent_radius = BODY_RADIUS * flat.pixels_per_metre
	var source := NavigationMeshSourceGeometryData2D.new()
	for layer: TileMapLayer in layers:
		_add_navigation(source, layer)
	if source.get_traversable_outlines().is_empty():
		for layer: TileMapLayer in layers:
			_add_cells(layer, source.add_traversable_outline)
	for wall in flat.walls:
		if _has_tiles(wall):
			_add_cells(wall, source.add_obstruction_outline)
	var scene := Members.scene_of(flat)
	var colliders := NavigationMeshSourceGeometryData2D.new()
	polygon.parsed_geometry_type = NavigationPolygon.PARSED_GEOMETRY_STATIC_COLLIDERS
	NavigationServer2D.parse_source_geometry_data(polygon, colliders, scene)
	# Those are in the space of the scene's root.
	var to_global := (scene as Node2D).global_transform if scene is Node2D else Transform2D()
	for outline in colliders.get_obstruction_outlines():
		source.add_obstruction_outline(_wound(to_global * outline))
	NavigationServer2D.bake_from_source_geometry_data(polygon, source)
	return polygon


static func _add_navigation(source: NavigationMeshSourceGeometryData2D, layer: TileMapLayer) -> void:
	for cell in layer.get_used_cells():
		var tile := layer.get_cell_tile_data(cell)
		for number in layer.tile_set.get_navigation_layers_count() if tile != null else 0:
			var polygon := tile.get_navigation_polygon(
				number, layer.is_cell_flipped_h(cell), layer.is_cell_flipped_v(cell), layer.is_cell_transposed(cell))
			for index in polygon.get_polygon_count() if polygon != null else 0:
				var outline := PackedVector2Array()
				for corner in polygon.get_polygon(index):
					outline.append(layer.map_to_local(cell) + polygon.get_vertices()[corner])
				source.add_traversable_outline(_wound(layer.global_transform * outline))


static func _add_cells(layer: TileMapLayer, take: Callable) -> void:
	var shape := _shape_of(layer.tile_set)
	# A little more than its size, so that rounding leaves no cracks.
	var size := Vector2(layer.tile_set.tile_size) + Vector2(0.1, 0.1)
	for cell in layer.get_used_cells():
		take.call(_wound(layer.global_transform * Transform2D(0, size, 0, layer.map_to_local(cell)) * shape))


static func _shape_of(tiles: TileSet) -> PackedVector2Array:
	if tiles.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
		return [Vector2(0, -0.5), Vector2(0.5, 0), Vector2(0, 0.5), Vector2(-0.5, 0)]
	if tiles.tile_shape != TileSet.TILE_SHAPE_HEXAGON:
		return [Vector2(-0.5, -0.5), Vector2(0.5, -0.5), Vector2(0.5, 0.5), Vector2(-0.5, 0.5)]
	var hexagon := PackedVector2Array([
		Vector2(0, -0.5), Vector2(0.5, -0.25), Vector2(0.5, 0.25), Vector2(0, 0.5), Vector2(-0.5, 0.25), Vector2(-0.5, -0.25)])
	return hexagon if tiles.tile_offset_axis == TileSet.TILE_OFFSET_AXIS_HORIZONTAL else Transform2D(PI / 2, Vector2()) * hexagon


## Outlines of opposite windings would cancel where they overlap.
static func _wound(outline: PackedVector2Array) -> PackedVector2Array:
	if Geometry2D.is_polygon_clockwise(outline):
		outline.reverse()
	return outline
