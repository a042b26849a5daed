extends Node
## Runs from an exported pack, whose level and lines are files that Godot does not take for resources.


func _ready() -> void:
	var world: TownsfolkWorld = $Town
	var lines := []
	world.spoke.connect(func(_who: int, text: String, _seconds: float) -> void: lines.append(text))
	world.town.take_over(world.town.add_person({location = Vector3(1, 0, 0)}))
	await get_tree().create_timer(3).timeout
	var is_whole: bool = "Hello from a table." in lines and world.town.find_place("packed_bench") != 0
	var is_packed := not FileAccess.file_exists(scene_file_path.get_base_dir().path_join("private.csv"))
	print("the pack is whole" if is_whole and is_packed and $Town/Crowd.multimesh.visible_instance_count == 1 else str(lines))
	get_tree().quit()
