@tool
@icon("../icons/job.svg")
class_name TownsfolkJob
extends Resource
## A kind of work. With a name alone, it is the content's job of that name, such as shopkeeper.

## Such as baker.
@export var name := ""
## The kinds of place where it is done, such as shop or work.
@export var places: PackedStringArray = []
## When, such as "Mo-Fr 09:00-17:00".
@export var shifts := "Mo-Fr 09:00-17:00"
## How many made-up people do it at each such place. At 0, only the residents that you give it to.
@export_range(0, 20) var posts := 0
## One of the content's roles, which is played out of doors, such as vendor or foot_officer. If empty, it is done indoors.
@export var role := ""


# Gives the fault, if any.
func _add_to(content: TfContent) -> String:
	if places.is_empty():
		return ""
	var job := {at = places, shifts = shifts, perPlace = posts, weight = 0}
	if role != "":
		job.role = role
	return "" if content.add(JSON.stringify({jobs = {name: job}}), "the job " + name) == OK else Tf.last_error()
