class_name TownsfolkObstacle
extends Node3D
## A box that people walk round. It follows the node, whose origin is the middle of its foot.

## Along the node's x and z.
@export var size := Vector2.ONE
@export var blocks_sight := false
@export var layer := 0

var _placed := {}


func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _before_step(world: TownsfolkWorld) -> void:
	var outline := PackedVector3Array()
	for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]:
		outline.append(global_transform * Vector3(corner.x * size.x / 2, 0, corner.y * size.y / 2))
	var definition := {
		id = _placed.get("id", str(get_path())), outline = outline, height = global_position.y,
		layer = layer, blocks_sight = blocks_sight,
	}
	if definition != _placed:
		_placed = definition
		world.town.set_obstacle(definition)


func _leave(world: TownsfolkWorld) -> void:
	if not _placed.is_empty():
		world.town.remove_obstacle(_placed.id)
	_placed = {}
