@tool
extends EditorNode3DGizmoPlugin
## Draws the nodes that have a shape. Each gives its own lines, in pairs of points.

const COLOUR := Color(1.0, 0.7, 0.2)

var _has_material := false


func _get_gizmo_name() -> String:
	return "Townsfolk"


func _has_gizmo(node: Node3D) -> bool:
	var script: Script = node.get_script()
	return script != null and script.is_tool() and node.has_method(&"_gizmo_lines")


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	if not _has_material:
		_has_material = true
		create_material("lines", COLOUR, false, true)
	gizmo.clear()
	var lines: PackedVector3Array = gizmo.get_node_3d().call(&"_gizmo_lines")
	gizmo.add_lines(lines, get_material("lines", gizmo))
	gizmo.add_collision_segments(lines)
