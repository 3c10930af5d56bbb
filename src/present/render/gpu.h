// What the canvas and the renderer share: programs, textures and render targets.
#pragma once

#include <riposte/base.h>

#include <epoxy/gl.h>

// The files in shaders/.
extern const char rp_glsl_common[], rp_glsl_canvas[], rp_glsl_cover[], rp_glsl_post[],
    rp_glsl_sky[], rp_glsl_sprite[], rp_glsl_lighting[], rp_glsl_mesh[], rp_glsl_surface[],
    rp_glsl_shadow[], rp_glsl_water[], rp_glsl_decal[], rp_glsl_flare[], rp_glsl_shafts[];

// The files of a program, with any spare places NULL. Both stages compile them.
typedef struct rp_sources {
    const char *files[7];
} rp_sources;

// A sampler of each name reads the texture unit of that number, in every program.
typedef enum rp_unit {
    RP_UNIT_COLOR,
    RP_UNIT_NORMAL,
    RP_UNIT_GLOSS,
    RP_UNIT_EMISSIVE,
    RP_UNIT_SHADOW,
    RP_UNIT_BONES,
    RP_UNIT_NOISE,
    RP_UNIT_PICTURE,
    RP_UNIT_GLOW,
    RP_UNIT_LAMP_SHADOW,
    RP_UNIT_MORPHS,
    RP_UNIT_DEPTH,
    RP_UNIT_MIRROR,
    RP_UNIT_SHAFTS,
    RP_UNIT_COUNT,
} rp_unit;

// `defines` is GLSL that picks a variant. Returns 0 on failure.
GLuint rp_program_create(const char *defines, rp_sources sources, rp_error *error);
void rp_bind_texture(rp_unit unit, GLuint texture);
// Of RGBA bytes, which may be NULL, with no mipmaps. It is left bound to RP_UNIT_PICTURE.
GLuint rp_texture_create(int width, int height, const void *pixels);
// Fills a buffer with vectors of four floats, which the texture then shows at that unit.
void rp_fill_vector_texture(rp_unit unit, GLuint texture, GLuint buffer, const void *vectors,
                            size_t size, GLenum usage);
// Of the bound texture.
void rp_clamp_texture(void);
// Enables a vertex attribute of floats in the bound buffer.
void rp_float_attribute(GLuint index, int count, size_t stride, size_t offset);

// Something to draw into.
typedef struct rp_target {
    GLuint framebuffer;
    GLuint texture, depth; // 0 if it lacks that, or is multisampled
    GLuint renderbuffers[2];
    int width, height;
} rp_target;

typedef enum rp_target_kind {
    RP_TARGET_COLOR,
    RP_TARGET_COLOR_AND_DEPTH,
    RP_TARGET_MULTISAMPLED, // with depth
    RP_TARGET_SHADOW,
} rp_target_kind;

// Makes it anew if it has another size, and draws into all of it from now on.
void rp_target_use(rp_target *target, rp_target_kind kind, int width, int height);
// Leaves `to` as the target being drawn into.
void rp_target_copy(const rp_target *from, const rp_target *to, GLbitfield buffers);
// Whether the one being drawn into does. A window does not if its driver forces multisampling.
bool rp_target_takes_copies(void);
void rp_target_free(rp_target *target);
