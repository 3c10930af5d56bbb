// A sheet of water. Waves lift and tilt its surface, which bends what it mirrors and what lies under it.
// With PLAIN it mirrors only the sky and a few lamps, and is merely blended over its bed.

#define GLINTS 6
uniform vec4 values[5 + 2 * GLINTS]; // the last are the places and colours of lamps
#define CENTER values[0].xyz
#define ROUND values[0].w
#define ACROSS values[1].xyz
#define WAVES values[1].w
#define ALONG values[2].xyz
#define WAVELENGTH values[2].w
#define DEEP_COLOR values[3].rgb
#define CLARITY values[3].w
#define ISLAND values[4].xy
#define CELLS values[4].z
#define IN_MIRROR values[4].w

VARYING vec3 position;
flat VARYING vec3 deep_color;

VARYING vec2 in_sheet, swell_slope; // the first runs from -1 to 1

#ifdef VERTEX
// Three long waves that cross, each at its speed in deep water: the tilt along X and Z, and the
// height. They are never higher than WAVES * WAVELENGTH.
vec3 swell(vec2 at) {
    const vec2 WAYS[3] = vec2[](vec2(0.86, 0.34), vec2(-0.41, 1.12), vec2(0.98, -1.13));
    vec3 sum = vec3(0);
    for (int i = 0; i < 3; i++) {
        vec2 way = WAYS[i] / WAVELENGTH;
        float phase = dot(way, at) - seconds * 0.6 * sqrt(9.8 * length(way)) + float(i) * 2.0;
        sum += vec3(-way * cos(phase), sin(phase));
    }
    return sum * WAVES * WAVELENGTH / 3.0;
}

// The grid is even round the eye, where it moves by whole cells so that no crest swims. Its outer
// cells grow to reach the sheet's edges, and lie flat.
void main() {
    vec2 half_size = vec2(length(ACROSS), length(ALONG));
    vec2 below_eye = vec2(dot(eye - CENTER, ACROSS), dot(eye - CENTER, ALONG)) / half_size;
    below_eye = clamp(below_eye, -half_size, half_size);
    float even = CELLS / 2.0 - 2.0, cell = min(WAVELENGTH, max(half_size.x, half_size.y) * 2.5 / even);
    vec2 index = vec2(gl_VertexID / 2, gl_InstanceID + gl_VertexID % 2) - CELLS / 2.0;
    vec2 at = (round(below_eye / cell) + index) * cell;
    at += sign(index) * max(abs(index) - even - 1.0, 0.0) * 2.0 * half_size;
    at = clamp(at, -half_size, half_size);
    vec2 away = abs(at - below_eye) / (even * cell);
    in_sheet = at / half_size;
    position = CENTER + ACROSS * in_sheet.x + ALONG * in_sheet.y;
    vec3 wave = swell(position.xz) * (1.0 - smoothstep(0.6, 1.0, max(away.x, away.y)));
    position.y += wave.z;
    swell_slope = wave.xy;
    deep_color = tone_map(DEEP_COLOR * (zenith * 2.0 + horizon * 0.3 + sun * saturate(to_sun.y)));
    gl_Position = world_to_clip * vec4(position, 1);
}

#else
uniform sampler2D picture, depth_map, mirror;
out vec4 pixel;

// Two sets of ripples that cross, and a finer one. Far off, where each would be under a pixel, they die down.
vec2 slope(float metres) {
    vec2 at = position.xz / (WAVELENGTH * 16.0);
    float time = seconds * 0.02 * inversesqrt(WAVELENGTH);
    vec2 sum = texture(noise_map, at * vec2(1.6, 0.9) + time * vec2(0.8, 0.3)).rg +
               texture(noise_map, at.yx * vec2(1.3, 2.9) + time * vec2(0.5, -1.3)).ba - 1.0;
#ifndef PLAIN
    float near = saturate(1.2 - metres / (WAVELENGTH * 25.0));
    sum += (texture(noise_map, at * 6.1 - time * vec2(1.7, 2.3)).gr - 0.5) * near * 0.7;
#endif
    return sum * WAVES * 2.5 / (1.0 + metres / (WAVELENGTH * 30.0));
}

