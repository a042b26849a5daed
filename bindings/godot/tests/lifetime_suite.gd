extends "suite.gd"
## Nodes that move, leave the tree or meet a save.


func _street(people := 20) -> TownsfolkWorld:
	var world := put_world({people = people})
	put_path([Vector3(0, 0, 0), Vector3(80, 0, 0)])
	put_place("home", Vector3(5, 0, -2.5), put(Node3D.new(), {name = "House"}))
	put_place("shop", Vector3(60, 0, -2.5))
	put_place("bench", Vector3(30, 0, 1.5))
	put_box(Vector3(200, 1, 20), Vector3(40, -0.5, 0), scene)
	return world


func _put_character() -> TownsfolkCharacter:
	var character: TownsfolkCharacter = put(TownsfolkCharacter.new(), {name = "Guard", role = "walker", position = Vector3(40, 0, 0)})
	put(CollisionShape3D.new(), {shape = CapsuleShape3D.new(), position = Vector3.UP}, character)
	return character


func test_a_scene_that_leaves_the_tree_loses_nothing() -> void:
	var world := _street()
	put(TownsfolkPlayer.new())
	put(TownsfolkZone.new(), {position = Vector3(78, 0, 0), radius = 1})
	_put_character()
	start()
	await wait(1)
	var town := world.town
	var before_it := town.hash()
	var dwellers := town.living_at("/root/Level/House/Home")
	tree.root.remove_child(scene)
	await wait(0.5)
	start()
	expect(world.town == town and town.hash() == before_it, "it is the same town")
	await wait(1)
	expect(dwellers.size() > 0 and town.living_at("/root/Level/House/Home") == dwellers and town.zones().size() == 1, "with its homes")
	var house := scene.get_node("House")
	scene.remove_child(house)
	await wait(0.1)
	expect(town.places().size() == 2, "but a prop that stays out takes its place along")
	house.free()


func test_a_reparented_player_is_remembered_and_found_in_a_new_scene() -> void:
	var world := _street()
	var player: TownsfolkPlayer = put(TownsfolkPlayer.new(), {position = Vector3(20, 0, 0)})
	var car := put(Node3D.new())
	start()
	var victim := world.town.add_person({name = "ada", location = Vector3(21, 0, 0)})
	world.town.report_deed("theft", victim, player.who)
	player.reparent(car)
	await wait(0.5)
	scene.remove_child(car)
	await wait(0.5)
	scene.add_child(car)
	await wait(0.5)
	expect(world.town.reputation_of("player", "", "").blamed_by > 0, "the theft is remembered")
	var save := world.save_town()
	scene.free()
	scene = fresh()
	world = _street(5)
	player = put(TownsfolkPlayer.new(), {position = Vector3(50, 0, 0)})
	start()
	expect(world.town.load(save) == OK, "it loads")
	await wait(0.5)
	expect(world.town.name_of(player.who) == "player" and world.body_of(player.who).position.x == 50, "the node has its player")
	expect(world.town.reputation_of("player", "", "").blamed_by > 0 and world.hidden_people == [player.who], "who is still blamed")
	player.free()
	expect(world.town.identity_named("player") == 0, "and goes when the node is freed")


func test_a_player_of_an_earlier_save_has_a_made_up_name() -> void:
	var world := _street()
	start()
	var unnamed := world.town.add_player({location = Vector3(20, 0, 0)})
	var save := world.save_town()
	var player: TownsfolkPlayer = put(TownsfolkPlayer.new())
	world.load_town(save)
	expect(player.who == unnamed, "the node takes that one")


func test_a_character_is_loaded_where_it_was_and_is_not_solid_indoors() -> void:
	var world := _street(0)
	var character := _put_character()
	start()
	world.town.send_to(character.who, Vector3(10, 0, 0), 0)
	await wait(10)
	var saved_at := character.global_position
	var save := world.save_town()
	scene.free()
	scene = fresh()
	world = _street(0)
	character = _put_character()
	start()
	world.load_town(save)
	expect(saved_at.x < 32 and character.global_position.distance_to(saved_at) < 0.2, "where it was saved")
	var is_solid := func() -> bool:
		var middle := character.global_position + Vector3.UP
		return not world.get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(middle + Vector3.BACK, middle)).is_empty()
	await wait(0.1)
	expect(is_solid.call(), "solid outdoors")
	world.town.send_inside(character.who, (scene.get_node("Shop") as TownsfolkPlace).place)
	expect(await until(func() -> bool: return not character.visible, 60) and not is_solid.call(), "not indoors")
	world.town.send_to(character.who, Vector3(40, 0, 0), 0)
	expect(await until(func() -> bool: return character.visible, 20), "it comes out")
	await wait(1)
	expect(is_solid.call(), "and is solid again")


