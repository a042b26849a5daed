@tool
extends Node2D
## Plays one of the user's 2D characters as someone of the crowd.

const Members := preload("../internal/members.gd")
const Clips := preload("clips.gd")
const Shown := preload("shown.gd")
## In metres a second: the pace that a clip is taken to be drawn for.
const WALK := 1.3
const RUN := 3.5

var model: Node2D
var clips: Clips

var _sprite: AnimatedSprite2D
var _player: AnimationPlayer


func _init(own: Node2D, table: Dictionary[String, String]) -> void:
	model = own
	add_to_group(Members.SHOWN)
	add_child(model)
	for tree: AnimationTree in find_children("*", "AnimationTree", true, false):
		tree.active = false
	for node in find_children("*", "AnimatedSprite2D", true, false):
		if _sprite == null and (node as AnimatedSprite2D).sprite_frames != null:
			_sprite = node
	for node in find_children("*", "AnimationPlayer", true, false):
		_player = node if _player == null else _player
	var names := PackedStringArray()
	if _player != null:
		names = _player.get_animation_list()
	if _sprite != null and Clips.new(names, table).faults(["walk"], "down").size() > 0:
		_player = null
		names = _sprite.sprite_frames.get_animation_names()
	clips = Clips.new(names, table)


func pose(shown: Shown, _is_new: bool) -> void:
	var front := -shown.transform.basis.z
	var direction := ("right" if front.x > 0 else "left") if absf(front.x) > absf(front.z) else "down" if front.z > 0 else "up"
	for wish in shown.wishes():
		# Art that faces one way is taken to face right.
		for way: String in [direction, "right" if direction == "left" else "", ""]:
			if clips.find(wish, way) != "":
				scale.x = -1.0 if way != direction and front.x < -0.1 else 1.0
				_play(clips.find(wish, way), shown.speed / WALK if wish == "walk" else shown.speed / RUN if wish == "run" else 1.0)
				return


func _play(clip: String, speed: float) -> void:
	if _player != null:
		_player.speed_scale = speed
		if _player.current_animation != clip:
			_player.play(clip)
	else:
		_sprite.speed_scale = speed
		if _sprite.animation != clip or not _sprite.is_playing():
			_sprite.play(clip)
