@tool
extends RefCounted
## The built-in figure's poses, in metres and radians. What a pose leaves out is as in standing.
##
## body: the hips' height, the lean, the tilt of the whole, and the head's nod.
## feet: how far forward and up the left is, and the right.
## arms: the left's shoulder and elbow, and the right's.
## swing: how far out the arm is held, how far it swings and how fast; and 0 for the right, 1 for that sideways, 2 for both.

const DOG := 31
const STANDING := {body = Vector4(0.877, 0, 0, 0), feet = Vector4.ZERO, arms = Vector4(0, 0.15, 0, 0.15), swing = Vector4.ZERO}
const POSES: Array[Dictionary] = [
	{names = "idle walk run stand"},
	{names = "* work use_atm use_terminal pay tend_stall browse", body = Vector4(0.87, 0.08, 0, 0.25), arms = Vector4(0.2, 0.9, 0.5, 1), swing = Vector4(0, 0.2, 3, 0)},
	{names = "sit", body = Vector4(0.53, 0, 0, 0), feet = Vector4(0.44, 0, 0.4, 0), arms = Vector4(0.25, 0.9, 0.25, 0.9)},
	{names = "sit_on_ground", body = Vector4(0.11, 0.2, 0, 0), feet = Vector4(0.55, 0, 0.6, 0), arms = Vector4(0.9, 0.5, 0.9, 0.5)},
	{names = "sleep lie dead fall", body = Vector4(0.877, 0, PI / 2, 0), swing = Vector4(0.15, 0, 0, 2)},
	{names = "talk orate sing show_wares comfort", arms = Vector4(0.1, 1, 0.2, 1.3), swing = Vector4(0.15, 0.35, 4, 2)},
	{names = "argue jeer", body = Vector4(0.87, 0.15, 0, -0.1), arms = Vector4(0.4, 1.2, 0.8, 1.3), swing = Vector4(0.2, 0.5, 8, 2)},
	{names = "wave", arms = Vector4(0, 0.15, 0.3, 0.5), swing = Vector4(2.4, 0.3, 9, 1)},
	{names = "point", arms = Vector4(0, 0.15, 1.5, 0.05)},
	{names = "check_phone read", body = Vector4(0.877, 0.03, 0, 0.45), arms = Vector4(0.1, 1.3, 0.2, 1.7), swing = Vector4(-0.2, 0.03, 5, 0)},
	{names = "think smoke", arms = Vector4(0.2, 1.3, 0.6, 2.2), swing = Vector4(-0.15, 0.25, 0.9, 0)},
	{names = "look_around watch stare glare snub wary", arms = Vector4(-0.3, 0.4, -0.3, 0.4)},
	{names = "nod", body = Vector4(0.877, 0.03, 0, 0.35)},
	{names = "bow peer", body = Vector4(0.87, 0.6, 0, 0.2), arms = Vector4(0.4, 0.2, 0.4, 0.2)},
	{names = "kneel help mourn pet_dog get_up", body = Vector4(0.47, 0.45, 0, 0.3), feet = Vector4(0.33, 0, -0.35, 0), arms = Vector4(0.6, 0.7, 0.9, 0.3), swing = Vector4(0, 0.15, 3, 0)},
	{names = "cower hurt shield", body = Vector4(0.45, 0.8, 0, 0.4), feet = Vector4(0.15, 0, 0.1, 0), arms = Vector4(1.9, 2, 1.9, 2)},
	{names = "hands_up stretch", arms = Vector4(0.3, 0.3, 0.3, 0.3), swing = Vector4(2.5, 0.05, 2, 2)},
	{names = "hammer work_bellows draw_water", body = Vector4(0.86, 0.25, 0, 0.3), arms = Vector4(0.6, 0.7, 0.9, 1), swing = Vector4(0, 0.8, 7, 0)},
	{names = "hoe lift unload pick_up scatter", body = Vector4(0.8, 0.6, 0, 0.2), feet = Vector4(0.2, 0, -0.1, 0), arms = Vector4(0.9, 0.5, 0.9, 0.5), swing = Vector4(0, 0.45, 3, 2)},
	{names = "dance juggle play_ball leap chase wrestle", body = Vector4(0.83, 0.05, 0, 0), arms = Vector4(0.7, 1.3, 0.7, 1.3), swing = Vector4(0.5, 0.7, 7, 2)},
	{names = "warm_hands", body = Vector4(0.87, 0.15, 0, 0.2), arms = Vector4(0.9, 0.6, 0.9, 0.6), swing = Vector4(-0.15, 0.06, 4, 2)},
	{names = "climb", arms = Vector4(2.3, 0.6, 2.3, 0.6), swing = Vector4(0, 0.6, 6, 2)},
]


## By the names of animations.
static func numbers() -> Dictionary[String, int]:
	var found: Dictionary[String, int] = {dog = DOG}
	for number in POSES.size():
		var names: String = POSES[number].names
		for animation in names.split(" "):
			found[animation] = number
	return found


## An animation, those that share its pose, and standing.
static func wishes_for(animation: String) -> Array[String]:
	var found: Array[String] = [animation]
	var like := POSES.filter(func(pose: Dictionary) -> bool: return " %s " % animation in " %s " % pose.names)
	var names: String = (POSES[1] if like.is_empty() else like[0]).names
	found.append_array(Array(names.trim_prefix("* ").split(" ")))
	found.append_array(["sit", "idle"] if animation == "sit_on_ground" else ["idle"])
	return found


## The same for each pose, and then for the walk and the run.
static func wishes_by_number() -> Array[Array]:
	var found: Array[Array] = []
	for number in DOG + 1:
		var names: String = POSES[number if number < POSES.size() else 0].names
		found.append(wishes_for(names.trim_prefix("* ").get_slice(" ", 0)))
	found.append_array([["walk"] as Array[String], ["run", "walk"] as Array[String]])
	return found


static func for_shader() -> PackedVector4Array:
	var rows := PackedVector4Array()
	for pose in POSES:
		for key: StringName in STANDING:
			rows.append(pose.get(key, STANDING[key]) as Vector4)
	rows.resize(4 * (DOG + 1))
	return rows
