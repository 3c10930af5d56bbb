// How a point of a model answers the sun, lamps, sky and fog. Compiled before mesh.glsl and
// surface.glsl, and run for each pixel.

uniform vec4 material[14];
#define BASE_COLOR material[0]
#define EMISSIVE material[1].rgb
#define ALPHA_CUTOFF material[1].a
#define METALLIC material[2].x
#define EXPONENT material[2].y
#define NORMAL_SCALE material[2].z
#define LEAST_ALPHA material[2].w
#define SPECULAR material[3].rgb
#define AMBIENT material[4].rgb
#define MAPS_ROUGHNESS material[4].w
#define DIFFUSE material[5].rgb
#define UV_ROW(map, row) material[6 + 2 * map + row]

uniform vec4 style[3];
#define DYE style[0].rgb
#define DARKEN style[0].a
#define FLASH style[1].rgb
#define RIM style[1].a
#define FADE style[2].x

uniform vec4 lights[3 * MAX_LIGHTS]; // see shader_lamp in surfaces.c
uniform ivec3 light_count;           // the ends of those that cast shadows, of points, and of spots

struct Point {
    vec3 position, normal, face; // the last is the normal without its map
    vec3 ambient, diffuse, specular, emissive;
    float exponent, metallic;
};

// What reaches the eye is base * (gain + sun_gain * sunlit) + offset + sun_offset * sunlit,
// so it can be worked out before the base colour and the shadow are looked up.
struct Response {
    vec3 gain, offset, sun_gain, sun_offset;
};

// How much of a light is scattered, and how much is a highlight.
vec2 catch_light(Point p, vec3 to_eye, vec3 to_light) {
    float facing = saturate(dot(p.normal, to_light));
#ifdef GLOSS
    // Blinn's half vector. The factor keeps the highlight's total light as the exponent changes.
    vec3 half_way = to_light + to_eye;
    float aligned = dot(p.normal, half_way) * inversesqrt(dot(half_way, half_way) + 1e-6);
    return facing * vec2(1, (p.exponent + 2.0) / 8.0 * pow(clamp(aligned, 1e-4, 1.0), p.exponent));
#else
    return vec2(facing, 0);
#endif
}

void add_lamp(int i, bool has_cone, float lit, Point p, vec3 to_eye, inout vec3 diffuse, inout vec3 specular) {
    vec4 lamp = lights[3 * i];
    vec3 to_lamp = lamp.xyz - p.position;
    float distance2 = dot(to_lamp, to_lamp) + 1e-6;
    to_lamp *= inversesqrt(distance2);
    float within = saturate(1.0 - distance2 * lamp.w);
    if (has_cone) within *= saturate(dot(lights[3 * i + 2], vec4(-to_lamp, 1)));
    vec3 light = lights[3 * i + 1].rgb * (square(within) * 2.0 / (distance2 + 1.0));
    vec2 caught = catch_light(p, to_eye, to_lamp) * lit;
    diffuse += light * (caught.x + 0.08); // with what bounces round it, even into shadow
    specular += light * caught.y;
}

void add_lamps(Point p, vec3 to_eye, inout vec3 diffuse, inout vec3 specular) {
#if SHADOW_LAMPS > 0
    for (int i = 0; i < light_count.x; i++) {
        vec4 lamp = lights[3 * i];
        float row = floor(lights[3 * i + 1].w), darkness = 1.9 * (lights[3 * i + 1].w - row);
        float lit = lamplit(p.position - lamp.xyz, p.face, inversesqrt(lamp.w), row);
        add_lamp(i, true, mix(1.0, lit, darkness), p, to_eye, diffuse, specular);
    }
#endif
#ifdef PLAIN
    // A CPU would run the body of any other loop once more, in vain. Without lamps, it is left out.
    int i = 0;
    do add_lamp(i, true, 1.0, p, to_eye, diffuse, specular); while (++i < light_count.z);
#else
    for (int i = light_count.x; i < light_count.y; i++)
        add_lamp(i, false, 1.0, p, to_eye, diffuse, specular);
    for (int i = light_count.y; i < light_count.z; i++)
        add_lamp(i, true, 1.0, p, to_eye, diffuse, specular);
#endif
}

