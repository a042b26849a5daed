@tool
class_name TownsfolkNode2D
extends Node2D
## The base of the 2D places, players, gates, zones and insides. It is of no use by itself.

const Members := preload("../internal/members.gd")
const GROUP := &"townsfolk_2d"
const IN_EDITOR := Color(1.0, 0.7, 0.2)

# The 3D node that does its work.
var _inner: Node3D


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(GROUP)
			set_notify_transform(true)
			_sync()
		NOTIFICATION_TRANSFORM_CHANGED:
			_follow()


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(_inner)


static func _copy_exports(from: Node, to: Node) -> void:
	for property in from.get_property_list():
		var key: StringName = property.name
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and property.usage & PROPERTY_USAGE_EDITOR and key in to:
			to.set(key, from.get(key))


func _adopt(inner: Node3D) -> void:
	_inner = inner
	inner.name = &"In3D"
	add_child(inner, false, INTERNAL_MODE_BACK)


# Null until the scene's world is in the tree.
func _flat() -> TownsfolkWorld2D:
	var world := Members.find_world(self) if is_inside_tree() else null
	return null if world == null else Members.shown(world) as TownsfolkWorld2D


func _sync() -> void:
	if _inner != null and _flat() != null:
		_copy_exports(self, _inner)
		_scale_lengths(_flat().pixels_per_metre)
		_follow()
		queue_redraw()


# Its front is down the screen.
func _follow() -> void:
	if _inner != null and _flat() != null:
		_inner.transform = Transform3D(Basis(Vector3.UP, PI - global_rotation), _flat().in_metres(global_position))


func _scale_lengths(_pixels_per_metre: float) -> void:
	pass
