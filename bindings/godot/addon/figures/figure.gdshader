// Bends the parts of figure_mesh.gd into the poses of poses.gd. INSTANCE_CUSTOM is as TfFigures writes it.
shader_type spatial;

// For each pose: the body, the feet, the arms, and how they swing.
uniform vec4 poses[128];
// The four skins, four hairs, eight tops and four bottoms of looks.gd.
uniform vec4 palette[20];

varying vec3 colour;

const int DOG = 31;
const float HIP = 0.88;
const float LEG = 0.8;
const float ANKLE = 0.08;

// It swings a hanging limb forward.
mat3 pitch(float angle) {
	return mat3(vec3(1.0, 0.0, 0.0), vec3(0.0, cos(angle), sin(angle)), vec3(0.0, -sin(angle), cos(angle)));
}

mat3 roll(float angle) {
	return mat3(vec3(cos(angle), sin(angle), 0.0), vec3(-sin(angle), cos(angle), 0.0), vec3(0.0, 0.0, 1.0));
}

void turn(inout vec3 point, inout vec3 normal, vec3 joint, mat3 by) {
	point = joint + by * (point - joint);
	normal = by * normal;
}

// Forward and up. While it is down, it goes back by just as much as the body goes on.
vec2 foot_at(float phase, float stride, float span) {
	float down = span / stride;
	if (phase < down) return vec2(span * (0.5 - phase / down), 0.0);
	float share = (phase - down) / (1.0 - down);
	return vec2(span * (smoothstep(0.0, 1.0, share) - 0.5), sin(PI * share) * (0.03 + 0.04 * stride * stride));
}

vec3 colour_of(int slot, int looks) {
	if (slot == 5) return vec3(0.03);
	if (slot == 6) return palette[4 + looks % 4].rgb;
	if (slot == 0) return palette[4 + looks / 4 % 4].rgb;
	if (slot == 1) return palette[looks % 4].rgb;
	if (slot == 2) return palette[8 + looks / 16 % 8].rgb;
	return slot == 3 ? palette[16 + looks / 128 % 4].rgb : vec3(0.08, 0.06, 0.05);
}

bool has_part(int part, int style, bool is_female) {
	if (part == 0) return true;
	if (part == 1) return is_female && style != 3;
	if (part == 2) return is_female && style < 2;
	return part == 3 ? style == 3 : !is_female && style == 2;
}

void vertex() {
	int code = int(INSTANCE_CUSTOM.x + 0.5);
	int pose = code % 32;
	int gesture = code / 32 % 32;
	int looks = int(INSTANCE_CUSTOM.w + 0.5);
	float stride = floor(INSTANCE_CUSTOM.z + 0.02) / 16.0;
	float gesturing = clamp((INSTANCE_CUSTOM.z - 16.0 * stride) / 0.9, 0.0, 1.0);
	float phase = INSTANCE_CUSTOM.y;
	float posing = pose == 0 ? 0.0 : smoothstep(0.0, 1.0, phase);
	int bone = int(UV.x + 0.5);
	float side = UV2.y;
	float clock = TIME + float(looks % 64);
	vec3 point = VERTEX;
	vec3 normal = NORMAL;

	if (pose == DOG) {
		float swing = min(stride, 0.7) * sin(TAU * phase) * side;
		if (bone == 9) turn(point, normal, vec3(point.x, 0.3, 0.22 * sign(point.z)), pitch(swing));
		if (bone == 10) turn(point, normal, vec3(0.0, 0.42, 0.3), roll(0.5 * sin(9.0 * clock)));
	} else {
		bool walks = stride > 0.0 && pose == 0;
		float span = walks ? min(0.55 * stride, 0.76) : 0.0;
		float running = walks ? smoothstep(1.7, 2.1, stride) : 0.0;
		float own_phase = fract(phase + (side > 0.0 ? 0.5 : 0.0));
		vec2 foot = walks ? foot_at(own_phase, stride, span) : vec2(0.0);
		foot.y += 0.2 * max(0.0, -foot.x - 0.15);
		float dip = LEG - sqrt(LEG * LEG - 0.25 * span * span);
		vec4 body = vec4(HIP - 0.003 - dip * mix(0.55 + 0.45 * cos(2.0 * TAU * phase), 0.9, running), 0.03 * stride + 0.15 * running, 0.0, 0.0);
		body = mix(body, poses[4 * pose], posing);
		foot = mix(foot, side > 0.0 ? poses[4 * pose + 1].zw : poses[4 * pose + 1].xy, posing);

		if (bone >= 5) {
			vec2 reach = vec2(foot.x, body.x - ANKLE - foot.y);
			float bend = acos(min(length(reach), LEG - 0.001) / LEG);
			float thigh = atan(reach.x, reach.y) + bend;
			if (bone == 7) turn(point, normal, vec3(0.0, ANKLE, 0.0), pitch(2.0 * bend - thigh - 2.0 * foot.y));
			if (bone >= 6) turn(point, normal, vec3(0.0, HIP - LEG / 2.0, 0.0), pitch(-2.0 * bend));
			turn(point, normal, vec3(0.0, HIP, 0.0), pitch(thigh));
		} else if (bone >= 3) {
			// The shoulder forward, the elbow, and the shoulder outward.
			vec3 arm = vec3(-0.75 * span * cos(TAU * own_phase) + 0.02 * sin(1.3 * clock), 0.15 + 0.2 * span + running, 0.08);
			for (int layer = 0; layer < 2; layer++) {
				int row = 4 * (layer == 0 ? pose : gesture);
				vec4 swing = poses[row + 3];
				vec3 wanted = vec3(side > 0.0 ? poses[row + 2].zw : poses[row + 2].xy, 0.08);
				float wave = swing.y * sin(swing.z * clock + (side > 0.0 ? 0.0 : 2.0));
				bool is_both = swing.w > 1.5;
				if (side > 0.0 || is_both) {
					wanted.z += swing.x;
					wanted += wave * (swing.w == 1.0 ? vec3(0.0, 0.0, 1.0) : vec3(0.4, 1.0, 0.0));
				}
				arm = mix(arm, wanted, layer == 0 ? posing : smoothstep(0.0, 1.0, gesturing));
			}
			if (bone == 4) turn(point, normal, vec3(0.0, 1.14, 0.0), pitch(arm.y));
			turn(point, normal, vec3(0.21 * side, 1.41, 0.0), roll(side * arm.z) * pitch(arm.x));
		} else if (bone == 2) {
			turn(point, normal, vec3(0.0, 1.5, 0.0), pitch(-body.w - poses[4 * gesture].w * gesturing));
		}
		if (bone >= 1 && bone <= 4) turn(point, normal, vec3(0.0, HIP + 0.05, 0.0), pitch(-body.y));
		turn(point, normal, vec3(0.0, HIP, 0.0), pitch(body.z));
		point.y += mix(body.x, 0.12, abs(body.z) / (PI / 2.0)) - HIP;
	}

	bool is_shown = (bone >= 8) == (pose == DOG) && has_part(int(UV2.x + 0.5), looks / 512, code >= 1024);
	VERTEX = is_shown ? point : vec3(0.0);
	NORMAL = normal;
	colour = colour_of(int(UV.y + 0.5), looks);
	// The colours are in sRGB, which only the Compatibility renderer takes as it is.
	if (!OUTPUT_IS_SRGB) colour = pow(colour, vec3(2.2));
}

void fragment() {
	ALBEDO = colour;
	ROUGHNESS = 0.9;
}