vec3 ambient(vec3 n) {
    vec3 sky = mix(mix(zenith, horizon, 0.4), zenith * 1.9 + haze(n) * (0.2 - 0.1 * n.y), outdoors);
    return mix(ground, sky, n.y * 0.42 + 0.58);
}

// Steel reads as steel by a dark ground under a bright horizon, which a wide highlight smears.
vec3 reflected_sky(vec3 r, float width) {
    float blur = 0.04 + width;
    float height = saturate(r.y + 0.2);
    vec3 sky = mix(haze(r) * 1.2 + zenith * 0.5, zenith * 0.9, height * (2.0 - height));
    sky = mix(sky, vec3(luminance(sky)), 0.25);
    return mix(ground * 0.6, sky * mix(0.7, 1.0, outdoors), smoothstep(-blur, blur, r.y + 0.2));
}

Response respond(Point p) {
    float distance = length(eye - p.position);
    vec3 to_eye = (eye - p.position) / distance;
    float toward = saturate(dot(p.normal, to_eye)), grazing = square(square(1.0 - toward));

    vec3 diffuse = vec3(0), specular = vec3(0), offset = p.emissive;
#ifndef NO_LAMPS
    add_lamps(p, to_eye, diffuse, specular);
    // No wall may outshine the fire that lights it.
    diffuse *= inversesqrt(1.0 + 0.5 * square(luminance(diffuse)));
#endif
    vec2 sunlight = catch_light(p, to_eye, to_sun);
#ifdef STYLE
    // A fighter gets a bright edge, and a light from over the viewer's shoulder.
    vec2 fill = catch_light(p, to_eye, normalize(to_eye + vec3(0, 0.75, 0) + right * 0.6));
    vec3 fill_light = vec3(0.95, 0.97, 1.05) * luminance(zenith * 2.4 + horizon * 0.35) * RIM;
    diffuse += fill_light * fill.x;
    specular += fill_light * fill.y * 0.6;
    vec3 edge = zenith * 1.6 * (p.normal.y * 0.5 + 0.6) + sun * 0.45 * sunlight.x;
    offset += edge * grazing * RIM;
    offset += FLASH * (0.35 + grazing);
#endif
    diffuse = diffuse * p.diffuse + ambient(p.normal) * p.ambient;
#ifdef GLOSS
    // Metal keeps a little diffuse light: with only a sky to mirror, it would go black.
    float scattered = 0.12 + 0.88 * square(1.0 - p.metallic), width = sqrt(2.0 / (p.exponent + 2.0));
    vec3 clear = p.specular * (1.0 - p.metallic);
    vec3 sky = reflected_sky(reflect(-to_eye, p.normal), width);
    offset += specular * clear + sky * (clear + grazing * square(1.0 - sqrt(width)) * 0.6);
    Response r = Response(diffuse * scattered + (specular + sky) * p.metallic, offset,
                          sun * (p.diffuse * sunlight.x * scattered + sunlight.y * p.metallic),
                          sun * sunlight.y * clear);
#else
    Response r = Response(diffuse, offset + diffuse * 0.01, sun * p.diffuse * sunlight.x, vec3(0));
#endif

#ifdef NO_FOG
    float clarity = 1.0, kept = 1.0;
#else
    float clarity = clarity_at(distance), kept = clarity;
#endif
#ifdef STYLE
    kept *= 1.0 - DARKEN;
#endif
    return Response(r.gain * kept, r.offset * kept + mist(-to_eye) * (1.0 - clarity),
                    r.sun_gain * kept, r.sun_offset * kept);
}

// Multisampling may shade a pixel from outside its triangle, where colours would overshoot.
centroid VARYING vec3 position, normal;
centroid VARYING vec4 color;
VARYING vec4 tangent;
VARYING vec3 unposed, mid_pixel; // the second is the position, at even steps for derivatives
VARYING vec2 color_uv, normal_uv, gloss_uv, emissive_uv;
