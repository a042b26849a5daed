@tool
extends RefCounted
## One of those whom TfFigures has found to be close.

const Poses := preload("poses.gd")
const FLOATS := 22
const SPEED := 18
const KEY := 21

var who := 0
var transform := Transform3D()
## Against 1.75 m.
var scale := 1.0
var looks := 0
var is_female := false
var is_dog := false
## The share of a stride that it has gone, while it has no pose.
var phase := 0.0
## In metres a second.
var speed := 0.0
## It changes whenever another clip may be due.
var key := 0.0
var seat_height := 0.0
var animation := ""
## With a line up, and no other, it is talk.
var gesture := ""

var _wishes: Dictionary[String, Array] = {}


func read(town: TfWorld, person: int, floats: PackedFloat32Array, row: int) -> void:
	var it := floats.slice(row * FLOATS, (row + 1) * FLOATS)
	who = person
	scale = it[5]
	transform = Transform3D(Vector3(it[0], 0, it[8]) / scale, Vector3.UP, Vector3(it[2], 0, it[10]) / scale, Vector3(it[3], it[7], it[11]))
	is_dog = int(it[12]) & 31 == Poses.DOG
	is_female = it[12] >= 1024
	phase = it[13]
	looks = int(it[15])
	animation = town.text_of(int(it[16]))
	gesture = town.text_of(int(it[17])) if it[17] != 0 else "talk" if it[20] != 0 else ""
	speed = it[SPEED]
	seat_height = it[19]
	key = it[KEY]


## The animations that would show it, the best first.
func wishes() -> Array[String]:
	if speed > 0.4 or (speed > 0.1 and animation in ["idle", "walk", "run"]):
		if speed > 2.2:
			return ["run", "walk"]
		return ["walk"]
	if animation == "sit" and seat_height >= 0.225:
		return ["sit_" + gesture, "sit", "idle"]
	var wanted := "sit_on_ground" if animation == "sit" else gesture if animation in ["idle", "walk"] and gesture != "" else animation
	if not _wishes.has(wanted):
		_wishes[wanted] = Poses.wishes_for("idle" if wanted == "walk" else wanted)
	return _wishes[wanted]
