extends SceneTree
## With `scene`, the scene of tests/bindings/scene.cpp. With `time`, it times 10,000 bodies. With `picture FILE`,
## it takes one of the demo. Otherwise the tests, or those whose names hold the argument.

const SUITES: Array[String] = ["api", "released", "ground", "nodes", "lifetime", "figures"]
const Suite := preload("suite.gd")


func _initialize() -> void:
	await process_frame
	var arguments := OS.get_cmdline_user_args()
	var failures := 0
	match arguments[0] if arguments.size() > 0 else "":
		"scene": _scene()
		"time": _time()
		"picture": await _picture(arguments[1])
		var part: failures = await _test(part)
	quit(failures)


func _test(part: String) -> int:
	var failures := 0
	for name in SUITES:
		var script: GDScript = load("res://tests/%s_suite.gd" % name)
		for method in script.get_script_method_list():
			if method.name.begins_with("test_") and (part == "" or part in name + method.name):
				var suite: Suite = script.new()
				var faults := await suite.run(self, method.name)
				print("%s %s" % ["ok" if faults.is_empty() else "FAILED", method.name], "".join(faults))
				failures += int(not faults.is_empty())
	print("passed" if failures == 0 else "failed")
	return failures


func _scene() -> void:
	var content := TfContent.create()
	content.add('{"roles": {"mime": {"routine": ["wander"]}}}', "mime.json")
	var world := TfWorld.create({level = TfLevel.generate(4, 3, 1), content = content, people = 400, seed = 7})
	var player := world.add_player({location = Vector2(10, 5)})
	var ada := world.add_person({name = "Åda", role = "mime", location = Vector3(12, 0, -5)})
	world.set_moved_by(ada, Tf.MOVED_BY_HOST_CONTROLLER)
	world.add_zone({id = "pit", type = "fire", at = Vector2(20, 5), radius = 3, damage_per_second = 2})
	var events := 0
	for tick in 300:
		world.move_player(player, Vector2(10 + tick / 16.0, 5), Vector2.RIGHT)
		world.report_bodies([{who = ada, position = Vector2(12 + tick / 32.0, 5)}])
		if tick == 20: world.report_deed("gift", ada, player)
		if tick == 150: world.load(world.save())
		world.step()
		events += world.events().size()
	print(String.num_uint64(world.hash(), 16).lpad(16, "0"), " ", events, " ", world.bodies().size())


func _time() -> void:
	var world := TfWorld.create({level = TfLevel.generate(16, 16, 1), people = 10000, start_time = 8.5 * 3600})
	var stepping := 0
	var reading := 0
	for tick in range(-300, 900):
		var start := Time.get_ticks_usec()
		world.step()
		var stepped := Time.get_ticks_usec()
		world.crowd_buffer(11000, [])
		if tick >= 0:
			stepping += stepped - start
			reading += Time.get_ticks_usec() - stepped
	print(stepping / 9e5, " ", reading / 9e5)


func _picture(file: String) -> void:
	root.add_child(load("res://village.tscn").instantiate())
	RenderingServer.render_loop_enabled = false
	for frame in 3600:
		await physics_frame
	var bubbles := root.get_node("Village/Town/Bubbles")
	while bubbles.get_children().filter(func(panel: Control) -> bool: return panel.visible).size() < 2:
		await process_frame
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(file)
