shader_type spatial;

varying vec3 colour;

void vertex() {
	vec3 of_role = 0.5 + 0.4 * cos(INSTANCE_CUSTOM.x * 2.4 + vec3(0.0, 2.1, 4.2));
	bool is_face = VERTEX.y > 0.55 && VERTEX.z < 0.0;
	colour = is_face ? vec3(0.95, 0.8, 0.65) : of_role;
	VERTEX.y += 0.85 + 0.025 * INSTANCE_CUSTOM.z * sin(TIME * 11.0 + INSTANCE_CUSTOM.w);
}

void fragment() {
	ALBEDO = colour;
}
