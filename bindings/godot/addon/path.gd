class_name TownsfolkPath
extends Path3D
## A pavement along the curve. It counts only if it is there when the world starts.

@export_range(0.5, 20, 0.1, "suffix:m") var width := 2.5
@export_enum("Pavement", "Crossing", "Steps") var kind := 0
@export var has_signals := false
## Keeps a bridge apart from the street under it.
@export var layer := 0
## People walk at the curve's height. Otherwise the path is flat, at 0.
@export var has_heights := false


func _ready() -> void:
	TownsfolkWorld.enlist(self)


func _add_to_level(level: TfLevel) -> void:
	var points := global_transform * curve.tessellate(3, 8) if curve != null else PackedVector3Array()
	var heights := PackedFloat32Array()
	if has_heights:
		for point in points:
			heights.append(point.y)
	level.add_path({
		points = points, heights = heights, width = width, kind = kind, signals = has_signals, layer = layer,
	})
