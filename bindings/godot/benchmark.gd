extends SceneTree
## What the nodes cost the main thread with 5,000 animated people, against the library's own tick.
## Two like towns take turns, a tick at a time. An argument names a character to draw them with.

const TICKS := 900


func _initialize() -> void:
	await process_frame
	Engine.physics_ticks_per_second = 30
	var level := TfLevel.generate(12, 12, 1)
	var file := FileAccess.open("user://benchmark.json", FileAccess.WRITE)
	file.store_string(level.to_json())
	file.close()
	var world := TownsfolkWorld.new()
	world.level_file = "user://benchmark.json"
	world.people = 5000
	world.start_hour = 8.5
	var crowd := TownsfolkCrowd.new()
	for path in OS.get_cmdline_user_args():
		crowd.scenes.append(load(path))
	var camera := Camera3D.new()
	for node: Node in [crowd, camera, TownsfolkBubbles.new()]:
		world.add_child(node)
	root.add_child(world)
	world.set_physics_process(false)
	RenderingServer.render_loop_enabled = false
	camera.position = TownsfolkWorld.in_space(world.town.bodies()[2500].position as Vector2, 2)
	var alone := TfWorld.create({level = level, people = 5000, start_time = 8.5 * 3600})
	var of_library := 0
	var of_nodes := 0
	for tick in range(-300, TICKS):
		await physics_frame
		var start := Time.get_ticks_usec()
		alone.advance(1 / 30.0)
		var between := Time.get_ticks_usec()
		world._physics_process(1 / 30.0)
		if tick >= 0:
			of_library += between - start
			of_nodes += Time.get_ticks_usec() - between
	print("%d people, %d of them scenes: %.2f ms a tick against the library's %.2f, which is %.2f times (target: at most 1.5)" % [
		world.town.bodies().size(), crowd.get_child_count(), of_nodes / 1e3 / TICKS, of_library / 1e3 / TICKS, float(of_nodes) / of_library])
	quit()
