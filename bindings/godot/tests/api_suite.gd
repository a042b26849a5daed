extends "suite.gd"
## The classes that stand on the C API.


func set_up() -> void:
	Tf.print_errors(false)


func _refuses(result: Variant, empty: Variant, part: String) -> void:
	expect(result == empty and part in Tf.last_error(), "%s, in: %s" % [part, Tf.last_error()])


func test_faults_change_nothing() -> void:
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
	expect(world.hash() == before, "a fault changes nothing")
	world.dispose()
	_refuses(world.bodies(), [], "destroyed")


func test_systems_alone() -> void:
	var hazards := TfHazards.create({})
	hazards.add_zone({id = "pit", type = "fire", radius = 2, damage_per_second = 10, spares = ["ghost"]})
	hazards.update(1000, [{id = 1, resistances = [{name = "fire", value = 0.5}]}, {id = 2, tags = ["ghost"]}])
	expect(hazards.events().size() == 1 and hazards.events()[0].damage == 5, "hazards")

	var lives := TfLives.create({residents = 30})
	lives.add_resident({id = "smith", age = 44, schedule = '[{"hours": "14:00-18:00", "at": "cafe"}]'})
	lives.set_town_time(15 * 3600)
	expect(lives.record_of("smith").age == 44 and lives.whereabouts("smith").at.begins_with("cafe"), "lives")

	var social := TfSocial.create({})
	social.update(1000, [{id = 1}, {id = 2, is_target = true}])
	expect(social.speech()[0].category == "greeting_neutral", "social")

	var standing := TfStanding.create({})
	for id: int in [1, 2]: standing.add_person({id = id})
	standing.report_deed({who = 1, by = 2, what = "help"})
	expect(standing.opinion(1, 2).mentor > 0, "standing")

	var needs := TfNeeds.create({})
	needs.add_object({id = 9, kind = "bench", at = Vector2(3, 0)})
	needs.add_person({id = 1, needs = [{name = "sit", value = 1}]})
	needs.update(1000, [])
	expect(needs.events().any(func(it: Dictionary) -> bool: return it.kind == Tf.NEEDS_EVENT_KIND_GO and it.location.at.x == 3), "needs")


func _hash_with(more: Dictionary) -> int:
	var world := TfWorld.create(more.merged({people = 1500}))
	for tick in 90: world.step()
	return world.hash()


func test_sight_and_threads() -> void:
	var usual := _hash_with({})
	var other := TfWorld.create({people = 0})
	expect(_hash_with({threads = 4}) == usual, "threads change nothing")
	expect(_hash_with({sight = other.has_sight}) == usual, "a sight test is given both ends")
	expect(_hash_with({sight = func(_from: Dictionary, _to: Dictionary) -> bool: return false}) != usual, "a sight test counts")
	_refuses(TfWorld.create({sight = 3}), null, "sight: 3 is not a Callable")
	_refuses(TfWorld.create({sight = Callable()}), null, "no method to call")
	_refuses(TfWorld.create({threads = 0}), null, "threads: 0 is not")
	expect(Tf.version().split(".").size() == 3, "the version")


func test_network_and_replay() -> void:
	var world := TfWorld.create({people = 300, records = true})
	var server := TfSnapshotServer.create()
	var twins := TfTwins.create()
	var client := server.add_client()
	var who := world.add_person({role = "jogger"})
	for tick in 30:
		world.step()
		twins.receive(server.write(client, world, {centre = world.body_of(who).position}))
		server.acknowledge(client, twins.acknowledgement())
	expect(twins.advance(1).any(func(it: Dictionary) -> bool: return it.id == who and it.role == "jogger"), "twins")
	expect(TfWorld.replay(world.recording()).hash == world.hash(), "a replay")
	world.load(world.save_with(PackedByteArray([4, 2])))
	expect(world.loaded_host_data() == PackedByteArray([4, 2]), "the host's bytes")
