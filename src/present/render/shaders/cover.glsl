// The vertex stage of a pass over a whole picture.

VARYING vec2 uv;

#ifdef VERTEX
void main() {
    gl_Position = vec4(covering_corner(), 0, 1);
    uv = gl_Position.xy * 0.5 + 0.5;
}
#endif
