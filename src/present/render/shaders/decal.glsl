// A box that tints the scenery inside it, with one variant for each shape.

uniform vec4 values[5];
#define CENTER values[0].xyz
#define SEED values[0].w
#define AXIS(i) values[1 + i] // and half the box's size along it
#define TINT values[4].rgb
#define STRENGTH values[4].a

#ifdef VERTEX
void main() {
    const int CORNERS[6] = int[](0, 1, 2, 2, 1, 3);
    int face = gl_VertexID / 6, corner = CORNERS[gl_VertexID % 6];
    float side = float(face & 1) * 2.0 - 1.0;
    vec3 steps = vec3(side, (float(corner & 1) * 2.0 - 1.0) * side, float(corner & 2) - 1.0);
    vec3 position = CENTER;
    for (int i = 0; i < 3; i++) {
        vec4 axis = AXIS((face / 2 + i) % 3);
        position += axis.xyz * axis.w * steps[i];
    }
    gl_Position = world_to_clip * vec4(position, 1);
}

#else
uniform sampler2D depth_map, picture;
out vec4 pixel;

// Its colour, which is multiplied by how much of it there is.
vec4 mark(vec2 at) {
    vec2 own = SEED * vec2(0.37, 0.61);
    float out_from_center = length(at);
#if defined(IMAGE)
    return texture(picture, at * vec2(0.5, -0.5) + 0.5);
#elif defined(SPLAT)
    vec2 lumps = textureLod(noise_map, at * vec2(0.3, 0.2) + own, 0.0).rg;
    float drops = textureLod(noise_map, at * vec2(0.9, 0.6) + own, 0.0).b;
    float wet = max(lumps.x - out_from_center * 0.75 - 0.2, drops - out_from_center * 0.3 - 0.53);
    return vec4(saturate(wet * 30.0) * (0.75 + 0.3 * lumps.y) * saturate(6.0 - 6.0 * out_from_center));
#elif defined(SCRATCH)
    float rough = textureLod(noise_map, at * vec2(0.9, 0.1) + own, 0.0).r;
    float width = 0.24 * rough * (1.0 - at.y * at.y);
    return vec4(saturate((width - abs(at.x - 0.1 * at.y * at.y)) * 30.0));
#elif defined(SCORCH)
    float rays = textureLod(noise_map, at / (out_from_center + 0.2) * 0.25 + own, 0.0).r;
    return vec4(saturate((1.0 - out_from_center) * (rays * 3.0 - 0.1)));
#else // cracks are where noise, drawn out from the middle, crosses one level
    float level = textureLod(noise_map, at / (out_from_center + 0.35) * 0.2 + own, 0.0).r;
    float left = saturate(1.0 - out_from_center);
    return vec4(max(saturate((0.045 * left - abs(level - 0.5)) * 90.0), left * left * 0.8));
#endif
}

void main() {
    vec2 uv = gl_FragCoord.xy / vec2(textureSize(depth_map, 0));
    vec3 away = unproject(uv, textureLod(depth_map, uv, 0.0).r) - CENTER;
    vec3 at = away * mat3(AXIS(0).xyz, AXIS(1).xyz, AXIS(2).xyz) / vec3(AXIS(0).w, AXIS(1).w, AXIS(2).w);
    float inside = float(max(abs(at.x), abs(at.y)) < 1.0) * saturate(3.0 - 3.0 * abs(at.z));
    vec4 there = min(mark(at.xy), 1.0) * inside * STRENGTH;
    if (there.a < 0.01) discard; // eight bits have no exact half, so the box itself would show
    pixel = vec4(sqrt(TINT) * there.rgb + 1.0 - there.a, 1) * 0.5;
}
#endif
