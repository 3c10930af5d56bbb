// The vertex stage of every model: morphing, skinning and placing. surface.glsl is its other half.
#ifdef VERTEX

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec4 in_tangent;
layout(location = 3) in vec4 in_uvs;
layout(location = 4) in vec4 in_color;
layout(location = 5) in uvec4 in_bones;
layout(location = 6) in uvec4 in_more_bones;
layout(location = 7) in vec4 in_weights;
layout(location = 8) in vec4 in_more_weights;
layout(location = 9) in mat3x4 in_rows;
layout(location = 12) in vec4 in_lists; // its first bone; its morphs' first, count and stride

uniform samplerBuffer bones, morphs;

mat3x4 bone(uint index) {
    int row = 3 * (int(in_lists.x) + int(index));
    return mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
}

mat3x4 weigh(uvec4 four, vec4 weights) {
    return bone(four.x) * weights.x + bone(four.y) * weights.y + bone(four.z) * weights.z +
           bone(four.w) * weights.w;
}

// From the mesh to the world, as rows.
mat3x4 placement() {
#ifdef SKIN
    mat3x4 skin = weigh(in_bones, in_weights);
#ifdef EIGHT_WEIGHTS
    skin += weigh(in_more_bones, in_more_weights);
#endif
    return mat4(skin[0], skin[1], skin[2], vec4(0, 0, 0, 1)) * in_rows;
#else
    return in_rows;
#endif
}

vec2 map_uv(int map) {
    vec4 u = UV_ROW(map, 0), v = UV_ROW(map, 1);
    vec3 uv = vec3(mix(in_uvs.xy, in_uvs.zw, u.w), 1);
    return vec2(dot(u.xyz, uv), dot(v.xyz, uv));
}

void main() {
    mat3x4 rows = placement();
    vec3 shaped = in_position, facing = in_normal;
#ifdef MORPHS
    for (int i = 0; i < int(in_lists.z); i++) {
        vec2 morph = texelFetch(bones, 3 * (int(in_lists.y) + i)).xy;
        int at = 2 * (gl_VertexID * int(in_lists.w) + int(morph.x));
        shaped += texelFetch(morphs, at).xyz * morph.y;
        facing += texelFetch(morphs, at + 1).xyz * morph.y;
    }
#endif
    position = mid_pixel = vec4(shaped, 1) * rows;
    unposed = in_position;

    // Cofactors keep a normal upright under any scale; a mirror turns them inside out.
    vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
    float handedness = dot(x, cross(y, z)) < 0.0 ? -1.0 : 1.0;
    normal = normalize(facing * mat3(cross(y, z), cross(z, x), cross(x, y))) * handedness;
    tangent = vec4(in_tangent.xyz * mat3(x, y, z), in_tangent.w * handedness);

    color = in_color * BASE_COLOR;
#ifdef STYLE
    if (DYE != vec3(0)) color.rgb = in_color.rgb * DYE;
#endif
    color_uv = map_uv(0);
    normal_uv = map_uv(1);
    gloss_uv = map_uv(2);
    emissive_uv = map_uv(3);
#if defined(OWN_SHADER) && !defined(COLOR_MAP)
    color_uv = in_uvs.xy;
#endif
    gl_Position = world_to_clip * vec4(position, 1);
}
#endif
