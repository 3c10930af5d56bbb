#include "gpu.h"

#include "platform/window.h"

#include <string.h>

enum { SAMPLES = 4 }; // every OpenGL 3.3 driver has this many

static void attach_stage(GLuint program, GLenum stage, const char *defines, rp_sources sources,
                         char *log, GLsizei log_size) {
    enum { HEAD = 3 };
    const char *texts[HEAD + RP_COUNT(sources.files)] = {
        "#version 330 core\n",
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                  : "#define VARYING in\n",
        defines};
    GLsizei count = HEAD;
    for (int i = 0; i < RP_COUNT(sources.files); i++)
        if (sources.files[i]) texts[count++] = sources.files[i];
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
        "color_map", "normal_map", "gloss_map", "emissive_map", "shadow_map",
        "bones",     "noise_map",  "picture",   "glow",         "lamp_shadow_map",
        "morphs",    "depth_map",  "mirror",    "shafts"};
    glUseProgram(program);
    for (int unit = 0; unit < RP_UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, samplers[unit]), unit);
}

// Drivers may put headings and warnings before it. Later errors follow from the first.
static const char *first_error(char *log) {
    for (char *line = log; *line;) {
        const size_t length = strcspn(line, "\n");
        const bool is_last = !line[length];
        line[length] = 0;
        if (strstr(line, "error:") || strstr(line, ": error") || strstr(line, "ERROR:"))
            return line;
        line += length + !is_last;
    }
    return log;
}

GLuint rp_program_create(const char *defines, rp_sources sources, rp_error *error) {
    char log[4096] = "";
    const GLuint program = glCreateProgram();
    attach_stage(program, GL_VERTEX_SHADER, defines, sources, log, sizeof log);
    attach_stage(program, GL_FRAGMENT_SHADER, defines, sources, log, sizeof log);
    glBindFragDataLocation(program, 0, "pixel");
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        bind_inputs(program);
        return program;
    }
    if (!*log) glGetProgramInfoLog(program, sizeof log, NULL, log);
    glDeleteProgram(program);
    rp_fail(error, RP_ERROR_SYSTEM, "the graphics driver refused a shader: %.400s",
            first_error(log));
    return 0;
}

void rp_bind_texture(rp_unit unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

GLuint rp_texture_create(int width, int height, const void *pixels) {
    GLuint texture;
    glGenTextures(1, &texture);
    rp_bind_texture(RP_UNIT_PICTURE, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return texture;
}

void rp_fill_vector_texture(rp_unit unit, GLuint texture, GLuint buffer, const void *vectors,
                            size_t size, GLenum usage) {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)size, vectors, usage);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
}

void rp_clamp_texture(void) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void rp_float_attribute(GLuint index, int count, size_t stride, size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
    glVertexAttribPointer(index, count, GL_FLOAT, GL_FALSE, (GLsizei)stride, (const void *)offset);
}

static GLuint attach_texture(const rp_target *target, GLint format) {
    const bool depth = format != GL_RGBA;
    const GLint filter = format == GL_DEPTH_COMPONENT24 ? GL_NEAREST : GL_LINEAR;
    GLuint texture;
    glGenTextures(1, &texture);
    rp_bind_texture(RP_UNIT_PICTURE, texture);
    // Left to choose, Mesa's software driver takes BGRA, which it copies and stretches several
    // times faster. Any other is told, since a blit from several samples needs identical formats.
    if (!depth && !rp_driver_is_software()) format = GL_RGBA8;
    glTexImage2D(GL_TEXTURE_2D, 0, format, target->width, target->height, 0,
                 depth ? GL_DEPTH_COMPONENT : GL_BGRA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    rp_clamp_texture();
    if (format == GL_DEPTH_COMPONENT16) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    glFramebufferTexture2D(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, texture, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
    return texture;
}

static void attach_renderbuffer(rp_target *target, bool depth) {
    GLuint *renderbuffer = &target->renderbuffers[depth];
    glGenRenderbuffers(1, renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, *renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES,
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
            attach_renderbuffer(target, false);
            attach_renderbuffer(target, true);
        } else if (kind == RP_TARGET_SHADOW) {
            target->depth = attach_texture(target, GL_DEPTH_COMPONENT16);
        } else {
            target->texture = attach_texture(target, GL_RGBA);
        }
        if (kind == RP_TARGET_COLOR_AND_DEPTH)
            target->depth = attach_texture(target, GL_DEPTH_COMPONENT24);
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

bool rp_target_takes_copies(void) {
    GLint sample_buffers;
    glGetIntegerv(GL_SAMPLE_BUFFERS, &sample_buffers);
    return sample_buffers == 0;
}

void rp_target_free(rp_target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(2, (GLuint[]){target->texture, target->depth});
    glDeleteRenderbuffers(2, target->renderbuffers);
    *target = (rp_target){0};
}