vec3 sky_toward(vec3 d) { return mix(haze(d) * 1.3, zenith * 1.2, saturate(d.y * 3.0) * outdoors); }

#ifndef PLAIN
// What lies under it, dimmed by the water between. Things in front of the water are not bent.
vec3 refracted(vec2 uv, vec2 bend, vec3 deep, out float depth) {
    depth = distance(unproject(uv, texture(depth_map, uv).r), position);
    vec2 bent = uv + bend * min(depth, 1.0);
    if (texture(depth_map, bent).r > gl_FragCoord.z) uv = bent;
    float through = distance(unproject(uv, texture(depth_map, uv).r), position);
    return mix(deep, texture(picture, uv).rgb, exp(-through / CLARITY * vec3(1.3, 1, 0.9)));
}
#endif

vec3 lamps_toward(vec3 d) {
    vec3 sum = vec3(0);
    for (int i = 0; i < GLINTS; i++) {
        vec3 to_lamp = values[5 + 2 * i].xyz - position;
        float off = 1.0 - dot(d, to_lamp) * inversesqrt(dot(to_lamp, to_lamp) + 1e-6);
        sum += values[6 + 2 * i].rgb * (0.3 / (1.0 + square(off * 600.0)) + 0.012 / (1.0 + off * 60.0));
    }
    return sum;
}

// 1 at the edge of the sheet's shape.
float outwardness(vec2 at) { return mix(max(abs(at.x), abs(at.y)), length(at), ROUND); }

void main() {
    float metres = distance(eye, position);
    vec3 sight = (position - eye) / metres;
    vec2 tilt = slope(metres) + swell_slope * 0.6;
    if (outwardness(in_sheet) > 1.001 || outwardness(in_sheet / max(ISLAND, 1e-9)) < 1.0) discard;
    vec3 n = normalize(vec3(tilt.x, 1, tilt.y)), bounced = reflect(sight, n);
    bounced.y = abs(bounced.y);
    float glancing = 1.0 - abs(dot(sight, n));
    float mirrored = 0.12 + 0.88 * square(glancing) * glancing; // more than is true, to be seen
#ifdef PLAIN
    const float lit = 1.0;
#else
    float lit = sunlit(sun_spot(position, vec3(0, 1, 0), 0.0));
#endif
    float glint = square(square(saturate(1.0 - (1.0 - dot(bounced, to_sun)) * 30.0)));
    vec3 deep = deep_color * (0.75 + 0.25 * lit);
#ifdef PLAIN
    // With no sun it is indoors, where dark walls stand between it and any sky.
    vec3 above = tone_map(sky_toward(bounced) * (luminance(sun) > 0.0 ? 1.0 : 0.25) + lamps_toward(bounced));
    float cover = 1.0 - exp(-1.0 / (CLARITY * (1.05 - glancing))); // as if it were a metre deep
    vec4 color = mix(vec4(deep, 1) * cover, vec4(above * 0.8, 1), mirrored);
#else
    vec3 above = tone_map(sky_toward(bounced));
    vec2 uv = gl_FragCoord.xy / vec2(textureSize(depth_map, 0));
    vec3 side = normalize(cross(forward, vec3(1e-4, 1, 0)));
    vec2 bend = vec2(dot(tilt, side.xz), dot(tilt, vec2(side.z, -side.x)));
    float depth;
    vec3 below = refracted(uv, bend * 0.8 / max(metres, 3.0), deep, depth);
    vec2 in_mirror = uv + bend * vec2(0.06, 0.2) * saturate(depth * 0.4);
    above = mix(above, texture(mirror, in_mirror).rgb, IN_MIRROR);
    vec4 color = vec4(mix(below, above, mirrored * saturate(depth * 6.0)), 1);
#endif
    color.rgb += sun * glint * lit * 0.8 * (1.0 - color.rgb);
    pixel = mix(vec4(tone_map(mist(sight)), 1), color, clarity_at(metres));
}
#endif
