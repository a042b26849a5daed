@tool
extends EditorExportPlugin
## Puts content and levels into an exported game as they are. Godot would leave a CSV out, taking it for a translation.

const PATHS_BY_UID := "res://addons/townsfolk/paths_by_uid.json"
const NAMERS: Array[String] = ["tscn", "tres", "gd", "cs"]


func _get_name() -> String:
	return "Townsfolk"


## Only files that a scene, a resource or a script names, so that a project's other tables stay at home.
func _export_begin(_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	var files := _files_in("res://")
	var texts := PackedStringArray()
	for file in files:
		if file.get_extension() in NAMERS:
			texts.append(FileAccess.get_file_as_string(file))
	var named := "".join(texts)
	var paths := {}
	for file in files:
		if file.get_extension().to_lower() not in ["csv", "json"]:
			continue
		var id := ResourceLoader.get_resource_uid(file)
		var is_by_uid := id != ResourceUID.INVALID_ID and ResourceUID.id_to_text(id) in named
		if is_by_uid:
			paths[ResourceUID.id_to_text(id)] = file
		if is_by_uid or file in named:
			add_file(file, FileAccess.get_file_as_bytes(file), false)
	add_file(PATHS_BY_UID, JSON.stringify(paths).to_utf8_buffer(), false)


func _files_in(folder: String) -> PackedStringArray:
	var found := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with(".") and folder.path_join(inner) != "res://addons/townsfolk":
			found.append_array(_files_in(folder.path_join(inner)))
	return found
