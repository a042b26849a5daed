@tool
@icon("icons/bubbles.svg")
class_name TownsfolkBubbles
extends CanvasLayer
## Shows what people say over their heads, in 2D or 3D.

const Members := preload("internal/members.gd")
const View := preload("internal/view.gd")
## In pixels.
const WIDEST := 240.0

## From the player, or with none from the camera.
@export_range(1, 200, 1, "suffix:m") var earshot := 20.0
## The most that are up at once. The nearest are shown.
@export_range(1, 30) var most := 5
## For its [PanelContainer]s and [Label]s. If empty, they are dark on white.
@export var theme: Theme

# By people's handles: each one's panel, and the seconds that it has left.
var _panels: Dictionary[int, PanelContainer] = {}
var _seconds: Dictionary[int, float] = {}


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


func _join(world: TownsfolkWorld) -> void:
	for who: int in _panels.keys():
		_take_down(who)
	if not world.spoke.is_connected(_put_up):
		world.spoke.connect(_put_up)


func _leave(world: TownsfolkWorld) -> void:
	world.spoke.disconnect(_put_up)


func _after_step(world: TownsfolkWorld) -> void:
	var heads: Dictionary[int, Vector3] = {}
	for who: int in _panels.keys():
		_seconds[who] -= get_physics_process_delta_time()
		var body := world.body_of(who)
		if _seconds[who] <= 0 or body == null:
			_take_down(who)
		else:
			heads[who] = body.position + Vector3.UP * (1.5 if body.animation == "sit" else 1.9)
	var ear := _ear(world)
	var speakers := heads.keys()
	speakers.sort_custom(func(a: int, b: int) -> bool: return heads[a].distance_to(ear) < heads[b].distance_to(ear))
	var taken: Array[Rect2] = []
	for who: int in speakers:
		var at: Variant = View.on_screen(world, heads[who])
		_panels[who].visible = at != null and taken.size() < most and get_viewport().get_visible_rect().has_point(at as Vector2)
		if _panels[who].visible:
			taken.append(_place(_panels[who], at as Vector2, taken))


# Over the head and on the screen; above any that it would hide.
func _place(panel: PanelContainer, head: Vector2, taken: Array[Rect2]) -> Rect2:
	panel.reset_size()
	var rect := Rect2(head - panel.size * Vector2(0.5, 1), panel.size)
	rect.position.x = clampf(rect.position.x, 0, get_viewport().get_visible_rect().size.x - rect.size.x)
	for attempt in taken.size():
		for other in taken:
			if other.intersects(rect):
				rect.position.y = other.position.y - rect.size.y - 2
	panel.position = rect.position
	return rect


func _ear(world: TownsfolkWorld) -> Vector3:
	var player := View.player_of(world)
	return View.eye(world) if player == null else player.global_position


func _put_up(who: int, text: String, seconds: float) -> void:
	var world := Members.home_of(self)
	_take_down(who)
	var body := world.body_of(who)
	if body == null or body.position.distance_to(_ear(world)) > earshot:
		return
	var label := Label.new()
	label.text = text
	label.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	var panel := PanelContainer.new()
	panel.theme = theme if theme != null else preload("bubble_theme.tres")
	panel.mouse_filter = Control.MOUSE_FILTER_IGNORE
	panel.visible = false
	panel.add_child(label)
	add_child(panel)
	if label.get_minimum_size().x > WIDEST:
		label.custom_minimum_size.x = WIDEST
		label.size.x = WIDEST
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_panels[who] = panel
	_seconds[who] = seconds


func _take_down(who: int) -> void:
	if _panels.has(who):
		_panels[who].queue_free()
		_panels.erase(who)
		_seconds.erase(who)
