@tool
extends EditorPlugin
## The library starts this, so there is nothing to switch on. It names none of the add-on's classes, since at a
## project's first opening Godot has yet to find them.

var _export: EditorExportPlugin = preload("export.gd").new()
var _gizmos: EditorNode3DGizmoPlugin = preload("gizmos.gd").new()
var _timer := Timer.new()


func _enter_tree() -> void:
	add_export_plugin(_export)
	add_node_3d_gizmo_plugin(_gizmos)
	_timer.one_shot = true
	_timer.timeout.connect(_check_worlds)
	add_child(_timer)
	for change: Signal in [get_undo_redo().version_changed, get_undo_redo().history_changed, scene_changed, scene_saved]:
		change.connect(func(_what: Variant = null) -> void: _timer.start(0.7))


func _exit_tree() -> void:
	remove_export_plugin(_export)
	remove_node_3d_gizmo_plugin(_gizmos)


func _check_worlds() -> void:
	get_tree().call_group(&"townsfolk_worlds", &"_start")
