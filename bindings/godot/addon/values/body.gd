@tool
class_name TownsfolkBody
extends RefCounted
## What to draw for one person, at one moment. See [method TownsfolkWorld.body_of].

## Its handle in the API.
var who: int
## Of its feet, in metres. In 2D, see [method TownsfolkWorld2D.in_pixels].
var position: Vector3
## In metres a second.
var velocity: Vector3
## A unit vector.
var facing: Vector3
## Such as civilian, dog or player.
var role: String
## What it is doing, such as buy.
var activity: String
## What the whole body plays: idle, walk, run, sit and so on.
var animation: String
## What the hands play on top, or empty.
var gesture: String
## The item in its hands, or empty.
var carried: String
## Whom it looks at, or 0.
var gaze: int


func _init(town: TfWorld, given: Dictionary) -> void:
	who = given.id
	position = TownsfolkWorld.in_space(given.position as Vector2, given.height as float)
	velocity = TownsfolkWorld.in_space(given.velocity as Vector2)
	facing = TownsfolkWorld.in_space(given.facing as Vector2)
	role = town.text_of(given.role)
	activity = town.text_of(given.activity)
	animation = town.text_of(given.animation)
	gesture = town.text_of(given.gesture)
	carried = town.text_of(given.carried)
	gaze = given.gaze_high << 32 | given.gaze_low