func test_places_follow_their_props() -> void:
	var world := _street()
	start()
	await wait(0.5)
	var home: TownsfolkPlace = scene.get_node("House/Home")
	var bench: TownsfolkPlace = scene.get_node("Bench")
	var dwellers := world.town.living_at(home.town_id())
	(scene.get_node("House") as Node3D).position.x = 40
	bench.position.x = 70
	var late := put_place("home", Vector3(15, 0, -2.5))
	await wait(0.5)
	var newcomers := world.town.living_at(late.town_id())
	late.position.x = 20
	await wait(0.5)
	var slot_x := func(place: TownsfolkPlace) -> float: return world.town.slots_of(place.place)[0].location.at.x
	expect(absf(slot_x.call(home) - 45) < 1 and absf(slot_x.call(bench) - 70) < 1 and absf(slot_x.call(late) - 20) < 1, "they have moved")
	expect(world.town.living_at(home.town_id()) == dwellers and world.town.places().size() == 4, "with those who live there")
	expect(newcomers.size() > 0 and world.town.living_at(late.town_id()) == newcomers, "in a late one too")
	expect(world.load_town(world.save_town()) == OK and absf(slot_x.call(bench) - 70) < 1 and absf(slot_x.call(home) - 45) < 1, "through a load")


func test_a_save_loads_with_the_paths_in_another_order() -> void:
	var saves := []
	for is_reversed: bool in [false, true]:
		scene.free()
		scene = fresh()
		var world := put_world({people = 10})
		put_path([Vector3(0, 0, 0), Vector3(60, 0, 0)])
		scene.move_child(put_path([Vector3(30, 0, -20), Vector3(30, 0, 20)]), 0 if is_reversed else -1)
		start()
		await wait(1)
		saves.append_array([world.save_town(), world.town.hash()])
		expect(world.load_town(saves[0]) == OK and world.town.hash() == saves[1], "it loads exactly")


func test_a_new_level_and_a_new_player_take_over_from_those_that_are_going() -> void:
	_street()
	start()
	scene.queue_free()
	scene = fresh()
	put_place("sign", Vector3(9, 0, 1))
	var player: TownsfolkPlayer = put(TownsfolkPlayer.new(), {position = Vector3(20, 0, 0)})
	var world := _street()
	start()
	await wait(0.1)
	expect(world.town.places().size() == 4 and world.town.name_of(player.who) == "player", "the new town has its own nodes")
	var who := player.who
	player.queue_free()
	player = put(TownsfolkPlayer.new(), {position = Vector3(30, 0, 0)})
	await wait(0.1)
	expect(player.who == who and world.body_of(who).position.x == 30 and world.hidden_people == [who], "a respawn is the same person")
	player.position.y = -9000
	await wait(0.5)
	expect_warning("It has left the level")


func test_nodes_are_replaced_in_one_frame_and_change_worlds() -> void:
	var world := _street()
	var zone: TownsfolkZone = put(TownsfolkZone.new(), {name = "Fire", position = Vector3(70, 0, 0)})
	var other := put_world()
	put_path([Vector3(0, 0, 0), Vector3(80, 0, 0)], other)
	start()
	var bench := scene.get_node("Bench")
	for old: Node in [zone, bench]:
		scene.remove_child(old)
	var new_zone: TownsfolkZone = put(TownsfolkZone.new(), {name = "Fire", position = Vector3(75, 0, 0)})
	var new_bench := put_place("bench", Vector3(35, 0, 1.5))
	await wait(0.1)
	expect(world.town.zones().size() == 1 and world.town.zones()[0].at.x == 75 and new_bench.place != 0, "the new ones count")
	new_zone.reparent(other)
	await wait(0.1)
	expect(world.town.zones().is_empty() and other.town.zones().size() == 1, "a node goes to its new world")
	zone.free()
	bench.free()


func test_a_house_that_comes_in_play_brings_its_people() -> void:
	var world := _street()
	start()
	var house := Node3D.new()
	var people := [put(TownsfolkResident.new(), {name = "Ada"}, house), put(TownsfolkResident.new(), {name = "Ben"}, house)]
	var door := put_place("home", Vector3(20, 0, -2.5), house)
	for person: TownsfolkResident in people:
		person.home = door
	(people[0] as TownsfolkResident).ties = {Ben = "partner"}
	put(house)
	await wait(0.2)
	expect(world.town.living_at(door.town_id()) == ["Ada", "Ben"] and world.town.ties_of("Ben").size() > 0, "they live there")


func test_a_faulty_inside_and_a_second_of_one_name_stop_nothing() -> void:
	var world := _street()
	put(TownsfolkInside.new(), {name = "Loft", door = scene.get_node("Shop"), is_elsewhere = true, position = Vector3(0, 0, 90)})
	var inn: TownsfolkPlace = put(TownsfolkPlace.new(), {name = "Inn", kind = "pub", hours = "late", position = Vector3(70, 0, 2)})
	put_place("table", Vector3(72, 0, 0), put(TownsfolkInside.new(), {door = inn}))
	for twin in 2:
		_put_character().person_name = "guard"
	start()
	await wait(0.2)
	expect(world.town != null, "the town runs")
	for part: String in ["Loft has an end", "Inn: hours", "Another character"]:
		expect_warning(part)
