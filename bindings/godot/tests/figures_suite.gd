extends "suite.gd"
## The built-in figures, and the user's characters.

const Clips := preload("res://addons/townsfolk/figures/clips.gd")
const Rig := preload("res://addons/townsfolk/figures/rig.gd")
## scripts/test-godot puts the shared mannequin there, and any that TOWNSFOLK_RIGS names.
const RIGS := "res://rigs"


func _rigs() -> Array[PackedScene]:
	var found: Array[PackedScene] = []
	for file in DirAccess.get_files_at(RIGS) if DirAccess.dir_exists_absolute(RIGS) else PackedStringArray():
		if file.ends_with(".glb"):
			found.append(load(RIGS.path_join(file)))
	if found.is_empty():
		print("skipped: there is no rigged character")
	return found


func _stage(rig: PackedScene = null) -> TownsfolkCrowd:
	scene.free()
	scene = fresh()
	put_region(Rect2(0, -5, 60, 5))
	put_world()
	put(Camera3D.new(), {name = "Camera", position = Vector3(15, 2, 5)})
	var crowd: TownsfolkCrowd = put(TownsfolkCrowd.new())
	if rig != null:
		crowd.scenes = [rig]
	return crowd


func _far_buffers(crowd: TownsfolkCrowd) -> Array:
	return crowd._animator.update(scene.get_node("Town") as TownsfolkWorld, Vector3.ZERO, 0, 0, []).buffers


func _first_instance(crowd: TownsfolkCrowd) -> PackedFloat32Array:
	return _far_buffers(crowd)[0].buffer.slice(0, 16)


func test_clips_are_guessed_from_usual_names() -> void:
	var names := PackedStringArray(["Crouch_Idle", "Idle", "Walking_Backwards", "Walking_A", "Sit_Chair_Down", "Sit_Chair_Idle", "Jog_Fwd", "Armature|Wave", "Hop"])
	var clips := Clips.new(names, {dance = "Hop"})
	expect(["idle", "walk", "sit", "run", "wave", "dance", "juggle"].map(clips.find) == ["Idle", "Walking_A", "Sit_Chair_Idle", "Jog_Fwd", "Armature|Wave", "Hop", ""], "in 3D")
	clips = Clips.new(["walk_down", "WalkUp", "walk-side", "idle"], {})
	expect([clips.find("walk", "down"), clips.find("walk", "up"), clips.find("walk", "right"), clips.find("walk", "left")] == ["walk_down", "WalkUp", "walk-side", ""], "in 2D")


func test_a_figures_stride_keeps_to_the_ground() -> void:
	for speed: float in [0.6, 1.3, 4.0]:
		var crowd := _stage()
		start()
		var world: TownsfolkWorld = scene.get_node("Town")
		world.set_physics_process(false)
		var who := world.town.add_person({role = "walker", location = Vector3(2, 0, -2), age = 9})
		world.town.send_to(who, Vector3(58, 0, -2), speed)
		var strides := 0.0
		var first := PackedFloat32Array()
		var last := PackedFloat32Array()
		for frame in 480:
			world.town.advance(1 / 60.0)
			var now := _first_instance(crowd)
			if frame == 180:
				first = now
			elif frame > 180:
				strides += fposmod(now[13] - last[13], 1) * floorf(now[14]) / 16 * now[5]
			last = now
		expect(last[5] < 0.85 and absf(strides / (last[3] - first[3]) - 1) < 0.01, "at %.1f m/s: %f m of strides in %f" % [speed, strides, last[3] - first[3]])


func test_a_sitter_is_on_a_seat_that_the_ground_goes_round() -> void:
	for rig: PackedScene in [null] + Array(_rigs()):
		var crowd := _stage(rig)
		var bench: TownsfolkPlace = put(TownsfolkPlace.new(), {position = Vector3(15, 0, 0.8), slots = 1, seat_height = 0.5})
		start()
		var world: TownsfolkWorld = scene.get_node("Town")
		var who := world.town.add_person({location = Vector3(12, 0, -2)})
		world.town.use_place(who, bench.place)
		await wait(8)
		expect(world.body_of(who).position.z < 0.3, "its body is on the ground")
		var hips: Vector3
		if rig == null:
			var instance := _first_instance(crowd)
			hips = Vector3(instance[3], instance[7] + 0.53 * instance[5], instance[11])
		else:
			var skeleton := Rig.first_of(crowd.scene_of(who), "Skeleton3D") as Skeleton3D
			hips = skeleton.to_global(skeleton.get_bone_global_pose(Rig._bones(skeleton, ["hip"])[0]).origin)
		expect(hips.distance_to(Vector3(15, 0.58, 0.8)) < 0.04, "its hips are over the seat: %s" % hips)


func test_a_characters_planted_foot_stays_put() -> void:
	for rig in _rigs():
		for speed: float in [0.9, 1.4, 4.0]:
			var crowd := _stage(rig)
			start()
			var world: TownsfolkWorld = scene.get_node("Town")
			var who := world.town.add_person({role = "walker", location = Vector3(2, 0, -2)})
			world.town.send_to(who, Vector3(58, 0, -2), speed)
			await wait(2)
			var skeleton := Rig.first_of(crowd.scene_of(who), "Skeleton3D") as Skeleton3D
			var track: Array[Vector3] = []
			for frame in 240:
				await tree.physics_frame
				track.append(skeleton.to_global(skeleton.get_bone_global_pose(Rig._bones(skeleton, ["foot"])[0]).origin))
			var steps := range(239)
			steps.sort_custom(func(a: int, b: int) -> bool: return track[a].y + track[a + 1].y < track[b].y + track[b + 1].y)
			var slides := steps.slice(0, 30).map(func(step: int) -> float: return absf(track[step + 1].x - track[step].x) * 60 / speed)
			slides.sort()
			print("    %s at %.1f m/s slides by %.0f %% of that" % [rig.resource_path.get_file(), speed, 100 * slides[15]])
			expect(slides[15] < 0.2, "it slides")


