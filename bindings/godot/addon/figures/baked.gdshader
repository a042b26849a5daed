// Plays one surface of a user's character from the bones that baker.gd has stored. INSTANCE_CUSTOM is as TfFigures writes it.
shader_type spatial;

// A row for each frame, and in it three texels for each bone.
uniform highp sampler2D bones : filter_nearest;
// For each pose, and then the walk and the run: its first row, its frames, its seconds, and 1 if it ends in a pose that is kept.
uniform vec4 clips[34];
uniform int first_bone;
uniform vec4 tops[8];
uniform bool is_tinted;
uniform vec4 albedo : source_color;
uniform sampler2D albedo_texture : source_color, hint_default_white;
uniform float roughness;
uniform float metallic;
uniform float least_alpha;

varying vec3 colour;

// The three rows of a vertex's transform, as columns.
mat4 skin_in(int row, vec4 numbers, vec4 weights) {
	mat4 sum = mat4(vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));
	for (int each = 0; each < 4; each++) {
		if (weights[each] == 0.0) continue;
		int x = 3 * (first_bone + int(numbers[each] + 0.5));
		sum += weights[each] * mat4(texelFetch(bones, ivec2(x, row), 0), texelFetch(bones, ivec2(x + 1, row), 0), texelFetch(bones, ivec2(x + 2, row), 0), vec4(0.0));
	}
	return sum;
}

float frame_of(vec4 clip, float clock) {
	return clip.x + (clip.w > 0.0 ? 1.0 : fract(clock / clip.z)) * (clip.y - 1.001);
}

void vertex() {
	int code = int(INSTANCE_CUSTOM.x + 0.5);
	int looks = int(INSTANCE_CUSTOM.w + 0.5);
	int gait = int(INSTANCE_CUSTOM.z + 0.02);
	bool has_pose = code % 32 != 0;
	float clock = TIME + float(looks % 64);
	float share = has_pose ? INSTANCE_CUSTOM.y : (INSTANCE_CUSTOM.z - float(gait)) / 0.9;
	vec4 shown = clips[has_pose ? code % 32 : code / 32 % 32];
	float frame = frame_of(share > 0.0 ? shown : clips[0], clock);
	if (gait > 0 && !has_pose) {
		frame = clips[31 + gait].x + INSTANCE_CUSTOM.y * (clips[31 + gait].y - 1.001);
		share = 1.0;
	}
	// Between two frames, or while a pose fades between it and standing.
	bool fades = share > 0.0 && share < 0.98;
	float mixed = fades ? 1.0 - share : fract(frame);
	mat4 skin = (1.0 - mixed) * skin_in(int(frame), CUSTOM0, CUSTOM1)
		+ mixed * skin_in(fades ? int(frame_of(clips[0], clock)) : int(frame) + 1, CUSTOM0, CUSTOM1);
	VERTEX = (vec4(VERTEX, 1.0) * skin).xyz;
	NORMAL = normalize((vec4(NORMAL, 0.0) * skin).xyz);
	vec3 top = tops[looks / 16 % 8].rgb;
	colour = CUSTOM2.rgb * (is_tinted ? (OUTPUT_IS_SRGB ? top : pow(top, vec3(2.2))) : albedo.rgb);
}

void fragment() {
	vec4 texel = texture(albedo_texture, UV);
	if (texel.a * albedo.a < least_alpha) discard;
	ALBEDO = colour * texel.rgb;
	ROUGHNESS = roughness;
	METALLIC = metallic;
}
