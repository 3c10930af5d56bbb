// How much sunlight the air scatters toward the eye, before whatever each pixel shows. The result
// is three times that light, since eight bits would band otherwise.

#ifndef VERTEX
uniform sampler2D depth_map;
out vec4 pixel;

const float REACH = 18.0; // metres; the fog stands for the air beyond

void main() {
    vec3 start = unproject(uv, 0.0), way = unproject(uv, texture(depth_map, uv).r) - start;
    float metres = min(length(way), REACH), dither = speckle(gl_FragCoord.xy), lit = 0.0;
    way = normalize(way);
    // Dust is alike all along a sunbeam, which draws it out into rays.
    vec3 level = normalize(cross(to_sun, vec3(0.01, 1, 0))), rising = cross(level, to_sun);
    for (int i = 0; i < SHAFT_STEPS; i++) {
        vec3 point = start + way * metres * (float(i) + dither) / float(SHAFT_STEPS);
        vec2 beam = vec2(dot(point, level), dot(point, rising)) * 0.11 + seconds * 0.004;
        vec4 spot = sun_spot(point, vec3(0), 0.0);
        float shine = max(textureLod(shadow_map, in_atlas(spot), 0.0), past_shadows(spot));
        lit += shine * saturate(textureLod(noise_map, beam, 0.0).a * 5.0 - 2.2);
    }
    float onward = 0.1 + 0.3 / (1.25 - dot(way, to_sun)); // most goes on nearly as it came
    lit *= metres / (float(SHAFT_STEPS) * REACH);
    // Squaring it keeps the rays and loses the veil that they would lay over everything.
    vec3 light = sun * dust * onward * lit * (0.15 + 1.6 * lit);
    pixel = vec4(light / (1.0 + max(light.r, max(light.g, light.b))), 1); // clipping would turn its hue
}
#endif
