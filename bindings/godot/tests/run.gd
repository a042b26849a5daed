extends SceneTree
## With `scene`, the scene of tests/bindings/scene.cpp. With `time`, it times 10,000 bodies. With `picture FILE`,
## it takes one of the demo. Otherwise the tests.

var _failures := 0


func _initialize() -> void:
	await process_frame
	var arguments := OS.get_cmdline_user_args()
	match arguments[0] if arguments.size() > 0 else "":
		"scene": _scene()
		"time": _time()
		"picture": await _picture(arguments[1])
		_:
			_faults()
			_systems_alone()
			_sight_and_threads()
			_network_and_replay()
			await _demo()
			await _ramp()
			print("passed" if _failures == 0 else "failed")
	quit(_failures)


func _expect(holds: bool, what: String) -> void:
	if not holds:
		_failures += 1
		print("FAILED: ", what)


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
	root.add_child(load("res://square.tscn").instantiate())
	for frame in 900:
		await physics_frame
	await root.get_node("Square/Town").spoke
	for frame in 3:
		await process_frame
	root.get_texture().get_image().save_png(file)


func _refuses(result: Variant, empty: Variant, part: String) -> void:
	_expect(result == empty and part in Tf.last_error(), "%s, in: %s" % [part, Tf.last_error()])


func _faults() -> void:
	var world := TfWorld.create({people = 20})
	var gone := world.add_person({})
	world.remove_person(gone)
	var before := world.hash()
	_refuses(world.explain(gone), "", "names nobody")
	_refuses(world.add_person({role = "jogegr"}), 0, 'did you mean "jogger"')
	_refuses(world.add_person({rolle = "jogger"}), 0, "rolle is not a key")
	_refuses(world.add_person({pace = "quick"}), 0, "pace: quick is not a number")
	_refuses(world.add_person(null), 0, "not a dictionary")
	_refuses(world.reload(null), ERR_INVALID_PARAMETER, "not a TfContent")
	_refuses(world.load(world.save().slice(0, 99)), ERR_INVALID_PARAMETER, "cut off")
	_refuses(world.call("advance"), ERR_INVALID_PARAMETER, "takes 1")
	_refuses(TfWorld.create({level = RefCounted.new()}), null, "not a TfLevel")
	_refuses(TfWorld.new().step(), ERR_INVALID_PARAMETER, "null pointer")
	_expect(world.hash() == before, "a fault changes nothing")
	world.dispose()
	_refuses(world.bodies(), [], "destroyed")


func _systems_alone() -> void:
	var hazards := TfHazards.create({})
	hazards.add_zone({id = "pit", type = "fire", radius = 2, damage_per_second = 10, spares = ["ghost"]})
	hazards.update(1000, [{id = 1, resistances = [{name = "fire", value = 0.5}]}, {id = 2, tags = ["ghost"]}])
	_expect(hazards.events().size() == 1 and hazards.events()[0].damage == 5, "hazards")

	var lives := TfLives.create({residents = 30})
	lives.add_resident({id = "smith", age = 44, schedule = '[{"hours": "14:00-18:00", "at": "cafe"}]'})
	lives.set_town_time(15 * 3600)
	_expect(lives.record_of("smith").age == 44 and lives.whereabouts("smith").at.begins_with("cafe"), "lives")

	var social := TfSocial.create({})
	social.update(1000, [{id = 1}, {id = 2, is_target = true}])
	_expect(social.speech()[0].category == "greeting_neutral", "social")

	var standing := TfStanding.create({})
	for id in [1, 2]: standing.add_person({id = id})
	standing.report_deed({who = 1, by = 2, what = "help"})
	_expect(standing.opinion(1, 2).mentor > 0, "standing")

	var needs := TfNeeds.create({})
	needs.add_object({id = 9, kind = "bench", at = Vector2(3, 0)})
	needs.add_person({id = 1, needs = [{name = "sit", value = 1}]})
	needs.update(1000, [])
	_expect(needs.events().any(func(it: Dictionary) -> bool: return it.kind == Tf.NEEDS_EVENT_KIND_GO and it.location.at.x == 3), "needs")


func _hash_with(more: Dictionary) -> int:
	var world := TfWorld.create(more.merged({people = 1500}))
	for tick in 90: world.step()
	return world.hash()


