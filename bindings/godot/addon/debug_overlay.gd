@tool
@icon("icons/debug.svg")
class_name TownsfolkDebugOverlay
extends CanvasLayer
## Draws routes and slots near the camera, in 2D or 3D. Click someone to read what it is doing, and why.
##
## It does nothing while it is hidden.

const Members := preload("internal/members.gd")
const View := preload("internal/view.gd")
const ROUTE := Color(0.2, 0.7, 1, 0.6)
const CHOSEN := Color(1, 0.85, 0.2)
const FREE := Color(0.3, 0.95, 0.4)
const TAKEN := Color(1, 0.4, 0.3)
const MOST_ROUTES := 100

## Whether it draws where people are going.
@export var shows_routes := true
## Whether it draws the slots of places: green if free, and red if taken.
@export var shows_slots := true
## From the camera.
@export_range(5, 500, 1, "suffix:m") var reach := 50.0

## The id of whoever is explained, or empty.
var chosen := ""

var _canvas := Control.new()
var _text := Label.new()
var _places: Array = []
var _wait := 0.0


func _init() -> void:
	var backing := StyleBoxFlat.new()
	backing.bg_color = Color(0, 0, 0, 0.75)
	backing.set_content_margin_all(8)
	_text.add_theme_stylebox_override(&"normal", backing)
	_text.add_theme_font_size_override(&"font_size", 12)
	_text.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_text.custom_minimum_size.x = 560
	var font := SystemFont.new()
	font.font_names = ["monospace", "Consolas", "Menlo"]
	_text.add_theme_font_override(&"font", font)
	_text.visible = false
	_canvas.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_canvas.draw.connect(_draw_all)
	add_child(_canvas, false, INTERNAL_MODE_BACK)
	add_child(_text, false, INTERNAL_MODE_BACK)


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if visible and click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		choose_at(click.position)


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


## Explains whoever is at a point of the screen, or nobody.
func choose_at(point: Vector2) -> void:
	var world := Members.home_of(self)
	chosen = ""
	_wait = 0
	var least := 40.0
	for body in world.bodies_near(View.eye(world), 4 * reach) if world != null and world.town != null else []:
		var near: TownsfolkBody = body
		var feet: Variant = View.on_screen(world, near.position)
		var head: Variant = View.on_screen(world, near.position + Vector3.UP * 1.7)
		if feet != null and head != null:
			var pixels := Geometry2D.get_closest_point_to_segment(point, feet as Vector2, head as Vector2).distance_to(point)
			if pixels < least:
				least = pixels
				chosen = world.town.name_of(near.who)


func _after_step(world: TownsfolkWorld) -> void:
	if not visible:
		return
	_canvas.queue_redraw()
	_wait -= get_physics_process_delta_time()
	if _wait > 0:
		return
	_wait = 0.5
	var eye := View.eye(world)
	_places = world.town.places().filter(func(place: Dictionary) -> bool:
		return TownsfolkWorld.in_space(place.at as Vector2, eye.y).distance_to(eye) < reach)
	_text.text = "" if chosen == "" else world._quietly(func() -> String: return world.town.explain_by_id(chosen).strip_edges())
	_text.visible = _text.text != ""
	_text.reset_size()
	_text.position = get_viewport().get_visible_rect().size - _text.size


func _draw_all() -> void:
	var world := Members.home_of(self)
	if world == null or world.town == null or Engine.is_editor_hint():
		return
	for body: TownsfolkBody in world.bodies_near(View.eye(world), reach).slice(0, MOST_ROUTES):
		var is_chosen := world.town.name_of(body.who) == chosen
		if shows_routes or is_chosen:
			_draw_route(world, body, CHOSEN if is_chosen else ROUTE)
	for place: Dictionary in _places if shows_slots else []:
		world._quietly(_draw_slots.bind(world, place.place))


func _draw_route(world: TownsfolkWorld, body: TownsfolkBody, colour: Color) -> void:
	var last := body.position
	_ring(world, last, colour)
	for corner: Vector2 in world.town.route_of(body.who).slice(0, 12):
		var next := TownsfolkWorld.at(world.town.nearest_ground(TownsfolkWorld.in_space(corner, last.y)))
		var from: Variant = View.on_screen(world, last)
		var to: Variant = View.on_screen(world, next)
		if from != null and to != null:
			_canvas.draw_line(from as Vector2, to as Vector2, colour, 3.0 if colour == CHOSEN else 1.5)
		last = next


func _draw_slots(world: TownsfolkWorld, place: int) -> void:
	var slots := world.town.slots_of(place)
	var users := world.town.users_of(place)
	for index in slots.size():
		_ring(world, TownsfolkWorld.at(slots[index].location as Dictionary), FREE if users[index] == 0 else TAKEN)


func _ring(world: TownsfolkWorld, point: Vector3, colour: Color) -> void:
	var at: Variant = View.on_screen(world, point)
	if at != null:
		_canvas.draw_circle(at as Vector2, 5, colour, false, 2)
