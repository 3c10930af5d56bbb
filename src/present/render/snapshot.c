#include "snapshot.h"

#include "gpu.h"

unsigned rp_snapshot_take(rp_canvas *canvas, rp_rect rect) {
    GLint place[4], source;
    GLuint framebuffer;
    rp_canvas_target(canvas, rect);
    glGetIntegerv(GL_VIEWPORT, place);
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &source);
    const int width = place[2] / 2, height = place[3] / 2;
    const GLuint texture = rp_texture_create(width, height, NULL);
    rp_clamp_texture();
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)source);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    // An image has its top row first.
    glBlitFramebuffer(place[0], place[1], place[0] + place[2], place[1] + place[3], 0, height,
                      width, 0, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)source);
    glDeleteFramebuffers(1, &framebuffer);
    return texture;
}

void rp_snapshot_free(unsigned texture) {
    if (texture) glDeleteTextures(1, &texture);
}
