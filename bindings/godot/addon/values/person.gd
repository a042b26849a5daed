@tool
class_name TownsfolkPerson
extends RefCounted
## What lasts of someone, with a body or without. See [method TownsfolkWorld.person].

## What the API knows it by.
var id: String
## What others call it.
var name: String
## In years.
var age: int
## Female or male.
var sex: Tf.Sex
## Any number, the same for good: pick a model by it.
var looks: int
## The id of its home, or empty.
var home: String
## The id of its workplace, or empty.
var work: String
## Its job, or empty.
var job: String


func _init(given: Dictionary) -> void:
	id = given.id
	name = given.name
	age = given.age
	sex = given.sex
	looks = given.looks
	home = given.home
	work = given.work
	job = given.job
