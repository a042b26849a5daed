extends SceneTree
## Loads every script of the project. Run it with lint.cfg as override.cfg, which makes Godot's warnings errors.


func _initialize() -> void:
	var scripts := _scripts_in("res://")
	var faulty := scripts.filter(func(path: String) -> bool:
		var script: GDScript = load(path)
		return script == null or not script.can_instantiate())
	var undocumented := PackedStringArray()
	for path: String in scripts:
		if path.begins_with("res://addons/"):
			undocumented += _undocumented_in(path)
	print("\n".join(undocumented))
	quit(faulty.size() + undocumented.size())


func _scripts_in(folder: String) -> Array:
	var found := []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			found += _scripts_in(folder.path_join(inner))
	return found


## The editor's help is made of the comments above what a named class shows.
func _undocumented_in(path: String) -> PackedStringArray:
	var text := FileAccess.get_file_as_string(path)
	var found := PackedStringArray()
	var public := RegEx.create_from_string("^(signal |(static )?func [a-z]|(@export(?!_group).*)?var [a-z])")
	var lines := text.split("\n")
	for index in lines.size() if "class_name" in text else 0:
		if public.search(lines[index]) != null and not lines[index - 1].begins_with("##"):
			found.append("%s:%d has no help" % [path, index + 1])
	return found
