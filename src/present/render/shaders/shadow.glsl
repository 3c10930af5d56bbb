// Looks up shadow maps. Each answer is from 0, in shadow, to 1.

uniform sampler2DShadow shadow_map, lamp_shadow_map;

float blurred(sampler2DShadow map, vec3 at, float texels) {
#if TAPS == 1
    return texture(map, at);
#else
    vec2 radius = texels / vec2(textureSize(map, 0));
    float lit = 0.0;
    for (int i = 0; i < TAPS; i++) { // a sunflower's spiral
        float angle = float(i) * 2.39996, out_from_center = sqrt((float(i) + 0.5) / float(TAPS));
        vec2 step = vec2(cos(angle), sin(angle)) * out_from_center * radius;
        lit += textureLod(map, vec3(at.xy + step, at.z), 0.0) / float(TAPS);
    }
    return lit;
#endif
}

// From -1 to 1 across a cascade. Looking a little off the surface keeps it from shading itself.
vec3 cascade_spot(int cascade, vec3 position, vec3 normal) {
    return (world_to_cascade[cascade] * vec4(position + normal * shadow_texels[cascade] * 2.0, 1)).xyz;
}

float outward(vec3 spot) { return max(abs(spot.x), abs(spot.y)); }

// In the finest cascade that covers it, whose number is last. `dither` frays the seams.
vec4 sun_spot(vec3 position, vec3 normal, float dither) {
    vec4 spot = vec4(cascade_spot(CASCADES - 1, position, normal), CASCADES - 1);
    for (int i = CASCADES - 2; i >= 0; i--) {
        vec3 finer = cascade_spot(i, position, normal);
        if (max(outward(finer), abs(finer.z)) < 0.89 - 0.08 * dither) spot = vec4(finer, i);
    }
    return spot;
}

vec3 in_atlas(vec4 spot) {
    vec3 at = spot.xyz * 0.5 + 0.5;
    return vec3((at.x + spot.w) / float(CASCADES), at.yz);
}

float past_shadows(vec4 spot) { return saturate(outward(spot.xyz) * 10.0 - 9.0); }

float sunlit(vec4 spot) {
    const float BOUNCED_IN = 0.04;
    float lit = blurred(shadow_map, in_atlas(spot), spot.w == 0.0 ? 3.0 : 1.7);
    return mix(BOUNCED_IN, 1.0, max(lit, past_shadows(spot)));
}

#if SHADOW_LAMPS > 0
// `away` is from the lamp to the point. The faces are as shadows.c draws them.
float lamplit(vec3 away, vec3 normal, float range, float row) {
    const float MARGIN = 0.92, NEAR = 0.2;
    float side = float(textureSize(lamp_shadow_map, 0).x) / 6.0;
    away += normal * length(away) * 6.0 / side;
    vec3 size = abs(away);
    vec4 face = size.x >= max(size.y, size.z) ? vec4(away.yzx, 0)
              : size.y >= size.z ? vec4(away.zxy, 2) : vec4(away, 4);
    float ahead = max(abs(face.z), 1e-4), depth = (range + NEAR) / range * (1.0 - NEAR / ahead);
    vec2 tile = vec2(face.w + float(face.z < 0.0), row) + face.xy / ahead * (MARGIN * 0.5) + 0.5;
    return blurred(lamp_shadow_map, vec3(tile / vec2(6, SHADOW_LAMPS), depth), 2.6);
}
#endif