func _sight_and_threads() -> void:
	var usual := _hash_with({})
	var other := TfWorld.create({people = 0})
	_expect(_hash_with({threads = 4}) == usual, "threads change nothing")
	_expect(_hash_with({sight = other.has_sight}) == usual, "a sight test is given both ends")
	_expect(_hash_with({sight = func(_from: Dictionary, _to: Dictionary) -> bool: return false}) != usual, "a sight test counts")
	_refuses(TfWorld.create({sight = 3}), null, "sight: 3 is not a Callable")
	_refuses(TfWorld.create({threads = 0}), null, "threads: 0 is not")
	_expect(Tf.version().split(".").size() == 3, "the version")


func _network_and_replay() -> void:
	var world := TfWorld.create({people = 300, records = true})
	var server := TfSnapshotServer.create()
	var twins := TfTwins.create()
	var client := server.add_client()
	var who := world.add_person({role = "jogger"})
	for tick in 30:
		world.step()
		twins.receive(server.write(client, world, {centre = world.body_of(who).position}))
		server.acknowledge(client, twins.acknowledgement())
	_expect(twins.advance(1).any(func(it: Dictionary) -> bool: return it.id == who and it.role == "jogger"), "twins")
	_expect(TfWorld.replay(world.recording()).hash == world.hash(), "a replay")
	world.load(world.save_with(PackedByteArray([4, 2])))
	_expect(world.loaded_host_data() == PackedByteArray([4, 2]), "the host's bytes")


func _demo() -> void:
	var square: Node = load("res://square.tscn").instantiate()
	root.add_child(square)
	var world: TownsfolkWorld = square.get_node("Town")
	var constable: TownsfolkCharacter = world.get_node("Constable")
	var heard := []
	world.spoke.connect(func(_who: int, _text: String, _seconds: float) -> void: heard.append("line"))
	world.activity_started.connect(func(_who: int, activity: String) -> void: heard.append(activity))
	world.damaged.connect(func(_who: int, _amount: float, type: String) -> void: heard.append(type))
	var walked := 0.0
	for frame in 3600:
		var before := constable.global_position
		await physics_frame
		walked += before.distance_to(constable.global_position)
	_expect("line" in heard and "sit" in heard, "people talk and sit")
	_expect(walked > 30 and constable.is_on_floor(), "the constable patrols: %f" % walked)
	_expect(constable.global_position.distance_to(world.position_of(constable.who)) < 0.2, "the town knows where")
	_expect(world.get_node("Crowd").multimesh.visible_instance_count == world.town.bodies().size() - 2, "the crowd")

	var zone := TownsfolkZone.new()
	zone.type = "frost"
	zone.position = world.get_node("Hero").position
	world.add_child(zone)
	for frame in 60: await physics_frame
	_expect("frost" in heard and world.town.zones().size() == 2, "a zone joins")
	zone.free()
	world.get_node("WestBench").free()
	_expect(world.town.zones().size() == 1 and world.town.places().size() == 5, "nodes leave")
	square.free()


func _ramp() -> void:
	var world := TownsfolkWorld.new()
	world.people = 0
	var region := TownsfolkRegion.new()
	region.navigation_mesh = NavigationMesh.new()
	region.navigation_mesh.vertices = [Vector3(0, 0, 0), Vector3(20, 4, 0), Vector3(20, 4, -4), Vector3(0, 0, -4)]
	region.navigation_mesh.add_polygon([0, 1, 2, 3])
	var wall := TownsfolkObstacle.new()
	wall.size = Vector2(1, 8)
	wall.position = Vector3(10, 2, -2)
	world.add_child(region)
	world.add_child(wall)
	root.add_child(world)
	var heard := []
	world.happened.connect(func(event: Dictionary) -> void: heard.append(event.kind))
	var who := world.town.add_person({role = "walker", location = Vector3(2, 0.4, -2)})
	world.town.send_to(who, Vector3(18, 3.6, -2), 0)
	for frame in 60: await physics_frame
	_expect(Tf.EVENT_KIND_NO_ROUTE in heard, "an obstacle bars the ramp")
	wall.free()
	world.town.send_to(who, Vector3(18, 3.6, -2), 0)
	for frame in 1200: await physics_frame
	_expect(world.position_of(who).distance_to(Vector3(18, 3.6, -2)) < 0.5, "the ramp is climbed")
	world.free()
