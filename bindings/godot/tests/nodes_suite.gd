extends "suite.gd"
## What people do, as the nodes show it.


func _street(properties := {}) -> TownsfolkWorld:
	put_path([Vector3(0, 0, 0), Vector3(60, 0, 0)])
	return put_world(properties)


func _events_of(world: TownsfolkWorld, kind: Tf.EventKind) -> Array[TownsfolkEvent]:
	var heard: Array[TownsfolkEvent] = []
	world.event_raised.connect(func(event: TownsfolkEvent) -> void:
		if event.kind == kind:
			heard.append(event))
	return heard


func _put_camera(at: Vector3, target: Vector3) -> Camera3D:
	var camera: Camera3D = put(Camera3D.new())
	camera.look_at_from_position(at, target)
	return camera


func test_a_path_that_is_closed_ahead_stops_a_walker() -> void:
	var world := _street()
	start()
	var refusals := _events_of(world, Tf.EVENT_KIND_NO_ROUTE)
	var reached := await walk(world, Vector3(2, 0, 0), Vector3(58, 0, 0), func(at: Vector3) -> void:
		if at.x > 10 and at.x < 10.1:
			world.town.set_closed(Vector3(30, 0, 0), 2, true))
	expect(reached.x < 28 and refusals.size() == 1, "it stops at %s" % reached)


func test_whoever_goes_in_is_inside_that_door() -> void:
	var world := put_world({people = 400})
	start()
	var wrong := []
	var entries := _events_of(world, Tf.EVENT_KIND_WENT_INSIDE)
	world.event_raised.connect(func(event: TownsfolkEvent) -> void:
		if event.kind == Tf.EVENT_KIND_WENT_INSIDE:
			var found := world.town.whereabouts(world.town.name_of(event.who))
			if event.place == 0 or found.inside != event.place or found.is_outdoors:
				wrong.append(found))
	await wait(120)
	expect(entries.size() > 30 and wrong.is_empty(), "%d went in; wrong: %s" % [entries.size(), wrong.slice(0, 2)])


func test_only_the_calm_greet_the_player() -> void:
	for fear: float in [0.0, 1.0]:
		scene.free()
		scene = fresh()
		var world := _street()
		start()
		var lines := _events_of(world, Tf.EVENT_KIND_SPEECH)
		world.town.take_over(world.town.add_person({location = Vector3(20, 0, 0)}))
		world.town.report_danger(Vector3(20, 0, 0), 5, fear)
		put(TownsfolkPlayer.new(), {position = Vector3(21, 0, 0)})
		await wait(3)
		expect(lines.any(func(line: TownsfolkEvent) -> bool: return line.activity.begins_with("greeting")) == (fear == 0), "at a fear of %d" % fear)


func test_use_place_sits_on_a_bench_and_stands_at_a_stall() -> void:
	var world := _street()
	var places := [put_place("bench", Vector3(10, 0, 1.5)), put_place("stall", Vector3(14, 0, 2))]
	start()
	var people := places.map(func(place: TownsfolkPlace) -> int:
		var who := world.town.add_person({location = Vector3(5, 0, 0)})
		world.town.use_place(who, place.place)
		return who)
	await wait(1)
	expect(world.body_of(people[0]).animation == "walk", "on the way")
	await wait(15)
	expect(world.body_of(people[0]).animation == "sit" and world.body_of(people[1]).animation != "sit", "there")


func test_a_resident_keeps_its_schedule_job_and_ties() -> void:
	var content := TownsfolkContent.new()
	content.setting = "village"
	content.language = "de"
	var world := _street({start_hour = 9, content = content})
	var job := TownsfolkJob.new()
	job.name = "cooper"
	job.places = ["work"]
	var stay := TownsfolkStay.new()
	stay.hours = "08:00-12:00"
	stay.place = "../Work"
	stay.animation = "hammer"
	var hob: TownsfolkResident = put(TownsfolkResident.new(), {name = "Hob", display_name = "Hob Farrow", age = 44, job = job})
	var edda: TownsfolkResident = put(TownsfolkResident.new(), {name = "Edda"})
	hob.schedule = [stay]
	hob.ties = {Edda = "partner"}
	hob.home = put_place("home", Vector3(5, 0, -2.5))
	hob.work = put_place("work", Vector3(25, 0, -2.5))
	edda.home = hob.home
	edda.ties = {Nobody = "friend"}
	start()
	expect_warning("Edda: ")
	expect(await until(func() -> bool: return hob.who() != 0 and world.body_of(hob.who()).animation == "hammer", 60), "he hammers")
	var person := world.person("Hob")
	expect(person.name == "Hob Farrow" and person.job == "cooper" and person.home == world.person("Edda").home, "his record")
	expect(world.town.ties_of("Edda").any(func(tie: Dictionary) -> bool: return tie.other == "Hob" and tie.kind == "partner"), "his tie")
	expect(world.person("nobody") == null, "an unknown id")
	world.load_town(world.save_town())
	expect(world.town.residents().size() == 2, "a load adds nobody")


