// What lies behind everything: the SKY with its sun, clouds and far hills, or a plain BACKDROP.

VARYING vec3 sight;

#ifdef VERTEX
void main() {
    vec2 corner = covering_corner();
    sight = forward + right * corner.x + up * corner.y;
    gl_Position = vec4(corner, 1, 1);
}

#elif defined(BACKDROP)
out vec4 pixel;

void main() {
    pixel = vec4(tone_map(horizon), 1);
}

#else
out vec4 pixel;

// Blends texels along a curve, so that the noise shows no creases however far it is stretched.
vec4 noise(vec2 at) {
#ifndef PLAIN
    vec2 texel = at * 128.0 + 0.5, part = fract(texel);
    at = (floor(texel) + mix(part, part * part * (3.0 - 2.0 * part), 0.5) - 0.5) / 128.0;
#endif
    return texture(noise_map, at);
}

vec3 clear_air(vec3 d, float sunward) {
    // The warm band climbs higher on the sun's side.
    float height = max(d.y, 0.0);
    float low = exp2(-height * mix(7.5, 4.5, sunward));
    vec3 color = mix(zenith * (1.0 - 0.45 * height), haze(d), low);
    float near_sun = 1.0 - dot(d, to_sun);
    return color + sun * (0.16 * low * square(sunward) + 0.012 / (near_sun * 5.0 + 0.03));
}

vec3 add_clouds(vec3 color, vec3 d, float sunward) {
    vec2 at = d.xz / (max(d.y, 0.0) + 0.16) * vec2(0.055, 0.11) + seconds * vec2(0.0011, 0.0004);
    float detail = (noise(at * 3.7 + 0.3).g - 0.5) * 0.3;
    float density = noise(at).r + detail;
    float cover = smoothstep(0.52, 0.72, density) * smoothstep(0.0, 0.14, d.y);
#ifdef PLAIN
    float lit = saturate(1.0 - (density - 0.52) * 4.0);
#else
    float sunward_density = noise(at + to_sun.xz * 0.014).r + detail * 0.5;
    float lit = saturate(0.55 + (density - sunward_density) * 4.0 - (density - 0.52) * 1.8);
#endif
    vec3 shade = mix(zenith, haze(d), 0.22) * 0.75;
    vec3 glow = horizon * 0.55 + sun * (0.04 + 0.4 * square(square(sunward)));
    return mix(color, mix(shade, glow, lit * lit * (1.0 - 0.6 * d.y)), cover * 0.88);
}

// Three ranges, each nearer and darker than the last.
vec3 add_hills(vec3 color, vec3 d) {
    vec2 bearing = d.xz * inversesqrt(dot(d.xz, d.xz) + 1e-6);
    vec3 peaks = noise(bearing * 0.21).gba * vec3(0.17, 0.12, 0.08) - vec3(0.02, 0.025, 0.025);
    vec3 cover = clamp((peaks - d.y) / (fwidth(d.y) + 1e-5), 0.0, 1.0);
    vec3 mist = haze(d), rock = zenith * 0.4 + ground * 0.2;
    vec3 bare = vec3(0.45, 0.62, 0.8) - clamp((peaks - d.y) * 4.0, 0.0, 0.22);
    color = mix(color, mix(mist, rock, bare.x), cover.x);
    color = mix(color, mix(mist, rock, bare.y), cover.y);
    return mix(color, mix(mist, rock, bare.z), cover.z);
}

void main() {
    vec3 d = normalize(sight);
    float sunward = square(dot(d, to_sun) * 0.5 + 0.5);
    vec3 color = clear_air(d, sunward) + sun * 6.0 * smoothstep(0.99955, 0.9997, dot(d, to_sun));
    color = add_hills(add_clouds(color, d, sunward), d);
    float dither = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837)))) - 0.5;
    pixel = vec4(tone_map(color) + dither / 255.0, 1);
}
#endif
