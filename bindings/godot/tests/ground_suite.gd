extends "suite.gd"
## Each kind of ground.


func test_a_baked_region_anywhere_in_the_scene_is_walked_at_the_floors_height() -> void:
	var world := TownsfolkWorld.new()
	world.people = 0
	var mesh := NavigationMesh.new()
	mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	var region: NavigationRegion3D = put(NavigationRegion3D.new(), {navigation_mesh = mesh, position = Vector3(100, 7, 0)})
	put_box(Vector3(30, 1, 20), Vector3(0, -0.5, 0), region)
	put_box(Vector3(1, 3, 14), Vector3(0, 1.5, 3), region)
	start()
	region.bake_navigation_mesh(false)
	put(world)
	expect(mesh.vertices[0].y > 0.2, "Godot's mesh hovers")
	var seen := {lowest = INF, highest = -INF, north = INF}
	expect(await arrives(world, Vector3(90, 7, 5), Vector3(110, 7, 5), func(at: Vector3) -> void:
		seen.merge({lowest = minf(seen.lowest, at.y), highest = maxf(seen.highest, at.y), north = minf(seen.north, at.z)}, true)), "it arrives")
	expect(seen.lowest > 6.97 and seen.highest < 7.03 and seen.north < -4, "on the floor and round the wall: %s" % seen)


func test_links_and_obstacles_are_honoured() -> void:
	var world := put_world()
	put_region(Rect2(0, 0, 10, 4))
	put_region(Rect2(14, 0, 20, 4), 3)
	put_place("bench", Vector3(33, 3, 1))
	put_place("bench", Vector3(1, 0, 1))
	var link: NavigationLink3D = put(NavigationLink3D.new(), {start_position = Vector3(9, 0, 2), end_position = Vector3(15, 3, 2)})
	start()
	var from := Vector3(2, 0, 2)
	var to := Vector3(30, 3, 2)
	expect(await arrives(world, from, to), "the link is taken")
	link.enabled = false
	await wait(0.1)
	expect(not await arrives(world, from, to), "a disabled link is not")
	link.enabled = true
	var boulder: NavigationObstacle3D = put(NavigationObstacle3D.new(), {radius = 3, position = Vector3(22, 3, 2)})
	await wait(0.1)
	expect(not await arrives(world, from, to), "an obstacle that comes in play bars the way")
	boulder.position.z = 5.5
	await wait(0.1)
	expect(await arrives(world, from, to), "it is followed")
	boulder.vertices = [Vector3(-1, 0, -9), Vector3(1, 0, -9), Vector3(1, 0, 9), Vector3(-1, 0, 9)]
	await wait(0.1)
	expect(not await arrives(world, from, to), "its outline counts")
	boulder.free()
	await wait(0.1)
	expect(await arrives(world, from, to), "it goes with its node")


func test_a_curve_that_rises_is_followed() -> void:
	var world := put_world({position = Vector3(0, 10, 0)})
	put_path([Vector3(0, 0, 0), Vector3(30, 4, 0)], world)
	start()
	expect(await arrives(world, Vector3(1, 10, 0), Vector3(28, 13.73, 0)), "it climbs")


func test_the_built_in_town_is_at_the_height_of_its_node() -> void:
	var world := put_world({position = Vector3(0, 12, 0), people = 200})
	start()
	await wait(2)
	var bodies := world.town.bodies()
	expect(bodies.size() > 50 and bodies.all(func(body: Dictionary) -> bool: return absf(body.height - 12) < 0.01), "all %d are raised" % bodies.size())


func test_a_missing_mesh_and_a_lost_place_are_one_warning_each() -> void:
	var world := put_world()
	var region: NavigationRegion3D = put(NavigationRegion3D.new(), {name = "Empty"})
	world.ground = [region]
	put(TownsfolkCrowd.new())
	put(TownsfolkPlayer.new())
	start()
	await wait(1)
	expect(world.town == null and world._get_configuration_warnings().size() == 2, "there is no town")
	expect_warning("Town: Empty has no baked navigation mesh")
	expect_warning("Town: There is no ground")
	region.free()
	world.free()
	put_region(Rect2(0, 0, 10, 10))
	var lost := put_place("bench", Vector3(50, 0, 5))
	var near := put_place("bench", Vector3(5, 0, 5))
	put(TownsfolkPlace.new(), {name = "Odd", hours = "whenever", position = Vector3(2, 0, 2)})
	world = put_world()
	await wait(1)
	expect(world.town != null and lost._get_configuration_warnings().size() == 1 and near._get_configuration_warnings().is_empty(), "on its node")
	expect_warning("Bench: bench")
	expect_warning("Odd: hours")
	put_place("sign", Vector3(5, 0, 15))
	expect_warning("Sign: It is 5")


