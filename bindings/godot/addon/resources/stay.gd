@tool
@icon("../icons/stay.svg")
class_name TownsfolkStay
extends Resource
## One entry of a [TownsfolkResident]'s schedule. It sets out early enough to be on time.

## Such as "Mo-Sa 07:00-18:00". Empty is always.
@export var hours := ""
## Where.
@export var place: NodePath
## With no place: home, work, or a kind, for the nearest of it.
@export var kind := "home"
## Played there out of doors, such as hammer. If empty, it goes in at a door, or uses the place as it offers.
@export var animation := ""
## A game state that must be on, such as rain.
@export var only_when := ""
## A game state that must be off.
@export var unless := ""


func _entry(place_id: String) -> Dictionary:
	var entry := {at = place_id if place_id != "" else kind}
	var texts: Dictionary[String, String] = {"hours": hours, "when": only_when, "unless": unless}
	for key in texts:
		if texts[key] != "":
			entry[key] = texts[key]
	if animation != "":
		entry["do"] = [{"do": "play", "animation": animation}]
	return entry
