// One quad of flat drawing: a rounded rectangle or, with GLYPH, a letter or an IMAGE.

VARYING vec2 spot; // pixels from the centre or, of a letter, its place in the atlas
flat VARYING vec4 start_color, end_color, form;
flat VARYING vec2 half_size;

#ifdef VERTEX
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 first_color;
layout(location = 2) in vec4 second_color;
layout(location = 3) in vec4 details;
layout(location = 4) in vec4 turn;
uniform vec2 canvas_size;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    half_size = rect.zw / 2.0;
#ifdef GLYPH
    vec2 offset = (corner * 2.0 - 1.0) * half_size;
    spot = details.xy + corner * details.zw;
#else
    vec2 offset = (corner * 2.0 - 1.0) * (half_size + details.z / 2.0 + 1.0);
    spot = offset;
#endif
    start_color = vec4(first_color.rgb, 1) * first_color.a;
    end_color = vec4(second_color.rgb, 1) * second_color.a;
    form = details;
    vec2 pixel = rect.xy + half_size + mat2(turn.x, turn.y, -turn.y, turn.x) * offset;
    gl_Position = vec4((pixel / canvas_size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}

#elif defined(GLYPH)
uniform sampler2D picture;
out vec4 pixel;

void main() {
#ifdef IMAGE
    pixel = start_color * texture(picture, spot);
#else
    pixel = start_color * texture(picture, spot / vec2(textureSize(picture, 0))).a;
#endif
}

#else
out vec4 pixel;

void main() {
    float radius = min(form.x, min(half_size.x, half_size.y)), outline = form.y;
    vec2 past = abs(spot) - half_size + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    if (outline > 0.0) outside = abs(outside + outline / 2.0) - outline / 2.0;
    float cover = clamp(0.5 - outside / (1.0 + form.z), 0.0, 1.0);
    if (form.z > 0.0) cover = smoothstep(0.0, 1.0, cover);

    vec2 across = spot / half_size;
    float along = form.w == 1.0 ? across.y * 0.5 + 0.5
                : form.w == 2.0 ? across.x * 0.5 + 0.5
                                : length(across) * 0.7071;
    pixel = mix(start_color, end_color, clamp(along, 0.0, 1.0)) * cover;
}
#endif
