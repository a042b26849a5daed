extends "suite.gd"
## The first release's demo, whose scene and script must go on working.


func test_the_released_demo() -> void:
	var square: Node = load("res://tests/released/square.tscn").instantiate()
	tree.root.add_child(square)
	var world: TownsfolkWorld = square.get_node("Town")
	var constable: TownsfolkCharacter = world.get_node("Constable")
	var heard := []
	world.spoke.connect(func(_who: int, _text: String, _seconds: float) -> void: heard.append("line"))
	world.activity_started.connect(func(_who: int, activity: String) -> void: heard.append(activity))
	world.damaged.connect(func(_who: int, _amount: float, type: String) -> void: heard.append(type))
	var walked := 0.0
	for frame in 3600:
		var before := constable.global_position
		await tree.physics_frame
		walked += before.distance_to(constable.global_position)
	expect("line" in heard and "sit" in heard, "people talk and sit")
	expect(walked > 30 and constable.is_on_floor(), "the constable patrols: %f" % walked)
	expect(constable.global_position.distance_to(world.position_of(constable.who)) < 0.2, "the town knows where")
	expect(world.get_node("Crowd").multimesh.visible_instance_count == world.town.bodies().size() - 2, "the crowd")

	var zone := TownsfolkZone.new()
	zone.type = "frost"
	zone.position = world.get_node("Hero").position
	world.add_child(zone)
	for frame in 60: await tree.physics_frame
	expect("frost" in heard and world.town.zones().size() == 2, "a zone joins")
	zone.free()
	world.get_node("WestBench").free()
	expect(world.town.zones().size() == 1 and world.town.places().size() == 5, "nodes leave")
	square.free()


func test_a_mesh_of_the_users_has_the_released_data_and_keeps_its_looks() -> void:
	var town := TfWorld.create({people = 0})
	town.add_resident({id = "ada", schedule = '[{"at": "home"}]'})
	var numbers := []
	var handles := []
	for outing in 3:
		var others := range(outing).map(func(_each: int) -> int: return town.add_person({}))
		var who := town.call_out("ada")
		town.step()
		var buffer: PackedFloat32Array = town.crowd_buffer(0, others).buffer
		expect(town.text_of(int(buffer[12])) == town.text_of(town.body_of(who).role), "the role is first")
		numbers.append(buffer[15])
		handles.append(who & 0xffffffff)
		for other: int in others:
			town.remove_person(other)
		town.hand_back(who)
		town.skip(3, false)
	expect(handles.count(handles[0]) < 3 and numbers.count(numbers[0]) == 3, "looks %s with rows %s" % [numbers, handles])


@warning_ignore("missing_tool")
class OwnPlayer extends TownsfolkPlayer:
	var id := 0

	func _ready() -> void:
		super._ready()
		id = who


func test_a_subclass_calls_its_parents_ready() -> void:
	var world := put_world()
	start()
	expect((put(OwnPlayer.new(), {}, world) as OwnPlayer).id != 0, "and then has its handle")
