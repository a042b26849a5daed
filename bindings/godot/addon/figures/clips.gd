@tool
extends RefCounted
## Finds which of a character's clips shows each of our animations.

## For each, how the words of a fitting name may begin, the best first. Any other is looked for by its own name.
const GUESSES: Dictionary[String, String] = {
	idle = "idle stand default", walk = "walk run move", run = "run jog sprint", sit = "sit", talk = "talk speak",
	sit_talk = "sit+talk", sit_on_ground = "sit+floor sit+ground", dead = "death dead die", fall = "death fall knock",
	lie = "lie lying death", sleep = "sleep lie lying", wave = "wave greet cheer", argue = "argue angry talk",
	orate = "talk", kneel = "kneel crouch", help = "kneel crouch", mourn = "kneel crouch", pet_dog = "kneel crouch",
	cower = "cower crouch", hurt = "hurt crouch", pick_up = "pick", work = "work interact use", pay = "interact use",
	use_atm = "interact use", use_terminal = "interact use", hammer = "hammer fix chop", dance = "danc cheer",
}
## Words that say nothing of what a clip shows.
const PLAIN: Array[String] = ["loop", "idle", "cycle", "anim", "a", "1", "01", "chair", "armature", "mixamo", "com"]
const DIRECTIONS: Dictionary[String, String] = {
	down = "down south front s", up = "up north back n", left = "left west w", right = "right east side e",
}

var _names: PackedStringArray
var _table: Dictionary[String, String]
var _found: Dictionary[String, String] = {}


func _init(names: PackedStringArray, table: Dictionary[String, String]) -> void:
	_names = names
	_table = table


## Empty if there is none. `direction` is for 2D, and is a key of DIRECTIONS.
func find(animation: String, direction := "") -> String:
	var key := animation + " " + direction
	if not _found.has(key):
		var chosen: String = _table.get(animation, "")
		_found[key] = chosen if chosen in _names else _guess(GUESSES.get(animation, animation.replace("_", "+")) as String if chosen == "" else chosen.to_snake_case().replace("_", "+"), direction)
	return _found[key]


func faults(needed: Array[String], direction := "") -> PackedStringArray:
	var found := PackedStringArray()
	for animation in _table:
		if _table[animation] != "" and find(animation, direction) == "":
			found.append("has no clip \"%s\", which Clips names for %s" % [_table[animation], animation])
	for animation in needed:
		if not _table.has(animation) and find(animation) == "" and find(animation, direction) == "":
			found.append("has no clip that looks like %s; name one in Clips" % animation)
	return found


func _guess(choices: String, direction: String) -> String:
	var best := ""
	# A name may have one word that was not asked for.
	var least := 2.0
	var options := choices.split(" ")
	for rank in options.size():
		for clip in _names:
			var cost := _cost_of(clip, options[rank].split("+"), direction) + 0.1 * rank + 0.001 * clip.length()
			if cost < least:
				best = clip
				least = cost
	return best


static func _cost_of(clip: String, wanted: PackedStringArray, direction: String) -> float:
	var words := Array(clip.get_file().replace("|", "_").replace("-", "_").replace(".", "_").to_snake_case().split("_", false))
	for start in wanted:
		var index := words.find_custom(func(word: String) -> bool: return word.begins_with(start))
		if index < 0 or start == "":
			return INF
		words.remove_at(index)
	if direction != "":
		var index := words.find_custom(func(word: String) -> bool: return word in DIRECTIONS[direction].split(" "))
		if index < 0:
			return INF
		words.remove_at(index)
	return words.filter(func(word: String) -> bool: return word not in PLAIN).size() - 0.01 * words.count("idle")
