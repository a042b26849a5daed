@tool
extends RefCounted
## What is measured of one of the user's characters, so that it walks and sits rightly with no settings.

const Members := preload("../internal/members.gd")
const Clips := preload("clips.gd")
const SAMPLES := 48
## These end in a pose that is kept.
const ONCE: Array[String] = ["dead", "fall", "lie", "sleep"]

var clips: Clips
var faults := PackedStringArray()
## In the scene's own units.
var height := 1.75
## Whether its front is +z, as is usual in glTF.
var faces_back := true

## By clip: how fast the ground passes under a planted foot, and where the hips are.
var _speeds: Dictionary[String, float] = {}
var _hips: Dictionary[String, Vector3] = {}
var _seconds: Dictionary[String, float] = {}


static func first_of(root: Node, type: String) -> Node:
	var found := root.find_children("*", type, true, false)
	return null if found.is_empty() else found[0]


## An instance that the crowd alone moves and animates. Null unless its root is a Node3D.
static func instance_of(scene: PackedScene) -> Node3D:
	var model: Node = null if scene == null else scene.instantiate()
	if not model is Node3D:
		if model != null:
			model.free()
		return null
	model.add_to_group(Members.SHOWN)
	for node: Node in [model] + Array(model.find_children("*", "", true, false)):
		if node is AnimationTree:
			(node as AnimationTree).active = false
		elif node is RigidBody3D:
			(node as RigidBody3D).freeze = true
	return model


## The meshes that are seen. Whether the model itself is visible does not count.
static func parts_of(node: Node, is_root := true) -> Array[MeshInstance3D]:
	var parts: Array[MeshInstance3D] = []
	if not is_root and node.get(&"visible") == false:
		return parts
	if node is MeshInstance3D and (node as MeshInstance3D).mesh != null:
		parts.append(node)
	for child in node.get_children():
		parts.append_array(parts_of(child, false))
	return parts


static func skeleton_of(part: MeshInstance3D) -> Skeleton3D:
	return part.get_node_or_null(part.skeleton) as Skeleton3D if part.skin != null else null


static func bone_of(part: MeshInstance3D, bind: int) -> int:
	var named := skeleton_of(part).find_bone(part.skin.get_bind_name(bind))
	return named if named >= 0 else part.skin.get_bind_bone(bind)


static func is_tinted(material: BaseMaterial3D, tinted: PackedStringArray) -> bool:
	return material != null and Array(tinted).any(material.resource_name.begins_with)


static func pose(model: Node3D, clip: String, share: float) -> void:
	if clip != "":
		var player := first_of(model, "AnimationPlayer") as AnimationPlayer
		player.play(clip, 0)
		player.seek(minf(share, 0.9999) * player.get_animation(clip).length, true)


## `model` must be in the tree, and is left in any pose.
func _init(model: Node3D, table: Dictionary[String, String]) -> void:
	var player := first_of(model, "AnimationPlayer") as AnimationPlayer
	clips = Clips.new(PackedStringArray() if player == null else player.get_animation_list(), table)
	faults = clips.faults(["idle", "walk", "sit"])
	var skeleton := first_of(model, "Skeleton3D") as Skeleton3D
	var top := 0.0
	for part in parts_of(model):
		var to_global := part.global_transform
		var own := skeleton_of(part)
		if own != null and part.skin.get_bind_count() > 0:
			to_global = own.global_transform * own.get_bone_global_rest(bone_of(part, 0)) * part.skin.get_bind_pose(0)
		top = maxf(top, (model.global_transform.affine_inverse() * to_global * part.get_aabb()).end.y)
	if top == 0:
		faults.append("has no MeshInstance3D, so it is not seen from afar")
	height = top if top > 0 else height
	for clip in player.get_animation_list() if player != null else PackedStringArray():
		_seconds[clip] = player.get_animation(clip).length
	if player == null or skeleton == null:
		return
	for animation: String in ["run", "walk"]:
		if clips.find(animation) != "":
			_measure_gait(model, skeleton, clips.find(animation))
	for animation: String in ["sit", "sit_talk", "sit_on_ground"]:
		if clips.find(animation) != "":
			pose(model, clips.find(animation), 0.5)
			var hips := _bones(skeleton, ["hip", "pelvis"])
			if not hips.is_empty():
				_hips[clips.find(animation)] = _position_of(model, skeleton, hips[0])


## That of the first of the animations that has one; or empty.
func first_clip(animations: Array[String]) -> String:
	for animation in animations:
		if clips.find(animation) != "":
			return clips.find(animation)
	return ""


func seconds_of(clip: String) -> float:
	return maxf(_seconds.get(clip, 1.0) as float, 0.01)


## The metres of one cycle of its walk or its run, at a height of 1.75 m. They are guessed if it has no feet to measure.
func stride_of(gait: String) -> float:
	var clip := first_clip([gait, "walk"])
	return seconds_of(clip) * (_speeds[clip] * 1.75 / height if _speeds.has(clip) else 1.3 if clip == clips.find("walk") else 3.5)


## What makes it 1.75 m tall and face -z. Sitting, its hips are put where those of the built-in figure are.
func fit(clip: String, is_on_ground: bool) -> Transform3D:
	var turned := Basis(Vector3.UP, PI if faces_back else 0.0).scaled(Vector3.ONE * 1.75 / height)
	if not _hips.has(clip):
		return Transform3D(turned)
	return Transform3D(turned, Vector3.UP * (0.11 if is_on_ground else 0.53) - turned * _hips[clip])


func _measure_gait(model: Node3D, skeleton: Skeleton3D, clip: String) -> void:
	var feet := _bones(skeleton, ["foot", "ankle", "toe"])
	if feet.is_empty():
		return
	var track: Array[Vector3] = []
	for sample in SAMPLES + 1:
		pose(model, clip, float(sample) / SAMPLES)
		track.append(_position_of(model, skeleton, feet[0]))
	var steps := range(SAMPLES)
	steps.sort_custom(func(a: int, b: int) -> bool: return track[a].y + track[a + 1].y < track[b].y + track[b + 1].y)
	# Even in a run, a foot is down for a sixth of the time.
	var paces := steps.slice(0, 8).map(func(step: int) -> float: return track[step + 1].z - track[step].z)
	paces.sort()
	var pace: float = paces[4] * SAMPLES / seconds_of(clip)
	if absf(pace) > 0.1 * height:
		_speeds[clip] = absf(pace)
		faces_back = pace < 0


static func _position_of(model: Node3D, skeleton: Skeleton3D, bone: int) -> Vector3:
	return model.to_local(skeleton.to_global(skeleton.get_bone_global_pose(bone).origin))


## Those whose names have the first of the words that any has. A rig's controls do not count.
static func _bones(skeleton: Skeleton3D, words: Array[String]) -> Array:
	for word in words:
		var found := range(skeleton.get_bone_count()).filter(func(bone: int) -> bool:
			var name := skeleton.get_bone_name(bone).to_lower()
			return word in name and "ik" not in name and "control" not in name)
		if not found.is_empty():
			return found
	return []
