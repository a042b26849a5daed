@tool
extends Node3D
## Plays one of the user's characters as someone of the crowd.

const Looks := preload("looks.gd")
const Rig := preload("rig.gd")
const Shown := preload("shown.gd")
const SECONDS_TO_BLEND := 0.3

var model: Node3D

var _rig: Rig
var _player: AnimationPlayer
var _clip := ""
var _is_once := false
## Of the last pose, if that has settled; and the clip's speed for each metre a second, or 0.
var _key := -1.0
var _pace := 0.0
var _tinted: Array[BaseMaterial3D] = []


func _init(own: Node3D, rig: Rig, tinted: PackedStringArray) -> void:
	model = own
	_rig = rig
	add_child(model)
	_player = Rig.first_of(model, "AnimationPlayer") as AnimationPlayer
	if _player != null:
		_player.animation_finished.connect(_repeat)
	for part in Rig.parts_of(model):
		for surface in part.get_surface_override_material_count() if not tinted.is_empty() else 0:
			var material := part.get_active_material(surface) as BaseMaterial3D
			if Rig.is_tinted(material, tinted):
				_tinted.append(material.duplicate())
				part.set_surface_override_material(surface, _tinted[-1])


## Moves it on with the clip that it has, which takes a fifth of the time. False if that will not do.
func glide(floats: PackedFloat32Array, at: int) -> bool:
	if floats[at + Shown.KEY] != _key:
		return false
	transform = Transform3D(
		Vector3(floats[at], 0, floats[at + 8]), Vector3(0, floats[at + 5], 0), Vector3(floats[at + 2], 0, floats[at + 10]),
		Vector3(floats[at + 3], floats[at + 7], floats[at + 11]))
	if _pace > 0:
		_player.speed_scale = _pace * floats[at + Shown.SPEED]
	return true


func pose(shown: Shown, is_new: bool) -> void:
	if is_new:
		_clip = ""
		for material in _tinted:
			material.albedo_color = Looks.top(shown.looks)
	var wishes := shown.wishes()
	_play(shown, wishes, is_new)
	var fit := _rig.fit(_clip, wishes[0] == "sit_on_ground")
	var step := 1.0 if is_new else minf(1, 2.5 * get_physics_process_delta_time() / SECONDS_TO_BLEND)
	model.transform = Transform3D(fit.basis, model.position.lerp(fit.origin, step))
	transform = shown.transform.scaled_local(Vector3.ONE * shown.scale)
	_key = shown.key if model.position.distance_to(fit.origin) < 0.003 else -1.0


func _play(shown: Shown, wishes: Array[String], is_new: bool) -> void:
	var clip := _rig.first_clip(wishes)
	if clip == "":
		return
	_is_once = wishes[0] in Rig.ONCE
	var is_gait := wishes[0] in ["walk", "run"]
	if clip != _clip:
		_player.play(clip, 0.0 if is_new else SECONDS_TO_BLEND)
		# A walk keeps in step with the far one, so that nothing jumps at a swap.
		if is_gait or is_new:
			_player.seek((shown.phase if is_gait else 1.0 if _is_once else fmod(shown.looks * 0.37, 1)) * _rig.seconds_of(clip), is_new)
		_clip = clip
	_pace = _rig.seconds_of(clip) / (_rig.stride_of(wishes[0]) * shown.scale) if is_gait else 0.0
	_player.speed_scale = _pace * shown.speed if is_gait else 1.0


## Few clips are imported as loops.
func _repeat(clip: StringName) -> void:
	if not _is_once:
		_player.play(clip, 0)
