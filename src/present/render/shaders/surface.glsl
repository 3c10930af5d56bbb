// The fragment stage of every model: maps, shadow, and what is cut away.
#ifndef VERTEX

uniform sampler2D color_map, normal_map, roughness_map, emissive_map;
uniform sampler2DShadow shadow_map;
out vec4 pixel;

const float SUN_IN_SHADOW = 0.04; // what bounces in

vec3 bumped(vec3 n) {
#ifdef NORMAL_MAP
    vec3 bump = texture(normal_map, normal_uv).xyz * 2.0 - 1.0;
#ifdef TANGENTS
    vec3 t = normalize(tangent.xyz), b = cross(n, t) * tangent.w;
#else
    // The directions in which u grows and v shrinks, from how they change between pixels.
    vec3 dx = dFdx(position), dy = dFdy(position);
    vec2 uv_dx = dFdx(normal_uv), uv_dy = dFdy(normal_uv);
    float side = uv_dx.x * uv_dy.y - uv_dx.y * uv_dy.x < 0.0 ? -1.0 : 1.0;
    vec3 t = (dx * uv_dy.y - dy * uv_dx.y) * side, b = (dx * uv_dy.x - dy * uv_dx.x) * side;
    t -= n * dot(n, t);
    b -= n * dot(n, b);
    t *= inversesqrt(dot(t, t) + 1e-30);
    b *= inversesqrt(dot(b, b) + 1e-30);
#endif
    n = normalize((t * bump.x + b * bump.y) * NORMAL_SCALE + n * bump.z);
#endif
    return n;
}

float sunlit(vec3 at) {
    float beyond = saturate(max(abs(at.x - 0.5), abs(at.y - 0.5)) * 20.0 - 9.0);
#ifdef PLAIN
    float lit = texture(shadow_map, at);
#else
    const int TAPS = 12;
    vec2 radius = 2.4 / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int i = 0; i < TAPS; i++) { // a sunflower's spiral
        float angle = float(i) * 2.39996, out_from_center = sqrt((float(i) + 0.5) / float(TAPS));
        vec2 step = vec2(cos(angle), sin(angle)) * out_from_center * radius;
        lit += texture(shadow_map, vec3(at.xy + step, at.z)) / float(TAPS);
    }
#endif
    return mix(SUN_IN_SHADOW, 1.0, max(lit, beyond));
}

// `painted` is the colour map's share of the base colour.
vec3 shade(vec3 painted) {
#ifdef VERTEX_LIT
    return painted * (gain + sun_gain * sunlit(spot)) + offset;
#else
    vec3 face = normalize(normal);
    float side = gl_FrontFacing ? 1.0 : -1.0;
    Point p = Point(position, bumped(face) * side, ROUGHNESS, METALLIC, EMISSIVE);
#ifdef ROUGHNESS_MAP
    vec2 texel = texture(roughness_map, roughness_uv).gb;
    p.roughness *= texel.x;
    p.metallic *= texel.y;
#endif
#ifdef EMISSIVE_MAP
    p.emissive *= from_srgb(texture(emissive_map, emissive_uv).rgb);
#endif
    Response r = respond(p);
    float lit = sunlit(shadow_spot(position, face * side));
    return painted * color.rgb * (r.gain + r.sun_gain * lit) + r.offset + r.sun_offset * lit;
#endif
}

void main() {
    vec4 texel = vec4(1);
#ifdef COLOR_MAP
    texel = texture(color_map, color_uv);
#endif
    float alpha = texel.a * color.a;
    vec3 embers = vec3(0);
#ifdef CUTOUT
    if (alpha < ALPHA_CUTOFF) discard;
#endif
#ifdef DISSOLVE
    float left = texture(noise_map, (unposed.xy + unposed.zx * 0.6) * 0.7).r - FADE * 0.9 - 0.05;
    if (left < 0.0) discard;
    embers = vec3(3.0, 0.7, 0.1) * saturate(1.0 - left * 30.0);
#endif
#ifndef DEPTH_ONLY
    vec3 light = shade(from_srgb(texel.rgb)) + embers;
    pixel = vec4(tone_map(light), 1) * max(saturate(alpha), LEAST_ALPHA);
#endif
}
#endif
