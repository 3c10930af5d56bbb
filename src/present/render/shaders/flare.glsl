// A lens flare: a halo and a streak on its source, and ghosts along the line through the middle.

uniform vec4 values[2];
#define SOURCE values[0] // a point, or with a w of 0 a direction
#define LIGHT values[1].rgb

VARYING vec2 at;
flat VARYING vec4 tint; // and how much of a hard disc it is

#ifdef VERTEX
uniform sampler2D depth_map;

// How far toward the far side it is, its half sizes in picture heights, and its hardness.
const vec4 PARTS[7] = vec4[](vec4(0, 0.42, 0.42, 0), vec4(0, 1.0, 0.03, 0), vec4(0.45, 0.05, 0.05, 1),
                             vec4(0.7, 0.1, 0.1, 1), vec4(1.25, 0.04, 0.04, 0.7),
                             vec4(1.5, 0.16, 0.16, 1), vec4(1.8, 0.08, 0.08, 1));
const vec3 TINTS[7] = vec3[](vec3(0.5), vec3(0.3, 0.33, 0.5), vec3(0.03, 0.04, 0.03),
                             vec3(0.008, 0.03, 0.06), vec3(0.05), vec3(0.012, 0.014, 0.06),
                             vec3(0.012, 0.04, 0.04));

float unhidden(vec2 center, float depth, vec2 aspect) {
    float seen = 0.0;
    for (int i = 0; i < 16; i++) {
        vec2 probe = center + (vec2(i & 3, i >> 2) - 1.5) * aspect * (0.016 - 0.01 * SOURCE.w);
        seen += float(textureLod(depth_map, probe * 0.5 + 0.5, 0.0).r >= depth) / 16.0;
    }
    return seen * saturate((1.0 - max(abs(center.x), abs(center.y))) * 8.0);
}

void main() {
    vec2 size = vec2(textureSize(depth_map, 0)), aspect = vec2(size.y / size.x, 1);
    vec4 source = world_to_clip * SOURCE, part = PARTS[gl_InstanceID];
    // A lamp is tested a little nearer than it is, or its own housing would hide it.
    vec4 front = world_to_clip * vec4(SOURCE.xyz + normalize(eye - SOURCE.xyz) * 0.25, 1);
    vec2 center = source.xy / max(source.w, 1e-6);
    float depth = SOURCE.w > 0.0 ? front.z / front.w * 0.5 + 0.5 : 1.0;
    float seen = source.w > 0.0 ? unhidden(center, depth, aspect) : 0.0;
    float scale = SOURCE.w > 0.0 ? min(4.0 / max(source.w, 1e-6), 0.6) : 1.0;
    at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    tint = vec4(LIGHT * TINTS[gl_InstanceID] * seen, part.w);
    vec2 corner = center * (1.0 - part.x) + at * part.yz * aspect * scale;
    gl_Position = vec4(seen > 0.0 ? corner : vec2(0), 0, 1);
}

#else
out vec4 pixel;

void main() {
    float out2 = dot(at, at), inside = saturate(1.0 - out2);
    float soft = inside * inside / (1.0 + 14.0 * out2), hard = saturate(inside * 5.0) * (0.6 + out2);
    pixel = vec4(tint.rgb * mix(soft, hard, tint.a), 0);
}
#endif
