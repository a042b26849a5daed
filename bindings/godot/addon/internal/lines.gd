@tool
extends RefCounted
## Shapes for gizmos, as pairs of points.


static func loop(corners: PackedVector3Array) -> PackedVector3Array:
	var lines := PackedVector3Array()
	for index in corners.size():
		lines.append_array([corners[index - 1], corners[index]])
	return lines


static func circle(centre: Vector3, radius: float) -> PackedVector3Array:
	var corners := PackedVector3Array()
	for step in 24:
		corners.append(centre + Vector3.RIGHT.rotated(Vector3.UP, TAU * step / 24) * radius)
	return loop(corners)


static func arrow(from: Vector3, way: Vector3) -> PackedVector3Array:
	var tip := from + way
	return [from, tip, tip, tip - way.rotated(Vector3.UP, 0.5) * 0.3, tip, tip - way.rotated(Vector3.UP, -0.5) * 0.3]
