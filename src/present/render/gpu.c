#include "gpu.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 4 }; // every OpenGL 3.3 driver has this many

static void attach_stage(GLuint program, GLenum stage, const char *defines, rp_sources sources,
                         char *log, GLsizei log_size) {
    const char *texts[] = {"#version 330 core\n",
                           stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                                     : "#define VARYING in\n",
                           defines,
                           rp_glsl_common,
                           "#line 1\n",
                           sources.files[0],
                           sources.files[1],
                           sources.files[2]};
    GLsizei count = RP_COUNT(texts);
    while (!texts[count - 1]) count--;
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, count, texts, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) glGetShaderInfoLog(shader, log_size, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static void bind_inputs(GLuint program) {
    static const char *const samplers[RP_UNIT_COUNT] = {
        "color_map", "normal_map", "roughness_map", "emissive_map", "shadow_map",
        "bones",     "noise_map",  "picture",       "glow"};
    glUseProgram(program);
    for (int unit = 0; unit < RP_UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, samplers[unit]), unit);
}

GLuint rp_program_create(const char *defines, rp_sources sources, rp_error *error) {
    char log[400] = "";
    const GLuint program = glCreateProgram();
    attach_stage(program, GL_VERTEX_SHADER, defines, sources, log, sizeof log);
    attach_stage(program, GL_FRAGMENT_SHADER, defines, sources, log, sizeof log);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        bind_inputs(program);
        return program;
    }
    if (!*log) glGetProgramInfoLog(program, sizeof log, NULL, log);
    glDeleteProgram(program);
    rp_fail(error, RP_ERROR_SYSTEM, "the graphics driver refused a shader: %s", log);
    return 0;
}

void rp_bind_texture(rp_unit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

void rp_float_attribute(GLuint index, int count, size_t stride, size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
    glVertexAttribPointer(index, count, GL_FLOAT, GL_FALSE, (GLsizei)stride, (const void *)offset);
}

static void attach_texture(rp_target *target, bool shadow) {
    glGenTextures(1, &target->texture);
    rp_bind_texture(RP_UNIT_PICTURE, target->texture);
    // Mesa's software driver copies and stretches BGRA several times faster than RGBA.
    glTexImage2D(GL_TEXTURE_2D, 0, shadow ? GL_DEPTH_COMPONENT16 : GL_RGBA, target->width,
                 target->height, 0, shadow ? GL_DEPTH_COMPONENT : GL_BGRA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (shadow) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    glFramebufferTexture2D(GL_FRAMEBUFFER, shadow ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, target->texture, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
}

static void attach_renderbuffer(rp_target *target, bool depth, int samples) {
    GLuint *renderbuffer = &target->renderbuffers[depth];
    glGenRenderbuffers(1, renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, *renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples,
                                     depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                              GL_RENDERBUFFER, *renderbuffer);
}

void rp_target_use(rp_target *target, rp_target_kind kind, int width, int height) {
    if (target->width != width || target->height != height) {
        rp_target_free(target);
        *target = (rp_target){.width = width, .height = height};
        glGenFramebuffers(1, &target->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        if (kind == RP_TARGET_MULTISAMPLED) {
            attach_renderbuffer(target, false, SAMPLES);
            attach_renderbuffer(target, true, SAMPLES);
        } else {
            attach_texture(target, kind == RP_TARGET_SHADOW);
        }
        if (kind == RP_TARGET_COLOR_AND_DEPTH) attach_renderbuffer(target, true, 0);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, width, height);
}

void rp_target_copy(const rp_target *from, const rp_target *to, GLbitfield buffers) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, to->width, to->height, buffers,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to->framebuffer);
}

void rp_target_free(rp_target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(2, target->renderbuffers);
    *target = (rp_target){0};
}

void *rp_grow(void *items, int *count, int *room, size_t item_size, int added) {
    char *memory;
    memcpy(&memory, items, sizeof memory);
    if (added < 1 || added > INT32_MAX / 4 - *count) return NULL;
    if (*count + added > *room) {
        const int wanted = 2 * (*count + added);
        memory = realloc(memory, (size_t)wanted * item_size);
        if (!memory) return NULL;
        memcpy(items, &memory, sizeof memory);
        *room = wanted;
    }
    *count += added;
    return memory + (size_t)(*count - added) * item_size;
}
