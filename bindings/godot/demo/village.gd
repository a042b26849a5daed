extends Node3D
## A player who walks, talks and makes trouble. Everything else is in the scene, and has no script.

const SPEED := 3.0
const ARMS_REACH := 2.5
const KEYS := "Arrows: walk    Space: talk    G: give    T: steal    H: hit    B: blast    N: an hour on    Tab: routes, and click anyone"

var _camera_offset := Vector3.ZERO
var _wait := 0.0

@onready var _world: TownsfolkWorld = $Town
@onready var _hero: TownsfolkPlayer = $Hero
@onready var _camera: Camera3D = $Camera
@onready var _overlay: TownsfolkDebugOverlay = $Town/DebugOverlay
@onready var _status: Label = $Screen/Status


func _ready() -> void:
	_camera_offset = _camera.position - _hero.position


func _physics_process(delta: float) -> void:
	var keys := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	if keys != Vector2.ZERO:
		var way := Vector3(keys.x, 0, keys.y)
		_hero.position = TownsfolkWorld.at(_world.town.nearest_ground(_hero.position + way * SPEED * delta))
		_hero.basis = Basis.looking_at(way)
	_camera.position = _camera.position.lerp(_hero.position + _camera_offset, 5 * delta)
	_wait -= delta
	if _wait <= 0:
		_wait = 1
		_show_status()


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	var town := _world.town
	var other := _nearest_other()
	match (event as InputEventKey).keycode:
		KEY_G when other != 0: town.report_deed("gift", other, _hero.who)
		KEY_T when other != 0: town.report_deed("theft", other, _hero.who)
		KEY_H when other != 0: town.set_hurt_by(other, _hero.who)
		KEY_B: town.report_blast_by(_hero.who, _hero.position)
		KEY_N: town.skip(1, false)
		KEY_TAB: _overlay.visible = not _overlay.visible


func _nearest_other() -> int:
	for body in _world.bodies_near(_hero.position, ARMS_REACH):
		if body.role not in ["player", "dog"]:
			return body.who
	return 0


func _show_status() -> void:
	var renown := _world.town.reputation_of(_hero.player_id, "", "")
	var seconds: int = _world.town.clock().town_time
	_status.text = "%s\n%s    Known by %d, blamed by %d\n%s" % [
		KEYS, Time.get_time_string_from_unix_time(seconds).left(5), renown.known_by, renown.blamed_by, renown.reasons]
