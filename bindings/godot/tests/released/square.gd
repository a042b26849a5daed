extends Node3D
## The arrow keys move the player, and the space bar sets off a blast.

const WALKING_SPEED := 3.0
const EARSHOT := 15.0

var _bubbles := {}

@onready var _world: TownsfolkWorld = $Town
@onready var _player: Node3D = $Town/Hero


func _process(delta: float) -> void:
	var keys := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	if keys != Vector2.ZERO:
		var way := Vector3(keys.x, 0, keys.y)
		_player.position += way * WALKING_SPEED * delta
		_player.basis = Basis.looking_at(way)
	if Input.is_action_just_pressed("ui_select"):
		_world.town.report_blast(_player.global_position)
	for bubble: Label3D in _bubbles:
		var speaker: Variant = _world.position_of(_bubbles[bubble])
		bubble.visible = speaker != null and _player.position.distance_to(speaker) < EARSHOT
		if bubble.visible:
			bubble.position = speaker + Vector3(0, 2.3, 0)


func _on_spoke(who: int, text: String, seconds: float) -> void:
	var bubble := Label3D.new()
	bubble.text = text
	bubble.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	bubble.pixel_size = 0.018
	bubble.no_depth_test = true
	add_child(bubble)
	_bubbles[bubble] = who
	await get_tree().create_timer(seconds).timeout
	_bubbles.erase(bubble)
	bubble.queue_free()
