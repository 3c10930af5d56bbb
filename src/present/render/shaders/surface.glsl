// The fragment stage of every model: maps, shadow, and what is cut away.
#ifndef VERTEX

uniform sampler2D color_map, normal_map, gloss_map, emissive_map;
out vec4 pixel;

// What a material's own GLSL may change, before it is lit.
struct Surface {
    vec3 position, normal;
    vec2 uv;
    vec3 color, emissive, ambient, diffuse, specular;
    float alpha, exponent, metallic;
};

#ifdef OWN_SHADER
void surface(inout Surface s);
#endif

vec3 bumped(vec3 n) {
#ifdef NORMAL_MAP
    vec3 bump = texture(normal_map, normal_uv).xyz * 2.0 - 1.0;
#ifdef TANGENTS
    vec3 t = normalize(tangent.xyz), b = cross(n, t) * tangent.w;
#else
    // The directions in which u grows and v shrinks, from how they change between pixels.
    vec3 dx = dFdx(mid_pixel), dy = dFdy(mid_pixel);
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

Surface stock_surface(vec4 texel) {
    Surface s = Surface(position, vec3(0), color_uv, from_srgb(texel.rgb), EMISSIVE, AMBIENT,
                        DIFFUSE, SPECULAR, texel.a * color.a, EXPONENT, METALLIC);
    s.color *= color.rgb;
    s.normal = bumped(normalize(normal)) * (gl_FrontFacing ? 1.0 : -1.0);
#ifdef GLOSS_MAP
    vec4 finish = texture(gloss_map, gloss_uv);
    float roughness = sqrt(sqrt(2.0 / (s.exponent + 2.0)));
    roughness = mix(1.0 - (1.0 - roughness) * finish.a, roughness * finish.g, MAPS_ROUGHNESS);
    s.exponent = 2.0 / square(square(max(roughness, 0.15))) - 2.0;
    s.specular *= mix(from_srgb(finish.rgb), vec3(1), MAPS_ROUGHNESS);
    s.metallic *= finish.b;
#endif
#ifdef EMISSIVE_MAP
    s.emissive *= from_srgb(texture(emissive_map, emissive_uv).rgb);
#endif
    return s;
}

vec3 shade_surface(Surface s) {
    vec3 face = normalize(normal) * (gl_FrontFacing ? 1.0 : -1.0);
    Response r = respond(Point(position, s.normal, face, s.ambient, s.diffuse, s.specular,
                               s.emissive, s.exponent, s.metallic));
    float lit = sunlit(sun_spot(position, face, speckle(gl_FragCoord.xy)));
    return s.color * (r.gain + r.sun_gain * lit) + r.offset + r.sun_offset * lit;
}

void main() {
    vec4 texel = vec4(1);
#ifdef COLOR_MAP
    texel = texture(color_map, color_uv);
#endif
    Surface s = stock_surface(texel);
#ifdef OWN_SHADER
    surface(s);
#endif
    vec3 embers = vec3(0);
#ifdef CUTOUT
    if (s.alpha < ALPHA_CUTOFF) discard;
#endif
#ifdef DISSOLVE
    float left = texture(noise_map, (unposed.xy + unposed.zx * 0.6) * 0.7).r - FADE * 0.9 - 0.05;
    if (left < 0.0) discard;
    embers = vec3(3.0, 0.7, 0.1) * saturate(1.0 - left * 30.0);
#endif
#ifndef DEPTH_ONLY
    vec3 light = shade_surface(s) + embers;
    pixel = vec4(tone_map(light), 1) * max(saturate(s.alpha), LEAST_ALPHA);
#endif
}
#endif
