@tool
@icon("icons/character.svg")
class_name TownsfolkCharacter
extends CharacterBody3D
## One of the townspeople, moved by Godot's physics. The town says where it wants to go, and hears where it got.

const Members := preload("internal/members.gd")

## Its id in the town and in saves. If empty, it is the node's path.
@export var person_name := ""
## One of the content's roles, such as civilian, jogger or foot_officer.
@export var role := "civilian"
## In metres a second squared.
@export var gravity := 9.8

## Its handle in the API. It can change with a load.
var who := 0

var _id := ""
var _is_out := true


# For subclasses that call it.
func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _notification(what: int) -> void:
	Members.notify(self, what)


func _get_configuration_warnings() -> PackedStringArray:
	return Members.warnings_of(self)


func _join(world: TownsfolkWorld) -> void:
	var is_first := _id == "" or Engine.is_editor_hint()
	if is_first:
		_id = person_name if person_name != "" else Members.path_of(self)
	var before := who
	who = world.town.find_person(_id)
	if who == 0 and not is_first:
		who = _unnamed_self(world, before)
	if who != 0 and is_first and world._members.all().any(func(other: Node) -> bool:
			return other is TownsfolkCharacter and other != self and (other as TownsfolkCharacter).who == who):
		who = 0
		_id = ""
		world._warn(self, "Another character has the name \"%s\"." % person_name)
		return
	if who != 0:
		_go_to_body(world)
		return
	who = world.town.add_person({name = _id, role = role, location = global_position})
	if who == 0:
		world._warn(self, Tf.last_error())
	else:
		world.town.set_moved_by(who, Tf.MOVED_BY_HOST_CONTROLLER)


func _before_step(world: TownsfolkWorld) -> void:
	if _is_out and world.town.has_body(who) and world._is_in_bounds(self):
		world.town.report_bodies([{who = who, position = global_position, height = global_position.y}])


func _after_step(world: TownsfolkWorld) -> void:
	if world.town.has_body(who) != _is_out:
		_go_to_body(world)
	if not _is_out:
		return
	var body := world.body_of(who)
	var fall := 0.0 if is_on_floor() else velocity.y - gravity * get_physics_process_delta_time()
	velocity = body.velocity + Vector3.UP * fall
	global_basis = Basis.looking_at(body.facing)
	move_and_slide()


func _leave(world: TownsfolkWorld) -> void:
	if world.town.identity_of(who) != 0:
		world.town.remove_person(who)
	who = 0
	_id = ""


# Indoors, it is neither seen nor solid. The node's own layers are left as they are.
func _go_to_body(world: TownsfolkWorld) -> void:
	var body := world.body_of(who)
	_is_out = body != null
	visible = _is_out
	PhysicsServer3D.body_set_collision_layer(get_rid(), collision_layer if _is_out else 0)
	if _is_out:
		global_transform = Transform3D(Basis.looking_at(body.facing), body.position)
		velocity = Vector3.ZERO
		reset_physics_interpolation()


# A save of an earlier version has it under a name that was made up, with the handle that it is given at each start.
func _unnamed_self(world: TownsfolkWorld, handle: int) -> int:
	for body: Dictionary in world.town.bodies():
		var is_like: bool = body.moved_by == Tf.MOVED_BY_HOST_CONTROLLER and world.town.text_of(body.role) == role
		if is_like and body.id == handle and world.town.name_of(handle).begins_with("#"):
			return handle
	return 0
