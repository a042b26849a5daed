@tool
extends RefCounted
## The built-in figure, 1.75 m tall and facing -z, and its dog. A vertex's UV holds its bone and its colour, and its UV2
## which people have that part, and its side.

enum Bone { HIPS, TORSO, HEAD, UPPER_ARM, FOREARM, THIGH, SHIN, FOOT, DOG, DOG_LEG, DOG_TAIL }
enum Paint { HAIR, SKIN, TOP, BOTTOM, SHOES, EYES, FUR }
enum Part { ALWAYS, LONG_HAIR, SKIRT, HAT, BEARD }

var _surface := SurfaceTool.new()


func build() -> ArrayMesh:
	_surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	_trunk()
	for side: float in [-1.0, 1.0]:
		_limbs(side)
	_dog()
	_surface.index()
	return _surface.commit()


func _trunk() -> void:
	_tube(Bone.HIPS, Paint.BOTTOM, Vector2.ZERO, [Vector3(0.8, 0.15, 0.1), Vector3(0.97, 0.165, 0.11)], 8)
	_tube(Bone.TORSO, Paint.TOP, Vector2.ZERO, [
		Vector3(0.93, 0.175, 0.12), Vector3(1.1, 0.155, 0.11), Vector3(1.4, 0.2, 0.12), Vector3(1.47, 0.12, 0.07)], 8)
	_tube(Bone.HEAD, Paint.SKIN, Vector2.ZERO, [
		Vector3(1.45, 0.05, 0.05), Vector3(1.52, 0.055, 0.06), Vector3(1.56, 0.09, 0.1), Vector3(1.68, 0.1, 0.11)], 8)
	_tube(Bone.HEAD, Paint.HAIR, Vector2(0, 0.008), [Vector3(1.675, 0.11, 0.125), Vector3(1.73, 0.095, 0.105), Vector3(1.76, 0.04, 0.05)], 8)
	_tube(Bone.HEAD, Paint.HAIR, Vector2(0, 0.045), [Vector3(1.57, 0.085, 0.07), Vector3(1.68, 0.108, 0.085)], 6)
	_tube(Bone.HEAD, Paint.HAIR, Vector2(0, 0.075), [Vector3(1.4, 0.11, 0.06), Vector3(1.68, 0.115, 0.07)], 6, 0, Part.LONG_HAIR)
	_tube(Bone.HEAD, Paint.HAIR, Vector2(0, -0.045), [Vector3(1.5, 0.04, 0.05), Vector3(1.59, 0.085, 0.07)], 6, 0, Part.BEARD)
	_tube(Bone.HEAD, Paint.BOTTOM, Vector2.ZERO, [
		Vector3(1.7, 0.18, 0.19), Vector3(1.72, 0.115, 0.125), Vector3(1.8, 0.1, 0.11)], 8, 0, Part.HAT)


func _limbs(side: float) -> void:
	var shoulder := Vector2(0.21 * side, 0)
	var hip := Vector2(0.085 * side, 0)
	_tube(Bone.HEAD, Paint.EYES, Vector2(0.04 * side, -0.093), [Vector3(1.62, 0.014, 0.012), Vector3(1.645, 0.014, 0.012)], 4)
	_tube(Bone.UPPER_ARM, Paint.TOP, shoulder, [Vector3(1.12, 0.045, 0.048), Vector3(1.44, 0.055, 0.06)], 5, side)
	_tube(Bone.FOREARM, Paint.TOP, shoulder, [Vector3(0.92, 0.037, 0.04), Vector3(1.16, 0.044, 0.047)], 5, side)
	_tube(Bone.FOREARM, Paint.SKIN, shoulder, [Vector3(0.81, 0.025, 0.035), Vector3(0.92, 0.032, 0.04)], 4, side)
	_tube(Bone.THIGH, Paint.BOTTOM, hip, [Vector3(0.45, 0.058, 0.063), Vector3(0.9, 0.085, 0.095)], 6, side)
	_tube(Bone.THIGH, Paint.TOP, hip, [Vector3(0.5, 0.14, 0.15), Vector3(0.93, 0.09, 0.115)], 6, side, Part.SKIRT)
	_tube(Bone.SHIN, Paint.BOTTOM, hip, [Vector3(0.06, 0.042, 0.046), Vector3(0.5, 0.058, 0.063)], 6, side)
	_tube(Bone.FOOT, Paint.SHOES, hip + Vector2(0, -0.05), [Vector3(0, 0.065, 0.17), Vector3(0.075, 0.055, 0.12)], 4, side)
	for end: float in [-1.0, 1.0]:
		_tube(Bone.DOG_LEG, Paint.FUR, Vector2(0.065 * side, 0.22 * end), [Vector3(0, 0.03, 0.035), Vector3(0.32, 0.04, 0.06)], 4, side * end)
	_tube(Bone.DOG, Paint.EYES, Vector2(0.075 * side, -0.34), [Vector3(0.47, 0.015, 0.03), Vector3(0.6, 0.02, 0.04)], 4)


func _dog() -> void:
	_tube(Bone.DOG, Paint.FUR, Vector2.ZERO, [Vector3(0.25, 0.11, 0.4), Vector3(0.45, 0.13, 0.45)], 4)
	_tube(Bone.DOG, Paint.FUR, Vector2(0, -0.36), [Vector3(0.41, 0.09, 0.11), Vector3(0.58, 0.09, 0.12)], 4)
	_tube(Bone.DOG, Paint.FUR, Vector2(0, -0.48), [Vector3(0.43, 0.05, 0.08), Vector3(0.5, 0.05, 0.08)], 4)
	_tube(Bone.DOG_TAIL, Paint.FUR, Vector2(0, 0.31), [Vector3(0.42, 0.03, 0.03), Vector3(0.62, 0.012, 0.012)], 4)


## An upright tube with closed ends. Each ring is a height, and its radii across and along.
func _tube(bone: Bone, paint: Paint, centre: Vector2, rings: Array[Vector3], corners: int, side := 0.0, part := Part.ALWAYS) -> void:
	_surface.set_uv(Vector2(bone, paint))
	_surface.set_uv2(Vector2(part, side))
	var put := func(ring: int, corner: int) -> void:
		var round_it := Vector2.from_angle(TAU * (corner + 0.5) / corners)
		var rise := -0.4 if ring == 0 else 0.6 if ring == rings.size() - 1 else 0.0
		_surface.set_normal(Vector3(round_it.x, rise, round_it.y).normalized())
		_surface.add_vertex(Vector3(centre.x + round_it.x * rings[ring].y, rings[ring].x, centre.y + round_it.y * rings[ring].z))
	for corner in corners:
		for ring in rings.size() - 1:
			for step: Vector2i in [Vector2i(0, 0), Vector2i(0, 1), Vector2i(1, 1), Vector2i(0, 0), Vector2i(1, 1), Vector2i(1, 0)]:
				put.call(ring + step.x, (corner + step.y) % corners)
	for corner in range(2, corners):
		for each: int in [0, corner, corner - 1]:
			put.call(0, each)
		for each: int in [0, corner - 1, corner]:
			put.call(rings.size() - 1, each)