func _scene_of(root: Node, children: Array[Node]) -> PackedScene:
	for child in children:
		root.add_child(child)
		child.owner = root
	var packed := PackedScene.new()
	packed.pack(root)
	root.free()
	return packed


func _statue(name: String, colour: Color) -> PackedScene:
	var part := MeshInstance3D.new()
	var shape := CapsuleMesh.new()
	var material := StandardMaterial3D.new()
	material.albedo_color = colour
	shape.material = material
	part.mesh = shape
	part.position.y = 1
	var root := Node3D.new()
	root.name = name
	return _scene_of(root, [part])


func test_everybody_keeps_to_one_scene_and_is_drawn_once() -> void:
	var crowd := _stage()
	crowd.scenes = [_statue("Red", Color.RED), _statue("Blue", Color.BLUE)]
	crowd.clips = {idle = "Nope"}
	start()
	for name: String in ["Red", "Blue"]:
		for part: String in ['has no clip "Nope"', "has no clip that looks like walk", "has no clip that looks like sit"]:
			expect_warning(name + " " + part)
	var world: TownsfolkWorld = scene.get_node("Town")
	var camera: Camera3D = scene.get_node("Camera")
	var people := range(12).map(func(index: int) -> int: return world.town.add_person({role = "walker", location = Vector3(10 + index, 0, -2)}))
	var names := func() -> Array: return people.map(func(who: int) -> String: return crowd.scene_of(who).name)
	await wait(0.2)
	var at_first: Array = names.call()
	var far := func() -> Array: return crowd._multimeshes.map(func(each: MultiMesh) -> int: return each.visible_instance_count)
	expect(far.call() == [0, 0, 0] and "Red" in at_first and "Blue" in at_first, "near, both scenes show them")
	camera.position.z = 100
	await wait(0.2)
	expect(far.call() == [at_first.count("Red"), at_first.count("Blue"), 0] and crowd.scene_of(people[0]) == null, "far, their copies do")
	expect((crowd._multimeshes[1].mesh.surface_get_material(0) as ShaderMaterial).get_shader_parameter(&"albedo") == Color.BLUE, "in their own colours")
	camera.position.z = 5
	await wait(0.2)
	expect(names.call() == at_first and crowd.get_child_count() == 12, "and the same ones come back from the pool")


func test_a_sprite_walks_the_way_that_it_goes() -> void:
	scene.free()
	scene = Node2D.new()
	tree.root.size = Vector2i(800, 600)
	var polygon := NavigationPolygon.new()
	polygon.vertices = [Vector2(0, 0), Vector2(600, 0), Vector2(600, 400), Vector2(0, 400)]
	polygon.add_polygon([0, 1, 2, 3])
	put(NavigationRegion2D.new(), {navigation_polygon = polygon})
	var flat: TownsfolkWorld2D = put(TownsfolkWorld2D.new(), {people = 0})
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = SpriteFrames.new()
	for clip: String in ["idle", "walk_down", "walk_right"]:
		sprite.sprite_frames.add_animation(clip)
		sprite.sprite_frames.add_frame(clip, PlaceholderTexture2D.new())
	var crowd: TownsfolkCrowd2D = put(TownsfolkCrowd2D.new())
	crowd.scenes = [_scene_of(Node2D.new(), [sprite])]
	start()
	var who := flat.town.add_person({role = "walker", location = flat.in_metres(Vector2(300, 50))})
	for leg: Array in [[Vector2(300, 350), "walk_down", 1], [Vector2(20, 150), "walk_right", -1], [null, "idle", -1]]:
		if leg[0] == null:
			await wait(6)
		else:
			flat.town.send_to(who, flat.in_metres(leg[0]), 0)
		await wait(2.5)
		var shown := crowd.scene_of(who)
		expect(shown.get_child(0).animation == leg[1] and signf(shown.global_transform.x.x) == leg[2], "it plays %s, and not %s" % [leg[1], shown.get_child(0).animation])
		expect(shown.global_position.distance_to(flat.position_of(who)) < 2, "where it is")


func test_a_character_brings_no_player_obstacle_or_scale_of_its_own() -> void:
	for rig in _rigs():
		var holder := Node3D.new()
		var model: Node3D = rig.instantiate()
		model.scale = Vector3.ONE * 0.01
		var obstacle := NavigationObstacle3D.new()
		obstacle.radius = 0.5
		var marker := MeshInstance3D.new()
		marker.mesh = BoxMesh.new()
		marker.visible = false
		var crowd := _stage(_scene_of(holder, [model, obstacle, marker, TownsfolkPlayer.new()]))
		start()
		var world: TownsfolkWorld = scene.get_node("Town")
		expect(await arrives(world, Vector3(5, 0, -2), Vector3(15, 0, -2)), "it walks undisturbed")
		var who := world.town.add_person({role = "walker", location = Vector3(12, 0, -2)})
		await wait(0.2)
		var skeleton := Rig.first_of(crowd.scene_of(who), "Skeleton3D") as Skeleton3D
		var head := skeleton.to_global(skeleton.get_bone_global_pose(Rig._bones(skeleton, ["head"])[0]).origin)
		expect(world.town.bodies().size() == 1 and head.y > 0.8 and head.y < 1.8, "alone, and with its head at %f" % head.y)
