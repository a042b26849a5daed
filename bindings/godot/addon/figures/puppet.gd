@tool
extends Node3D
## Plays one of the user's characters as someone of the crowd.

const Looks := preload("looks.gd")
const Rig := preload("rig.gd")
const Shown := preload("shown.gd")
const SECONDS_TO_BLEND := 0.3
## These end in a pose that is kept.
const ONCE: Array[String] = ["dead", "fall", "lie", "sleep"]

var model: Node3D

var _rig: Rig
var _player: AnimationPlayer
var _clip := ""
var _tinted: Array[BaseMaterial3D] = []


func _init(own: Node3D, rig: Rig, tinted: String) -> void:
	model = own
	_rig = rig
	add_child(model)
	_player = Rig.first_of(model, "AnimationPlayer") as AnimationPlayer
	for part: MeshInstance3D in model.find_children("*", "MeshInstance3D", true, false):
		for surface in part.get_surface_override_material_count() if tinted != "" else 0:
			var material := part.get_active_material(surface) as BaseMaterial3D
			if material != null and material.resource_name.begins_with(tinted):
				_tinted.append(material.duplicate())
				part.set_surface_override_material(surface, _tinted[-1])


func pose(shown: Shown, is_new: bool) -> void:
	var size := 1.75 * shown.scale / _rig.height
	var turned := Basis(Vector3.UP, PI if _rig.faces_back else 0.0).scaled(Vector3.ONE * size)
	if is_new:
		_clip = ""
		for material in _tinted:
			material.albedo_color = Looks.top(shown.looks)
	_play(shown, size, is_new)
	# The figure's hips are over the seat and 8 cm above it, and this one's are put where those would be.
	var hips: Variant = _rig.hips_in(_clip)
	var shift := Vector3.ZERO
	if hips != null:
		shift = Vector3.UP * shown.scale * (0.11 if shown.seat_height < 0.22 else 0.53) - turned * (hips as Vector3)
	var step := 1.0 if is_new else get_physics_process_delta_time() / SECONDS_TO_BLEND
	model.transform = Transform3D(turned, model.position.lerp(shift, minf(1, 2.5 * step)))
	transform = shown.transform


func _play(shown: Shown, size: float, is_new: bool) -> void:
	var clips := shown.wishes().map(_rig.clips.find).filter(func(found: String) -> bool: return found != "")
	if _player == null or clips.is_empty():
		return
	var clip: String = clips[0]
	var is_once := shown.animation in ONCE
	if clip != _clip or not (_player.is_playing() or is_once):
		_player.play(clip, 0.0 if is_new or clip == _clip else SECONDS_TO_BLEND)
		if is_new:
			_player.seek((1.0 if is_once else fmod(shown.phase + shown.looks * 0.37, 1)) * _player.current_animation_length, true)
		_clip = clip
	_player.speed_scale = shown.speed / (_rig.speed_of(clip) * size) if _rig.speed_of(clip) > 0 else 1.0
