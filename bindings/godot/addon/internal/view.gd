@tool
extends RefCounted
## What the camera sees of a world, in 2D and 3D.

const Members := preload("members.gd")


## The camera, or in 2D the middle of the screen; in metres.
static func eye(world: TownsfolkWorld) -> Vector3:
	var flat := Members.shown(world) as TownsfolkWorld2D
	if flat != null:
		return flat.in_metres(flat.get_canvas_transform().affine_inverse() * flat.get_viewport_rect().get_center())
	var camera := world.get_viewport().get_camera_3d()
	return world.global_position if camera == null else camera.global_position


## Null if it is behind the camera.
static func on_screen(world: TownsfolkWorld, point: Vector3) -> Variant:
	var flat := Members.shown(world) as TownsfolkWorld2D
	if flat != null:
		return flat.get_canvas_transform() * (flat.in_pixels(point) + Vector2.UP * point.y * flat.pixels_per_metre)
	var camera := world.get_viewport().get_camera_3d()
	if camera == null or camera.is_position_behind(point):
		return null
	return camera.unproject_position(point)


## The first that is in the tree, or null.
static func player_of(world: TownsfolkWorld) -> TownsfolkPlayer:
	for player: TownsfolkPlayer in world.get_tree().get_nodes_in_group(TownsfolkPlayer.GROUP):
		if Members.home_of(player) == world:
			return player
	return null
