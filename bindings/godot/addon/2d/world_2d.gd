@tool
@icon("../icons/world_2d.svg")
class_name TownsfolkWorld2D
extends Node2D
## Runs a town on your [NavigationRegion2D]s or [TileMapLayer]s. Add a [TownsfolkCrowd2D] to see its people.
##
## The 2D nodes are in pixels. [member world] and [member town] are in metres, with north up the screen.

## The town has been made, and [member town] can be used.
signal started
## A save has been loaded, and the nodes have found their people and places in it.
signal loaded
## Every event.
signal event_raised(event: TownsfolkEvent)
## Someone has begun a line, which is to be shown for so long.
signal spoke(who: int, text: String, seconds: float)

## A person is about half a metre wide, and walks 1.3 m a second. One tile to a metre usually suits.
@export_range(1, 512, 1, "or_greater") var pixels_per_metre := 32.0
## The regions and tile layers to walk on, or nodes that have them below. If this is empty, it is all the scene's
## regions, or else its tile layers. People keep to the tiles' navigation polygons, if there are any, and go round
## static colliders.
@export var ground: Array[Node] = []
## Tile layers whose every tile is in the way, though it has no collider.
@export var walls: Array[TileMapLayer] = []
## The setting, the language, and your own lines and jobs.
@export var content: TownsfolkContent
## Out at the busiest hour; -1 suits the level's size.
@export var people := -1
## The same seed gives the same town.
@export var random_seed := 1
## Of the town clock, on a Monday.
@export_range(0, 24) var start_hour := 12.0
## The seconds that a day of the town clock takes.
@export var day_length := 86400.0
## How many threads a step may use. The town is the same with any number.
@export_range(1, 16) var threads := 1

## The same town in metres, with its other signals, its typed calls and its saves.
var world := TownsfolkWorld.new()
## The whole API. It is null before the start, and if the world could not be made.
var town: TfWorld:
	get:
		return world.town


func _init() -> void:
	world.name = &"In3D"
	add_child(world, false, INTERNAL_MODE_BACK)
	world.started.connect(started.emit)
	world.loaded.connect(loaded.emit)
	world.spoke.connect(spoke.emit)


# Every event is converted while anything listens, which costs as much as the step.
func _physics_process(_delta: float) -> void:
	if event_raised.has_connections() and not world.event_raised.is_connected(_pass_on):
		world.event_raised.connect(_pass_on)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		add_to_group(TownsfolkNode2D.GROUP)


func _get_configuration_warnings() -> PackedStringArray:
	return world._get_configuration_warnings()


## From a global position to the town's space.
func in_metres(pixel: Vector2) -> Vector3:
	return Vector3(pixel.x, 0, pixel.y) / pixels_per_metre


## From the town's space to a global position.
func in_pixels(point: Vector3) -> Vector2:
	return Vector2(point.x, point.z) * pixels_per_metre


## In pixels. Null for someone who is indoors or gone.
func position_of(who: int) -> Variant:
	var body := world.body_of(who)
	if body == null:
		return null
	return in_pixels(body.position)


func _pass_on(event: TownsfolkEvent) -> void:
	event_raised.emit(event)


func _sync() -> void:
	TownsfolkNode2D._copy_exports(self, world)
