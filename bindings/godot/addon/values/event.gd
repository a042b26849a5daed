@tool
class_name TownsfolkEvent
extends RefCounted
## One thing that has happened. See [signal TownsfolkWorld.event_raised].

## What happened, and so which other fields are set.
var kind: Tf.EventKind
## In seconds since the world began.
var time: float
## To whom it happened, or 0.
var who: int
## The second person in it, or 0.
var other: int
## The place that is used, or whose door is; or 0.
var place: int
## The activity, or a spoken line's category.
var activity: String
## The item, line, event, incident, type of damage, deed or plan.
var name: String
## The spoken line, or the zone's id.
var text: String
## Seconds of speech, damage, or gain or face.
var amount: float
## How an activity ended, the number of a slot, or the kind of a standing event.
var detail: int
## For a standing event, the number of witnesses.
var count: int
## A ticket, an artefact, a plan or a conversation.
var id: int
## Where an incident was seen, where an artefact lies, or where a link leads.
var position: Vector3


func _init(given: Dictionary) -> void:
	kind = given.kind
	time = given.time
	who = given.who
	other = given.other
	place = given.place
	activity = given.activity
	name = given.name
	text = given.text
	amount = given.amount
	detail = given.detail
	count = given.count
	id = given.id
	position = TownsfolkWorld.at(given.location as Dictionary)
