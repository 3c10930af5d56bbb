// The mesh shaders: one program for each set of features, and for each material's own GLSL.
// They are variants, not branches, since a software driver runs both sides of every branch.
#include "state.h"
#include "text_file.h"

#include <stdio.h>
#include <string.h>

// Lines of the user's file keep their numbers in the driver's messages.
static char *own_source(const rp_image *shader, rp_error *error) {
    static const char form[] = "#ifndef VERTEX\n#line 1\n%.*s\n#endif\n";
    const char *bytes = (const char *)shader->bytes;
    const char *start = rp_text_start(shader->name, bytes, shader->size, error);
    const size_t size = sizeof form + shader->size;
    char *source = start ? rp_allocate(NULL, size, error) : NULL;
    if (source) snprintf(source, size, form, (int)(bytes + shader->size - start), start);
    return source;
}

static GLuint compile(const rp_renderer *renderer, unsigned features, const rp_image *shader,
                      rp_error *error) {
    static const char *const names[RP_FEATURES] = {
        "COLOR_MAP",     "NORMAL_MAP", "GLOSS_MAP",  "EMISSIVE_MAP", "TANGENTS", "SKIN",
        "EIGHT_WEIGHTS", "CUTOUT",     "DISSOLVE",   "STYLE",        "GLOSS",    "DEPTH_ONLY",
        "NO_FOG",        "MORPHS",     "OWN_SHADER", "NO_LAMPS"};
    char defines[RP_FEATURES * 32] = "";
    for (int i = 0, length = 0; i < RP_FEATURES; i++)
        if (features >> i & 1) length += sprintf(defines + length, "#define %s\n", names[i]);
    char *own = features & RP_HAS_OWN_SHADER ? own_source(shader, error) : NULL;
    if (features & RP_HAS_OWN_SHADER && !own) return 0;
    const rp_sources sources = {
        {rp_glsl_shadow, rp_glsl_lighting, rp_glsl_mesh, rp_glsl_surface, own}};
    const GLuint program = rp_renderer_program(renderer, defines, sources, error);
    if (own && !program) rp_fail_in(error, "%s", shader->name);
    rp_free(own);
    return program;
}

const rp_mesh_program *rp_variant(rp_renderer *renderer, unsigned features,
                                  const rp_gpu_material *material) {
    const bool is_own = features & RP_HAS_OWN_SHADER;
    const uint64_t key = features | (is_own ? material->shader_hash << RP_FEATURES : 0);
    for (int i = 0; i < renderer->mesh_programs.count; i++) {
        const rp_mesh_program *known = &renderer->mesh_programs.items[i];
        if (known->key == key) return known->program ? known : NULL;
    }
    rp_mesh_program *made = RP_GROW(renderer->mesh_programs, 1);
    if (!made) return NULL;
    rp_error fault;
    const GLuint program = compile(renderer, features, material->shader, &fault);
    *made = (rp_mesh_program){.program = program, .key = key};
    if (!program) {
        rp_renderer_warn(renderer, &fault);
        return NULL;
    }
    made->material = glGetUniformLocation(program, "material");
    made->style = glGetUniformLocation(program, "style");
    made->lights = glGetUniformLocation(program, "lights");
    made->light_count = glGetUniformLocation(program, "light_count");
    return made;
}

void rp_adopt_shader(rp_renderer *renderer, rp_gpu_material *material, const rp_image *shader) {
    const unsigned features = material->features | RP_HAS_OWN_SHADER | RP_HAS_GLOSS;
    rp_error fault;
    const GLuint trial = shader->fault ? 0 : compile(renderer, features, shader, &fault);
    if (!trial) {
        if (shader->fault) rp_fail(&fault, RP_ERROR_NOT_FOUND, "%s", shader->fault);
        rp_renderer_warn(renderer, &fault);
        return;
    }
    glDeleteProgram(trial);
    material->features = features;
    material->shader = shader;
    material->shader_hash = rp_hash(shader->bytes, shader->size, 0);
}
