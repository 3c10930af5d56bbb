// Sprites, ribbons and lines, with one variant for each shape.

VARYING vec4 spot; // across and along from -1 to 1, a seed, and whether it covers
VARYING vec4 color;
VARYING vec3 shown; // the colour on screen, of a shape that is nowhere hotter than that

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec4 in_spot;
layout(location = 2) in vec4 in_color;

void main() {
    spot = in_spot;
    color = in_color;
    shown = tone_map(color.rgb);
    gl_Position = world_to_clip * vec4(in_position, 1);
}

#else
uniform float strength;
uniform sampler2D picture;
out vec4 pixel;

// How much is there, and how much hotter than its colour that is.
vec2 shape(vec2 at, float seed) {
    float inside = saturate(1.0 - dot(at, at));
#if defined(GLOW)
    return vec2(inside * inside / (1.0 + 7.0 * dot(at, at)), 0);
#elif defined(SPARK)
    float core = square(square(inside));
    return vec2(core * 0.75 + inside * inside * 0.25, core * core);
#elif defined(FLAME)
    // Rising noise sways a teardrop and eats into it, more and more toward the top.
    float height = saturate(at.y * 0.5 + 0.5);
    vec2 drift = seed * vec2(0.37, 0.61) + vec2(at.x * 0.05, height * 0.16 - seconds * 0.3);
    float across = at.x + (texture(noise_map, drift).r - 0.5) * 1.3 * height;
    float gnawed = texture(noise_map, drift * vec2(1, 1.5) + vec2(across * 0.19, 0)).g * 2.0 - 0.5;
    float width = 2.0 * sqrt(height) * (1.0 - 0.85 * height) + 1e-3;
    float body = (1.0 - square(across / width)) * (1.0 - square(height) * height);
    float heat = saturate(body - (0.1 + height) * max(gnawed, 0.1) * 1.15);
    return vec2(saturate(heat * 6.0) * saturate(5.0 - 5.0 * abs(at.x)), heat * heat);
#elif defined(SMOKE)
    float lumps = texture(noise_map, at * 0.13 + seed * vec2(0.37, 0.61)).b;
    return vec2(inside * saturate(inside + lumps * 2.2 - 1.3), 0);
#elif defined(BEAM)
    float gone = at.y * 0.5 + 0.5, across = saturate(1.0 - square(at.x / (0.75 + 0.25 * gone)));
    float rays = texture(noise_map, vec2(at.x * 0.13 + seed * 0.37, gone * 0.02 + seconds * 0.008)).r;
    float fading = smoothstep(0.0, 0.3, gone) * (1.0 - gone) * (1.0 - 0.5 * gone);
    return vec2(across * across * fading * saturate(rays * 2.2 - 0.3), 0);
#elif defined(RING)
    return vec2(square(saturate(1.0 - abs(length(at) - 0.82) / 0.18)), 0);
#elif defined(RIBBON)
    float outward = saturate(at.x * 0.5 + 0.5);
    float edge = saturate((1.0 - outward) * 14.0);
    return vec2(outward * outward * edge, square(square(outward)) * 0.3);
#else
    return vec2(saturate(2.0 - 2.0 * abs(at.x)), 0);
#endif
}

void main() {
    vec2 there = shape(spot.xy, spot.z);
    float alpha = saturate(there.x * color.a) * strength;
    vec3 light = color.rgb + there.y * luminance(color.rgb) * vec3(1.6, 1.3, 0.7);
#ifdef FLAME // it covers too, or a lit wall behind would bleach it
    light *= mix(vec3(0.4, 0.2, 0.1), vec3(1.1, 1.1, 0.6), saturate(there.y * 2.4));
    pixel = vec4(tone_map(light), 0.95) * alpha;
#elif defined(IMAGE) // it is not tone-mapped, so that it looks as it was painted
    pixel = texture(picture, spot.xy) * vec4(sqrt(color.rgb), spot.w) * saturate(color.a);
#elif defined(SPARK) || defined(RIBBON)
    pixel = vec4(tone_map(light), spot.w) * alpha;
#else
    pixel = vec4(shown, spot.w) * alpha;
#endif
}
#endif
