// A sheet of water. Waves tilt its surface, which bends what it mirrors and what lies under it.
// With PLAIN it mirrors only the sky, and is merely blended over its bed.

uniform vec4 values[5];
#define CENTER values[0].xyz
#define SIDES values[0].w
#define ACROSS values[1].xyz
#define WAVES values[1].w
#define ALONG values[2].xyz
#define WAVELENGTH values[2].w
#define DEEP_COLOR values[3].rgb
#define CLARITY values[3].w
#define ISLAND values[4].xy
#define IN_MIRROR values[4].w

VARYING vec3 position;
flat VARYING vec3 deep_color;

#ifdef VERTEX
void main() {
    float angle = (float(gl_VertexID / 2 % int(SIDES)) + 0.5) * 6.2832 / SIDES;
    vec2 corner = vec2(cos(angle), sin(angle)) * (SIDES == 4.0 ? sqrt(2.0) : 1.0);
    if (gl_VertexID % 2 == 1) corner *= ISLAND;
    position = CENTER + ACROSS * corner.x + ALONG * corner.y;
    deep_color = tone_map(DEEP_COLOR * (zenith * 2.0 + horizon * 0.3 + sun * saturate(to_sun.y)));
    gl_Position = world_to_clip * vec4(position, 1);
}

#else
uniform sampler2D picture, depth_map, mirror;
out vec4 pixel;

// Two swells that cross, and a ripple. Far off, where each would be under a pixel, they die down.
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

void main() {
    float metres = distance(eye, position);
    vec3 sight = (position - eye) / metres;
    vec2 tilt = slope(metres);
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
    vec3 above = tone_map(sky_toward(bounced));
#ifdef PLAIN
    float cover = 1.0 - exp(-1.0 / (CLARITY * (1.05 - glancing))); // as if it were a metre deep
    vec4 color = mix(vec4(deep, 1) * cover, vec4(above * 0.8, 1), mirrored);
#else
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