func _flat_scene(properties := {}) -> TownsfolkWorld2D:
	scene.free()
	scene = Node2D.new()
	return put(TownsfolkWorld2D.new(), properties.merged({people = 0, pixels_per_metre = 16}))


func _arrives_2d(flat: TownsfolkWorld2D, from: Vector2, to: Vector2) -> bool:
	return await arrives(flat.world, flat.in_metres(from), flat.in_metres(to))


func test_a_2d_region_with_a_link_an_obstacle_and_a_gate() -> void:
	var flat := _flat_scene()
	for left: float in [0.0, 300.0]:
		var polygon := NavigationPolygon.new()
		polygon.vertices = [Vector2(0, 0), Vector2(240, 0), Vector2(240, 64), Vector2(0, 64)]
		polygon.add_polygon([0, 1, 2, 3])
		put(NavigationRegion2D.new(), {navigation_polygon = polygon, position = Vector2(left, 100)})
		put(TownsfolkPlace2D.new(), {position = Vector2(left + 30, 105)})
	put(NavigationLink2D.new(), {start_position = Vector2(230, 130), end_position = Vector2(310, 130)})
	var gate: TownsfolkGate2D = put(TownsfolkGate2D.new(), {position = Vector2(100, 132), rotation = PI / 2, width = 120})
	start()
	var from := Vector2(20, 130)
	var to := Vector2(520, 130)
	expect(await _arrives_2d(flat, from, to), "across both regions")
	gate.locked = true
	expect(not await _arrives_2d(flat, from, to), "not through a locked gate")
	gate.locked = false
	put(NavigationObstacle2D.new(), {radius = 50, position = Vector2(420, 132)})
	await wait(0.1)
	expect(not await _arrives_2d(flat, from, to), "nor past an obstacle")


## Tile 0 is plain, 1 has a collider, and 2 a navigation polygon.
func _tiles(shape: TileSet.TileShape) -> TileSet:
	var tiles := TileSet.new()
	tiles.tile_shape = shape
	tiles.add_physics_layer()
	tiles.add_navigation_layer()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create_empty(48, 16, false, Image.FORMAT_RGB8))
	tiles.add_source(atlas, 0)
	for index in 3:
		atlas.create_tile(Vector2i(index, 0))
	var square := PackedVector2Array([Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
	atlas.get_tile_data(Vector2i(1, 0), 0).add_collision_polygon(0)
	atlas.get_tile_data(Vector2i(1, 0), 0).set_collision_polygon_points(0, 0, square)
	var polygon := NavigationPolygon.new()
	polygon.vertices = square
	polygon.add_polygon([0, 1, 2, 3])
	atlas.get_tile_data(Vector2i(2, 0), 0).set_navigation_polygon(0, polygon)
	return tiles


func _fill(layer: TileMapLayer, cells: Rect2i, tile: int) -> void:
	for x in range(cells.position.x, cells.end.x):
		for y in range(cells.position.y, cells.end.y):
			layer.set_cell(Vector2i(x, y), 0, Vector2i(tile, 0))


func test_tiles_with_a_wall_of_each_kind() -> void:
	for wall: String in ["collider", "layer", "no navigation"]:
		var flat := _flat_scene()
		var layer: TileMapLayer = put(TileMapLayer.new(), {tile_set = _tiles(TileSet.TILE_SHAPE_SQUARE), position = Vector2(500, 0)})
		var upper: TileMapLayer = put(TileMapLayer.new(), {tile_set = layer.tile_set, position = layer.position})
		_fill(layer, Rect2i(0, 0, 20, 12), 2 if wall == "no navigation" else 0)
		_fill(upper if wall == "layer" else layer, Rect2i(10, 0, 1, 10), 1 if wall == "collider" else 0)
		if wall == "layer":
			flat.walls = [upper]
		start()
		var south := [0.0]
		var arrived := await arrives(flat.world, flat.in_metres(Vector2(540, 40)), flat.in_metres(Vector2(790, 40)),
			func(at: Vector3) -> void: south[0] = maxf(south[0], flat.in_pixels(at).y))
		expect(arrived and south[0] > 160 and south[0] < 192, "round the end of a wall of %s: %s" % [wall, south])


func test_isometric_and_hexagonal_tiles() -> void:
	for shape: TileSet.TileShape in [TileSet.TILE_SHAPE_ISOMETRIC, TileSet.TILE_SHAPE_HEXAGON]:
		var flat := _flat_scene()
		var layer: TileMapLayer = put(TileMapLayer.new(), {tile_set = _tiles(shape)})
		_fill(layer, Rect2i(0, 0, 16, 16), 0)
		start()
		expect(await _arrives_2d(flat, layer.map_to_local(Vector2i(1, 2)), layer.map_to_local(Vector2i(14, 13))), "across shape %d" % shape)
		expect(not flat.town.is_on_ground(flat.in_metres(layer.map_to_local(Vector2i(20, 8)))), "and no farther")
