@tool
extends Node2D
## The built-in figure in 2D, in metres with its feet at the origin.

const Looks := preload("looks.gd")
const Shown := preload("shown.gd")
const INK := Color("231c1a")

var _shown := Shown.new()


func pose(shown: Shown, _is_new: bool) -> void:
	for key: StringName in [&"transform", &"looks", &"is_female", &"is_dog", &"phase", &"speed", &"animation", &"gesture"]:
		_shown.set(key, shown.get(key))
	queue_redraw()


func _draw() -> void:
	var front := -_shown.transform.basis.z
	var step := sin(TAU * _shown.phase) * minf(_shown.speed, 1.3) / 1.3
	_blob(Vector2.ZERO, Vector2(0.3, 0.11), Color(0, 0, 0, 0.25))
	if _shown.is_dog:
		_draw_dog(signf(front.x + 0.001), step)
		return
	var whole := Transform2D()
	if _shown.animation in ["dead", "fall", "lie", "sleep"]:
		whole = Transform2D(PI / 2, Vector2(-0.7, -0.15))
	var hips := -0.28 if _shown.animation in ["sit", "kneel", "cower", "hurt", "help", "mourn", "pet_dog"] else -0.5
	var is_busy := _shown.gesture != "" or _shown.animation not in ["idle", "walk", "run", "sit", "dead", "sleep"]
	for side: float in [-1.0, 1.0]:
		var across := 0.1 * side * maxf(absf(front.z), 0.3)
		var foot := Vector2(across + 0.22 * step * side * front.x, -0.05 + 0.07 * step * side * front.z)
		_limb(whole, Vector2(across, hips), foot, 0.16, Looks.bottom(_shown.looks))
	var chest := Vector2(0, hips - 0.38)
	_limb(whole, Vector2(0, hips - 0.1), chest + Vector2(0, 0.08), lerpf(0.32, 0.42, absf(front.z)), Looks.top(_shown.looks))
	for side: float in [-1.0, 1.0]:
		var shoulder := chest + Vector2(0.24 * side * absf(front.z), 0)
		var hand := shoulder + Vector2(-0.2 * step * side * front.x, 0.32)
		if is_busy and side > 0:
			hand = shoulder + Vector2(0.25 * signf(front.x + 0.5), 0.12 * sin(Time.get_ticks_msec() * 0.008))
		_limb(whole, shoulder, hand, 0.11, Looks.top(_shown.looks).darkened(0.2))
		_blob(whole * hand, Vector2.ONE * 0.06, Looks.skin(_shown.looks))
	_draw_head(whole, chest + Vector2(0, -0.29), front)


func _draw_head(whole: Transform2D, head: Vector2, front: Vector3) -> void:
	var long := 0.07 if _shown.is_female else 0.0
	_blob(whole * (head + Vector2(0, long - 0.02)), Vector2(0.24, 0.23 + long), Looks.hair(_shown.looks))
	if front.z < -0.6:
		return
	_blob(whole * (head + Vector2(0.06 * front.x, 0.05)), Vector2(0.185, 0.16), Looks.skin(_shown.looks))
	for side: float in [-1.0, 1.0]:
		_blob(whole * (head + Vector2(0.13 * front.x + 0.075 * side * maxf(front.z, 0), 0.04)), Vector2(0.022, 0.032), INK)


func _draw_dog(way: float, step: float) -> void:
	var fur := Looks.HAIRS[_shown.looks & 3]
	for end: float in [-1.0, 1.0]:
		_limb(Transform2D(), Vector2(0.18 * end, -0.25), Vector2((0.18 + 0.1 * step) * end, -0.03), 0.07, fur)
	_limb(Transform2D(), Vector2(-0.18, -0.27), Vector2(0.18, -0.27), 0.2, fur)
	_limb(Transform2D(), Vector2(0.27 * way, -0.42), Vector2(0.39 * way, -0.39), 0.15, fur)
	_limb(Transform2D(), Vector2(-0.26 * way, -0.32), Vector2(-0.36 * way, -0.46), 0.05, fur)


func _limb(whole: Transform2D, from: Vector2, to: Vector2, width: float, colour: Color) -> void:
	draw_line(whole * from, whole * to, colour, width)
	for end: Vector2 in [from, to]:
		_blob(whole * end, Vector2.ONE * width / 2, colour)


func _blob(centre: Vector2, radii: Vector2, colour: Color) -> void:
	draw_texture_rect(preload("disc.svg"), Rect2(centre - radii, 2 * radii), false, colour)