func test_a_gate_lets_its_household_through_and_an_inside_has_guests() -> void:
	var world := put_world({start_hour = 19})
	put_region(Rect2(0, -2, 60, 4))
	put_region(Rect2(0, 100, 10, 10))
	var home := put_place("home", Vector3(5, 0, -2))
	var inn := put_place("pub", Vector3(55, 0, -2))
	var gate: TownsfolkGate = put(TownsfolkGate.new(), {position = Vector3(30, 0, 0), rotation = Vector3(0, PI / 2, 0), width = 6, locked = true, household = home})
	var room := put(TownsfolkInside.new(), {door = inn, is_elsewhere = true, position = Vector3(1, 0, 101)})
	put_place("table", Vector3(5, 0, 5), room)
	put(TownsfolkPlayer.new(), {position = Vector3(8, 0, 108)})
	var stay := TownsfolkStay.new()
	stay.kind = "pub"
	stay.hours = "19:01-22:00"
	var ada: TownsfolkResident = put(TownsfolkResident.new(), {name = "Ada", home = home})
	ada.schedule = [stay]
	start()
	expect(not await arrives(world, Vector3(10, 0, 0), Vector3(50, 0, 0)), "a stranger is kept out")
	expect(await until(func() -> bool:
		var body := world.body_of(ada.who())
		return body != null and body.animation == "sit" and body.position.z > 100, 240), "she sits in the inn")
	var save := world.save_town()
	gate.locked = false
	expect(await arrives(world, Vector3(10, 0, 0), Vector3(50, 0, 0)), "unlocked, it lets anybody through")
	world.load_town(save)
	expect(gate.locked, "a load locks it again")


func test_the_focus_follows_the_camera() -> void:
	var world := _street()
	put(TownsfolkFocus.new(), {reach = 10})
	start()
	var camera := _put_camera(Vector3(300, 5, 5), Vector3.ZERO)
	var who := world.town.add_person({role = "walker", location = Vector3(5, 0, 0)})
	await wait(2)
	var far_away := world.town.explain(who)
	camera.position.x = 5
	await wait(2)
	expect("Far from every focus" in far_away and "Far from" not in world.town.explain(who), "it is far only until the camera comes")


func test_bubbles_dialogue_and_the_overlay() -> void:
	put_path([Vector3(0, 0, 0), Vector3(60, 0, 0)])
	var world: TownsfolkWorld = put(load("res://addons/townsfolk/town_3d.tscn").instantiate(), {people = 0})
	var player: TownsfolkPlayer = put(TownsfolkPlayer.new(), {position = Vector3(21, 0, 0)})
	start()
	tree.root.size = Vector2i(800, 600)
	var camera := _put_camera(Vector3(20, 5, 8), Vector3(20, 1, 0))
	var who := world.town.add_person({name = "ada", full_name = "[b]Ada[/b]", location = Vector3(20, 0, 0)})
	world.town.take_over(who)
	var bubbles := world.get_node("Bubbles")
	expect(await until(func() -> bool: return bubbles.get_child_count() == 1 and bubbles.get_child(0).visible, 5), "a greeting has a bubble")
	expect(await until(func() -> bool: return bubbles.get_child_count() == 0, 15), "which goes")

	var dialogue: TownsfolkDialogue = world.get_node("Dialogue")
	var told := []
	dialogue.started.connect(func(_who: int, knowledge: Dictionary) -> void: told.append(knowledge.name))
	dialogue.ended.connect(func(_who: int) -> void: told.append("end"))
	var press := InputEventAction.new()
	press.action = &"ui_accept"
	press.pressed = true
	tree.root.push_input(press)
	await wait(1)
	expect(dialogue.partner == who and world.body_of(who).gaze == player.who, "she is held")
	player.position.x = 40
	await wait(0.2)
	expect(told == ["[b]Ada[/b]", "end"] and not dialogue.start(), "until the player walks off: %s" % [told])

	var overlay: TownsfolkDebugOverlay = world.get_node("DebugOverlay")
	overlay.visible = true
	overlay.choose_at(camera.unproject_position(world.body_of(who).position + Vector3.UP))
	await wait(0.2)
	expect(overlay.chosen == "ada" and "ada" in overlay._text.text, "a click explains her")
	overlay.choose_at(Vector2(5, 5))
	expect(overlay.chosen == "", "and one beside her nobody")


func test_the_demo_has_a_cast_a_slope_an_inn_and_trouble() -> void:
	scene.free()
	scene = load("res://village.tscn").instantiate()
	start()
	var world: TownsfolkWorld = scene.get_node("Town")
	await wait(90)
	var bodies := world.bodies_near(Vector3.ZERO, 100)
	expect(bodies.any(func(body: TownsfolkBody) -> bool: return body.animation == "hammer" and body.position.y > 2.5), "the smith is up the slope")
	expect(world.town.people_at("inn").size() > 1 and bodies.any(func(body: TownsfolkBody) -> bool: return body.animation == "sit"), "the inn has guests")
	(scene.get_node("Hero") as Node3D).position = world.position_of((scene.get_node("Cast/Hob") as TownsfolkResident).who()) + Vector3.RIGHT
	await wait(0.2)
	var key := InputEventKey.new()
	key.keycode = KEY_H
	key.pressed = true
	tree.root.push_input(key)
	await wait(2)
	expect("blamed by 0" not in (scene.get_node("Screen/Status") as Label).text, "a blow is blamed")
