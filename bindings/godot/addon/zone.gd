class_name TownsfolkZone
extends Marker3D
## A circle of dangerous ground, for as long as the node is in the tree. It stays where it entered.

@export var type := "fire"
@export_range(0.1, 100, 0.1, "or_greater", "suffix:m") var radius := 3.0
@export var damage_per_second := 5.0
@export_range(0, 1) var artefact_chance := 0.0
@export var max_artefacts := 0
@export var layer := 0

var _id := ""


func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _join(world: TownsfolkWorld) -> void:
	_id = str(get_path())
	world.town.add_zone({
		id = _id, type = type, at = global_position, radius = radius, layer = layer,
		damage_per_second = damage_per_second, artefact_chance = artefact_chance, max_artefacts = max_artefacts,
	})


func _leave(world: TownsfolkWorld) -> void:
	world.town.remove_zone(_id)
