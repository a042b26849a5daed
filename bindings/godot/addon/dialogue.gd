@tool
@icon("icons/dialogue.svg")
class_name TownsfolkDialogue
extends CanvasLayer
## Lets the player stop the nearest person to talk, in 2D or 3D. Connect [signal started] to your dialogue system, and
## call [method end] when that is done.
##
## While nothing is connected, it shows who the person is and what it has heard.

## Someone is held, and faces the player. [param knowledge] is all that it knows: its name, job, day, people and stories.
signal started(who: int, knowledge: Dictionary)
## The talk is over: by [method end], or because the person is in danger or the player has walked off.
signal ended(who: int)

const Members := preload("internal/members.gd")
const View := preload("internal/view.gd")

## The input action that starts a talk. If empty, only [method start] does.
@export var action := &"ui_accept"
## How near the person must be.
@export_range(0.5, 20, 0.1, "suffix:m") var reach := 2.5

## The handle of whoever is being talked to, or 0.
var partner := 0

var _panel: PanelContainer


func _unhandled_input(event: InputEvent) -> void:
	if Engine.is_editor_hint() or not InputMap.has_action(action) or not event.is_action_pressed(action):
		return
	if _panel != null:
		end()
	elif partner != 0 or not start():
		return
	get_viewport().set_input_as_handled()


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


## Holds someone, or with 0 the nearest who will stop. False if nobody does.
func start(who := 0) -> bool:
	var world := Members.home_of(self)
	var player := View.player_of(world) if world != null and world.town != null else null
	if player == null:
		return false
	end()
	var near := world.bodies_near(player.global_position, reach, player.layer).filter(func(body: TownsfolkBody) -> bool:
		return body.role not in ["player", "dog"] and absf(body.position.y - player.global_position.y) < 2)
	for one: int in [who] if who != 0 else near.map(func(body: TownsfolkBody) -> int: return body.who):
		if world._quietly(func() -> int: return world.town.start_dialogue(one, player.who)) != OK:
			continue
		partner = one
		world.happened.connect(_hear)
		var knowledge: Dictionary = JSON.parse_string(world.town.knowledge_of(world.town.name_of(one)))
		if not started.has_connections():
			_show(knowledge)
		started.emit(one, knowledge)
		return true
	return false


## Lets the person go on with its day.
func end() -> void:
	if partner == 0:
		return
	var world := Members.home_of(self)
	var who := partner
	partner = 0
	world.happened.disconnect(_hear)
	world._quietly(func() -> void: world.town.end_dialogue(who))
	if _panel != null:
		_panel.queue_free()
		_panel = null
	ended.emit(who)


func _join(world: TownsfolkWorld) -> void:
	end()
	if not Engine.is_editor_hint() and action != &"" and not InputMap.has_action(action):
		world._warn(self, "The project has no input action \"%s\"." % action)


func _after_step(world: TownsfolkWorld) -> void:
	if partner == 0:
		return
	var body := world.body_of(partner)
	var player := View.player_of(world)
	if body == null or player == null or body.position.distance_to(player.global_position) > reach + 3:
		end()


func _leave(_world: TownsfolkWorld) -> void:
	end()


func _hear(event: Dictionary) -> void:
	if event.kind == Tf.EVENT_KIND_RAISED and event.name == "dialogue_ended" and event.who == partner:
		end()


func _show(knowledge: Dictionary) -> void:
	var rows: Array[String] = ["%s, %d" % [knowledge.name, knowledge.age] if knowledge.get("age") else str(knowledge.name)]
	if knowledge.job:
		rows[0] += ", " + str(knowledge.job).replace("_", " ")
	if knowledge.going:
		rows.append("On the way to: %s" % (knowledge.going.name if knowledge.going.name else knowledge.going.kind))
	for story: Dictionary in (knowledge.stories as Array).slice(0, 2):
		rows.append("“%s”" % story.text)
	var label := Label.new()
	label.text = "\n".join(rows)
	_panel = PanelContainer.new()
	_panel.theme = preload("bubble_theme.tres")
	_panel.add_child(label)
	add_child(_panel)
	_panel.set_anchors_and_offsets_preset(Control.PRESET_CENTER_BOTTOM, Control.PRESET_MODE_MINSIZE, 40)
