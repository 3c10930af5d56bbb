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
    // The warm band climbs higher on the sun's side, and passes through a pale one into the blue.
    float height = max(d.y, 0.0);
    float low = exp2(-height * height * mix(60.0, 16.0, sunward) - height * 2.5);
    vec3 blue = zenith * (0.65 + 1.5 * square(square(1.0 - height)));
    float near_sun = 1.0 - dot(d, to_sun);
    vec3 halo = sun * (0.3 * low * square(square(sunward)) + 0.0035 / (near_sun * 4.0 + 0.004));
    return mix(blue, haze(d) * 1.45, low) + halo * sunward;
}

vec3 add_clouds(vec3 color, vec3 d, float sunward) {
    vec2 at = d.xz / (max(d.y, 0.0) + 0.1) * 0.085 + seconds * vec2(0.0011, 0.0004);
    float detail = (noise(at * 4.3 + 0.3).g - 0.5) * 0.28;
    float density = noise(at).r + detail;
    float cover = smoothstep(0.53, 0.67, density) * smoothstep(0.02, 0.16, d.y);
#ifdef PLAIN
    float lit = saturate(1.0 - (density - 0.53) * 3.5);
#else
    float sunward_density = noise(at + to_sun.xz * 0.012).r + detail * 0.4;
    float lit = saturate(0.72 + (density - sunward_density) * 3.0 - (density - 0.53) * 2.8);
#endif
    vec3 shade = zenith * 0.62 + haze(d) * 0.09;
    vec3 glow = zenith * 0.4 + horizon * 0.7 + sun * 0.5 * square(square(sunward));
    return mix(color, mix(shade, glow, lit * lit * saturate(1.1 - 1.2 * d.y)), cover * 0.9);
}

// Three ranges, each nearer and darker than the last.
vec3 add_hills(vec3 color, vec3 d) {
    vec2 bearing = d.xz * inversesqrt(dot(d.xz, d.xz) + 1e-6);
    vec3 peaks = noise(bearing * 0.21).gba * vec3(0.17, 0.12, 0.08) - vec3(0.02, 0.025, 0.025);
    vec3 cover = clamp((peaks - d.y) / (fwidth(d.y) * 1.6 + 1e-5), 0.0, 1.0);
    vec3 mist = haze(d), rock = zenith * 0.4 + ground * 0.2;
    vec3 bare = vec3(0.55, 0.74, 0.9) - clamp((peaks - d.y) * 4.0, 0.0, 0.22);
    color = mix(color, mix(mist, rock, bare.x), cover.x);
    color = mix(color, mix(mist, rock, bare.y), cover.y);
    return mix(color, mix(mist, rock, bare.z), cover.z);
}

void main() {
    vec3 d = normalize(sight);
    float sunward = square(dot(d, to_sun) * 0.5 + 0.5);
    float disc = smoothstep(0.9996, 0.9999, dot(d, to_sun));
    vec3 color = clear_air(d, sunward) + (sun * 3.0 + 2.0 * luminance(sun)) * disc;
    color = add_hills(add_clouds(color, d, sunward), d);
    float dither = speckle(gl_FragCoord.xy) - 0.5;
    pixel = vec4(tone_map(color) + dither / 255.0, 1);
}
#endif
