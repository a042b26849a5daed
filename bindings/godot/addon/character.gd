class_name TownsfolkCharacter
extends CharacterBody3D
## One of the townspeople, moved by Godot's physics. The town says where it wants to go, and hears where it got.

@export var person_name := ""
@export var role := "civilian"
@export var gravity := 9.8

## Its handle in the API.
var who := 0


func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _join(world: TownsfolkWorld) -> void:
	who = world.town.add_person({name = person_name, role = role, location = global_position})
	if who != 0:
		world.town.set_moved_by(who, Tf.MOVED_BY_HOST_CONTROLLER)


func _before_step(world: TownsfolkWorld) -> void:
	if world.town.has_body(who):
		world.town.report_bodies([{who = who, position = global_position, height = global_position.y}])


func _after_step(world: TownsfolkWorld) -> void:
	visible = world.town.has_body(who)
	if not visible:
		return
	var body := world.town.body_of(who)
	var fall := 0.0 if is_on_floor() else velocity.y - gravity * get_physics_process_delta_time()
	velocity = TownsfolkWorld.in_space(body.velocity, fall)
	global_basis = Basis.looking_at(TownsfolkWorld.in_space(body.facing))
	move_and_slide()


func _leave(world: TownsfolkWorld) -> void:
	if world.town.identity_of(who) != 0:
		world.town.remove_person(who)
