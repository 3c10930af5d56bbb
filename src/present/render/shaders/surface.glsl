// The fragment stage of every model: material, sun, lamps, sky and fog.

uniform vec4 material[11];
#define EMISSIVE material[1].rgb
#define ALPHA_CUTOFF material[1].a
#define METALLIC material[2].x
#define ROUGHNESS material[2].y
#define NORMAL_SCALE material[2].z
#define LEAST_ALPHA material[2].w

uniform vec4 style[3];
#define DARKEN style[0].a
#define FLASH style[1].rgb
#define RIM style[1].a
#define FADE style[2].x

uniform vec4 lights[2 * MAX_LIGHTS]; // position and 1 / range squared, then colour
uniform int light_count;
uniform sampler2D color_map, normal_map, roughness_map, emissive_map;
uniform sampler2DShadow shadow_map;

centroid in vec3 position, normal;
centroid in vec4 color;
in vec4 tangent;
in vec3 unposed;
in vec2 color_uv, normal_uv, roughness_uv, emissive_uv;
out vec4 pixel;

const float SUN_IN_SHADOW = 0.07; // what bounces in

struct Surface {
    vec3 normal, to_eye;
    float roughness;
    vec3 diffuse, specular; // the light gathered so far
};

vec4 base_color() {
    vec4 base = color;
#ifdef COLOR_MAP
    vec4 texel = texture(color_map, color_uv);
    base *= vec4(from_srgb(texel.rgb), texel.a);
#endif
    return base;
}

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

float sunlit(vec3 n) {
    // Looking a little off the surface keeps it from shading itself.
    vec3 spot = (world_to_shadow * vec4(position + n * shadow_texel * 2.0, 1)).xyz;
    float beyond = saturate(max(abs(spot.x), abs(spot.y)) * 10.0 - 9.0);
    spot = spot * 0.5 + 0.5;
#ifdef PLAIN
    float lit = texture(shadow_map, spot);
#else
    const int TAPS = 12;
    vec2 radius = 2.4 / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int i = 0; i < TAPS; i++) { // a sunflower's spiral
        float angle = float(i) * 2.39996, out_from_center = sqrt((float(i) + 0.5) / float(TAPS));
        vec2 offset = vec2(cos(angle), sin(angle)) * out_from_center * radius;
        lit += texture(shadow_map, vec3(spot.xy + offset, spot.z)) / float(TAPS);
    }
#endif
    return mix(SUN_IN_SHADOW, 1.0, max(lit, beyond));
}

void add_light(inout Surface s, vec3 to_light, vec3 light) {
    light *= saturate(dot(s.normal, to_light));
    s.diffuse += light;
#ifdef GLOSS
    // GGX, with masking and Fresnel folded into one term of the half vector.
    vec3 half_way = to_light + s.to_eye;
    float length2 = dot(half_way, half_way) + 1e-6;
    float alpha2 = square(square(s.roughness));
    float peak = square(max(dot(s.normal, half_way), 0.0)) / length2 * (alpha2 - 1.0) + 1.0;
    s.specular += light * alpha2 / (peak * peak * max(length2, 0.4) * (s.roughness + 0.5));
#endif
}

void add_lamps(inout Surface s) {
    for (int i = 0; i < light_count; i++) {
        vec4 lamp = lights[2 * i];
        vec3 to_lamp = lamp.xyz - position;
        float distance2 = dot(to_lamp, to_lamp) + 1e-6;
        // A flame has some size, so the wall behind it is not burnt white.
        float falloff = square(saturate(1.0 - distance2 * lamp.w)) * 2.0 / (distance2 + 1.0);
        vec3 light = lights[2 * i + 1].rgb * falloff;
        add_light(s, to_lamp * inversesqrt(distance2), light);
        s.diffuse += light * 0.08; // what bounces round it
    }
}

vec3 ambient(vec3 n) {
    vec3 sky = mix(zenith, haze(n), 0.42 - 0.24 * n.y) * mix(1.0, 1.35, outdoors);
    return mix(ground, sky, n.y * 0.4 + 0.6);
}

// Steel reads as steel by a dark ground under a bright horizon, which roughness smears.
vec3 reflected_sky(vec3 r, float roughness) {
    float blur = 0.05 + roughness * roughness * 1.6;
    float height = saturate(r.y);
    vec3 sky = mix(haze(r) * 1.5, zenith * 1.7, height * (2.0 - height));
    sky = mix(sky, vec3(luminance(sky)), 0.3);
    return mix(ground * 1.2, sky, smoothstep(-blur, blur, r.y + 0.15));
}

vec3 shade(vec3 base, vec3 to_eye) {
    vec3 face = normalize(normal);
    float side = gl_FrontFacing ? 1.0 : -1.0, metallic = METALLIC;
    Surface s = Surface(bumped(face) * side, to_eye, ROUGHNESS, vec3(0), vec3(0));
#ifdef ROUGHNESS_MAP
    vec2 texel = texture(roughness_map, roughness_uv).gb;
    s.roughness *= texel.x;
    metallic *= texel.y;
#endif
    s.roughness = max(s.roughness, 0.15);
    add_light(s, to_sun, sun * sunlit(face * side));
    add_lamps(s);
    s.diffuse += ambient(s.normal);

    float grazing = square(square(1.0 - saturate(dot(s.normal, to_eye))));
#ifdef GLOSS
    // Metal keeps a little diffuse light: with only a sky to mirror, it would go black.
    vec3 mirror = mix(vec3(0.04), base, metallic);
    vec3 fresnel = mirror + (1.0 - mirror) * grazing * square(1.0 - s.roughness);
    vec3 light = base * s.diffuse * (1.0 - 0.75 * metallic) + mirror * s.specular * 0.8 +
                 fresnel * reflected_sky(reflect(-to_eye, s.normal), s.roughness) * 0.8;
#else
    vec3 light = (base + 0.015) * s.diffuse;
#endif
#ifdef STYLE
    light += (zenith + horizon * 0.5) * (base + 0.25) * grazing * RIM * (s.normal.y * 0.6 + 0.8);
    light += base * (zenith + horizon) * 0.3 * RIM * saturate(dot(s.normal, to_eye));
    light += FLASH * (0.35 + grazing);
#endif
    return light;
}

void main() {
    vec4 base = base_color();
#ifdef CUTOUT
    if (base.a < ALPHA_CUTOFF) discard;
#endif
#ifdef DISSOLVE
    float remaining = texture(noise_map, (unposed.xy + unposed.zx * 0.6) * 0.7).r - FADE * 0.9 - 0.05;
    if (remaining < 0.0) discard;
#endif
#ifndef DEPTH_ONLY
    float distance = length(eye - position);
    vec3 to_eye = (eye - position) / distance;
    vec3 light = shade(base.rgb, to_eye);
#ifdef EMISSIVE_MAP
    light += EMISSIVE * from_srgb(texture(emissive_map, emissive_uv).rgb);
#else
    light += EMISSIVE;
#endif
#ifdef DISSOLVE
    light += vec3(3.0, 0.7, 0.1) * saturate(1.0 - remaining * 30.0); // it burns away
#endif
#ifdef STYLE
    light *= 1.0 - DARKEN;
#endif
    light = mix(haze(-to_eye), light, exp2(-1.4427 * fog * distance));
    pixel = vec4(tone_map(light), 1) * max(saturate(base.a), LEAST_ALPHA);
#endif
}
