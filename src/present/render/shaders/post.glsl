// Passes over a whole picture, which is already tone-mapped.

#ifndef VERTEX
uniform sampler2D picture, glow, shafts;
uniform vec4 values[2];
#define EDGE values[0]
#define DESATURATE values[1].x
#define SMEAR values[1].y
out vec4 pixel;

vec3 tap(vec2 texels) {
    return texture(picture, uv + texels / vec2(textureSize(picture, 0))).rgb;
}

vec3 bright_part(vec3 color) {
    return color * square(saturate((max(color.r, max(color.g, color.b)) - 0.78) / 0.22));
}

// Smears a pixel along the edge that it lies on, for want of multisampling.
vec3 smoothed() {
    ivec2 at = ivec2(gl_FragCoord.xy), last = textureSize(picture, 0) - 1;
    vec3 center = texelFetch(picture, at, 0).rgb;
    vec3 west = texelFetch(picture, max(at - ivec2(1, 0), 0), 0).rgb;
    vec3 east = texelFetch(picture, min(at + ivec2(1, 0), last), 0).rgb;
    vec3 south = texelFetch(picture, max(at - ivec2(0, 1), 0), 0).rgb;
    vec3 north = texelFetch(picture, min(at + ivec2(0, 1), last), 0).rgb;
    vec2 slope = abs(vec2(east.g - west.g, north.g - south.g));
    float total = slope.x + slope.y + 1e-4;
    vec3 along = ((north + south) * slope.x + (east + west) * slope.y) / (2.0 * total);
    return mix(center, along, 0.6 * saturate(total * 8.0 - 0.4));
}

// Drawn out from the middle, the more so toward the edges.
vec3 smeared() {
    vec2 off_center = uv - 0.5, step = off_center * length(off_center) * SMEAR * 0.03;
    int taps = SMEAR > 0.0 ? 8 : 1;
    vec3 sum = vec3(0);
    for (int i = 0; i < taps; i++) sum += textureLod(picture, uv - step * float(i), 0.0).rgb;
    return sum / float(taps);
}

void main() {
#if defined(BRIGHT)
    pixel = vec4(bright_part(tap(vec2(-1, -1))) + bright_part(tap(vec2(1, -1))) +
                 bright_part(tap(vec2(-1, 1))) + bright_part(tap(vec2(1, 1))), 4) / 4.0;
#elif defined(BLUR)
    pixel = vec4(tap(vec2(0)) * 2.0 + tap(vec2(-1.2, -0.5)) + tap(vec2(0.5, -1.2)) +
                 tap(vec2(-0.5, 1.2)) + tap(vec2(1.2, 0.5)), 6) / 6.0;
#elif defined(FINISH)
#ifdef PLAIN
    vec3 color = smoothed();
#else
    vec3 color = smeared();
    color = sqrt(color * color + texture(shafts, uv).rgb * (1.0 - color * color) / 3.0);
    color = 1.0 - (1.0 - color) * (1.0 - 0.55 * texture(glow, uv).rgb);
#endif
    color = mix(vec3(luminance(color)), color, mix(1.0, 1.12, outdoors) * (1.0 - DESATURATE));
    vec2 off_center = uv - 0.5;
    float vignette = outdoors * 0.6 * dot(off_center, off_center) * (1.0 - color.g * color.g);
    float rim = EDGE.a * saturate(dot(off_center, off_center) * 3.2 - 0.3);
    pixel = vec4(mix(color * (1.0 - vignette), EDGE.rgb, rim), 1);
#else
    pixel = texture(picture, uv);
#endif
}
#endif
