## Godot's NavigationServer2D with avoidance, on one thread. The benchmark runs it as:
##   godot --headless --fixed-fps 30 -s godot_peer.gd -- STARTS SECONDS
## Each line of STARTS has x, y, the middle of its pavement, the way along it, and a pace.
extends SceneTree

const HALF_WIDTH := 1.3
const TICK := 1.0 / 30.0

var _agents: Array[RID] = []
var _positions := PackedVector2Array()
var _middles := PackedVector2Array()
var _wanted := PackedVector2Array()
var _safe := PackedVector2Array()
var _ticks_left: int
var _ticks := 0
var _left_at := 0
var _microseconds := 0


func _initialize() -> void:
	ProjectSettings.set_setting("navigation/avoidance/thread_model/avoidance_use_multiple_threads", false)
	Engine.physics_ticks_per_second = 30
	var map := NavigationServer2D.map_create()
	NavigationServer2D.map_set_active(map, true)
	var arguments := OS.get_cmdline_user_args()
	for line: String in FileAccess.get_file_as_string(arguments[0]).split("\n", false):
		_add_agent(map, line.split_floats(" "))
	_safe.resize(_agents.size())
	_ticks_left = roundi(arguments[1].to_float() / TICK)


func _add_agent(map: RID, start: PackedFloat64Array) -> void:
	var agent := NavigationServer2D.agent_create()
	NavigationServer2D.agent_set_map(agent, map)
	NavigationServer2D.agent_set_avoidance_enabled(agent, true)
	NavigationServer2D.agent_set_radius(agent, 0.25)
	NavigationServer2D.agent_set_max_speed(agent, start[6])
	# The range and the count that DetourCrowd is given.
	NavigationServer2D.agent_set_neighbor_distance(agent, 1.5)
	NavigationServer2D.agent_set_max_neighbors(agent, 6)
	NavigationServer2D.agent_set_time_horizon_agents(agent, 1.0)
	NavigationServer2D.agent_set_avoidance_callback(agent, _on_safe_velocity.bind(_agents.size()))
	_agents.append(agent)
	_positions.append(Vector2(start[0], start[1]))
	_middles.append(Vector2(start[2], start[3]))
	_wanted.append(Vector2(start[4], start[5]) * start[6])


func _on_safe_velocity(velocity: Variant, index: int) -> void:
	_safe[index] = velocity


## What passes between two calls is the server's time. The first few ticks only take the agents in.
func _physics_process(_delta: float) -> bool:
	if _ticks > 2:
		_microseconds += Time.get_ticks_usec() - _left_at
	var progress := 0.0
	for index: int in _agents.size():
		var ahead := _wanted[index].normalized()
		var from_middle := _positions[index] + _safe[index] * TICK - _middles[index]
		var aside := clampf(ahead.orthogonal().dot(from_middle), -HALF_WIDTH, HALF_WIDTH)
		_positions[index] = _middles[index] + ahead * ahead.dot(from_middle) + ahead.orthogonal() * aside
		progress += ahead.dot(_safe[index])
		NavigationServer2D.agent_set_position(_agents[index], _positions[index])
		NavigationServer2D.agent_set_velocity(_agents[index], _wanted[index])
	_ticks += 1
	_left_at = Time.get_ticks_usec()
	if _ticks < _ticks_left + 3:
		return false
	print("measured ", 1000.0 * _microseconds / _ticks_left / _agents.size(), " ", progress / _agents.size())
	return true
