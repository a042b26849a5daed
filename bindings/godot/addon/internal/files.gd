@tool
extends RefCounted
## Reads content and levels, in the editor and in an exported game alike.

## editor/export.gd writes it, since an exported game knows no uid of a file that is not a resource.
const PATHS_BY_UID := "res://addons/townsfolk/paths_by_uid.json"


static func path_of(file: String) -> String:
	if not file.begins_with("uid://"):
		return file
	if FileAccess.file_exists(PATHS_BY_UID):
		var paths: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(PATHS_BY_UID))
		return paths.get(file, file)
	var id := ResourceUID.text_to_id(file)
	return ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else file


## Empty if it is there.
static func fault_of(file: String) -> String:
	return "" if FileAccess.file_exists(path_of(file)) else "%s cannot be opened" % path_of(file)


static func text_of(file: String) -> String:
	return FileAccess.get_file_as_string(path_of(file))


## Gives the fault, if any.
static func add_content(content: TfContent, file: String) -> String:
	if fault_of(file) != "":
		return fault_of(file)
	return "" if content.add(text_of(file), path_of(file)) == OK else Tf.last_error()
