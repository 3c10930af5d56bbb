// Compiled before each of the renderer's other files. VERTEX is defined in the vertex stage, and
// PLAIN by the preset for software drivers.

layout(std140, row_major) uniform shot {
    mat4 world_to_clip, clip_to_world, world_to_cascade[3];
    vec3 eye;      float seconds;
    vec3 forward;  float unused_0;
    vec3 right;    float unused_1; // these two reach the picture's edge at 1 m
    vec3 up;       float unused_2;
    vec3 to_sun;   float dust; // what shafts of sunlight show in
    vec3 sun;      float unused_3;
    vec3 zenith;   float unused_4;
    vec3 horizon;  float fog;
    vec3 ground;   float outdoors;
    vec4 shadow_texels; // metres, in each cascade
};

uniform sampler2D noise_map;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

// Within half a step of the sRGB curve, at a fraction of what decoding each texel costs a CPU.
vec3 from_srgb(vec3 c) { return c * (c * (c * 0.305306 + 0.682171) + 0.012523); }

// From light to what the screen is sent. Every surface applies it itself, so that bright edges are
// smoothed after it rather than before. A filmic curve on each channel bleaches fire and sunsets to
// cream, so part of the result keeps the light's own hue.
vec3 tone_map(vec3 light) {
    vec3 x = max(light, 1e-6);
    vec3 film = x * (2.35 * x + 0.09) / (x * (2.3 * x + 0.75) + 0.14);
    vec3 own_hue = x * (max(film.r, max(film.g, film.b)) / max(x.r, max(x.g, x.b)));
    return sqrt(mix(film, own_hue, 0.4));
}

// The air's colour, low down in a direction: warm toward the sun, and cool away from it.
vec3 haze(vec3 direction) {
    float sunward = square(dot(direction, to_sun) * 0.5 + 0.5);
    sunward *= sunward * (2.0 - sunward);
    vec3 away = mix(horizon, zenith * 1.6, 0.8);
    return mix(horizon, mix(away, horizon, sunward), outdoors);
}

// From 0 to 1, and unlike that of any pixel near by.
float speckle(vec2 pixel) { return fract(52.98 * fract(dot(pixel, vec2(0.06711, 0.005837)))); }

// Where in the world a depth buffer's texel is.
vec3 unproject(vec2 uv, float depth) {
    vec4 point = clip_to_world * vec4(vec3(uv, depth) * 2.0 - 1.0, 1);
    return point.xyz / point.w;
}

const float CLEAR_AIR = 12.0; // metres with no fog, which would only dull the fight

float clarity_at(float metres) { return exp2(-1.4427 * fog * max(metres - CLEAR_AIR, 0.0)); }

// What fog fades to. It is no paler than the hills behind.
vec3 mist(vec3 direction) { return mix(haze(direction), zenith * 0.6, 0.55 * outdoors); }

// The corner of one triangle that covers the viewport, in clip space.
#ifdef VERTEX
vec2 covering_corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0; }
#endif
