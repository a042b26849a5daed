extends Node3D


func _ready() -> void:
	var world := TownsfolkWorld.new()
	world.people = 500
	world.add_child(TownsfolkCrowd.new())

	var player := TownsfolkPlayer.new()
	player.position = Vector3(5, 0, -5)
	world.add_child(player)

	world.spoke.connect(func(who: int, text: String, _seconds: float) -> void:
		print(world.town.name_of(who), ": ", text))
	add_child(world)

	var first: Dictionary = world.town.bodies()[0]
	print(world.town.explain(first.id))
