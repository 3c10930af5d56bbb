#include "unseen.h"

#include "test.h"

#include <epoxy/gl.h>
#include <stdlib.h>

static rp_window *window;
static rp_canvas *canvas;

static void close_window(void) {
    rp_canvas_free(canvas);
    rp_window_close(window);
}

rp_window *unseen_window(void) {
    if (window) return window;
    rp_error error = {0};
    window = rp_window_open(&(rp_window_options){.headless = true}, &error);
    RP_EXPECT(window, "%s", error.message);
    atexit(close_window);
    return window;
}

rp_canvas *unseen_canvas(void) {
    rp_error error = {0};
    unseen_window();
    if (!canvas) canvas = rp_canvas_create(&error);
    RP_EXPECT(canvas, "%s", error.message);
    return canvas;
}

int count_gl_objects(void) {
    enum { NAMES = 20000 }; // drivers count up from 1
    int count = 0;
    glUseProgram(0); // which would outlive its deletion
    for (GLuint i = 1; i < NAMES; i++)
        count += glIsTexture(i) + glIsSampler(i) + glIsBuffer(i) + glIsVertexArray(i) +
                 glIsProgram(i) + glIsShader(i) + glIsFramebuffer(i) + glIsRenderbuffer(i);
    return count;
}
