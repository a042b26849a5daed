@tool
extends EditorNode3DGizmoPlugin
## Draws the nodes that have a shape. Each gives its own lines, in pairs of points.

const COLOUR := Color(1.0, 0.45, 0.1)

var _material := StandardMaterial3D.new()


# Godot's own materials for gizmos are faint, and hidden by the floor that slots lie on.
func _init() -> void:
	_material.albedo_color = COLOUR
	_material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	_material.no_depth_test = true
	_material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA


func _get_gizmo_name() -> String:
	return "Townsfolk"


func _has_gizmo(node: Node3D) -> bool:
	var script: Script = node.get_script()
	return script != null and script.is_tool() and node.has_method(&"_gizmo_lines")


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var lines: PackedVector3Array = gizmo.get_node_3d().call(&"_gizmo_lines")
	gizmo.add_lines(lines, _material)
	gizmo.add_collision_segments(lines)
