// Draws items: picks shader variants, sorts, and merges repeats into instanced calls.
#include "state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Variants, not branches: a software driver runs both sides of every branch.
static const rp_mesh_program *variant(rp_renderer *renderer, unsigned features) {
    static const char *const names[] = {"COLOR_MAP", "NORMAL_MAP", "ROUGHNESS_MAP", "EMISSIVE_MAP",
                                        "TANGENTS",  "SKIN",       "EIGHT_WEIGHTS", "CUTOUT",
                                        "DISSOLVE",  "STYLE",      "GLOSS",         "DEPTH_ONLY",
                                        "VERTEX_LIT"};
    _Static_assert(1 << RP_COUNT(names) == RP_VARIANTS, "each feature has a name");
    rp_mesh_program *found = &renderer->mesh_programs[features];
    if (found->tried) return found;
    char defines[RP_COUNT(names) * 32] = "";
    for (int i = 0, length = 0; i < RP_COUNT(names); i++)
        if (features >> i & 1) length += sprintf(defines + length, "#define %s\n", names[i]);
    const GLuint program = rp_renderer_program(
        renderer, defines, (rp_sources){{rp_glsl_lighting, rp_glsl_mesh, rp_glsl_surface}});
    *found = (rp_mesh_program){.program = program, .tried = true};
    if (!program) return found;
    found->material = glGetUniformLocation(program, "material");
    found->style = glGetUniformLocation(program, "style");
    found->lights = glGetUniformLocation(program, "lights");
    found->light_count = glGetUniformLocation(program, "light_count");
    return found;
}

static void set_lights(const rp_renderer *renderer, const rp_mesh_program *program, uint64_t mask) {
    struct {
        rp_vec3 position;
        float over_range_squared;
        rp_vec3 color;
        float unused;
    } lights[RP_DRAW_LIGHTS] = {0};
    int count = 0;
    for (; mask; mask &= mask - 1, count++) {
        const rp_lamp *lamp = &renderer->lamps.items[__builtin_ctzll(mask)];
        lights[count].position = lamp->position;
        lights[count].over_range_squared = 1 / (lamp->range * lamp->range);
        lights[count].color = lamp->color;
    }
    glUniform1i(program->light_count, count);
    glUniform4fv(program->lights, 2 * RP_DRAW_LIGHTS, (const float *)lights);
}

static void set_material(const rp_mesh_program *program, const rp_gpu_material *material,
                         unsigned features) {
    glUniform4fv(program->material, RP_COUNT(material->values), material->values[0]);
    for (rp_unit unit = 0; unit < (rp_unit)RP_MAPS; unit++) {
        if (!(features >> unit & 1)) continue;
        rp_bind_texture(unit, material->textures[unit]);
        glBindSampler(unit, material->samplers[unit]);
    }
    // A wall with one face still stops the sun.
    if (material->double_sided || features & RP_HAS_DEPTH_ONLY)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
}

static void draw_batch(rp_renderer *renderer, int first, int count, uint64_t lights) {
    const rp_entry *entry = &renderer->entries.items[first];
    const rp_item *item = entry->item;
    const rp_mesh_program *program = variant(renderer, entry->features);
    if (!program->program) return;
    glUseProgram(program->program);
    set_material(program, item->mesh->material, entry->features);
    set_lights(renderer, program, lights);
    glUniform4fv(program->style, sizeof(rp_style) / sizeof(float[4]), (const float *)&item->style);
    glFrontFace(item->mirrored ? GL_CW : GL_CCW);
    glBindVertexArray(item->mesh->vertex_array);
    for (GLuint i = 0; i < 4; i++)
        rp_float_attribute(RP_INSTANCE_ATTRIBUTE + i, i < 3 ? 4 : 1, sizeof(rp_instance),
                           (size_t)first * sizeof(rp_instance) + i * sizeof(float[4]));
    glDrawElementsInstanced(GL_TRIANGLES, 3 * item->mesh->triangle_count, GL_UNSIGNED_INT, NULL,
                            count);
    renderer->stats.draw_calls++;
    renderer->stats.triangles += count * item->mesh->triangle_count;
}

// A graphics card would rather light a few pixels in vain than take another call. A CPU would not.
static bool can_join(const rp_renderer *renderer, const rp_entry *first, uint64_t lights,
                     const rp_entry *next) {
    const rp_item *a = first->item, *b = next->item;
    if (a->mesh != b->mesh || first->features != next->features || a->mirrored != b->mirrored)
        return false;
    if (first->features & RP_HAS_STYLE && memcmp(&a->style, &b->style, sizeof a->style) != 0)
        return false;
    return renderer->preset.plain ? lights == next->lights
                                  : __builtin_popcountll(lights | next->lights) <= RP_DRAW_LIGHTS;
}

static int in_order(const void *a, const void *b) {
    const rp_entry *first = a, *second = b;
    if (first->order != second->order) return first->order > second->order ? 1 : -1;
    return (first->item > second->item) - (first->item < second->item);
}

void rp_draw_entries(rp_renderer *renderer) {
    rp_entry *entries = renderer->entries.items;
    const int count = renderer->entries.count;
    renderer->entries.count = renderer->instances.count = 0;
    rp_instance *instances = count ? RP_GROW(renderer->instances, count) : NULL;
    if (!instances) return;
    qsort(entries, (size_t)count, sizeof *entries, in_order);
    for (int i = 0; i < count; i++) instances[i] = entries[i].item->instance;
    glBindBuffer(GL_ARRAY_BUFFER, renderer->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *instances, instances, GL_STREAM_DRAW);

    for (int first = 0, end = 1; first < count; first = end++) {
        uint64_t lights = entries[first].lights;
        while (end < count && can_join(renderer, &entries[first], lights, &entries[end]))
            lights |= entries[end++].lights;
        draw_batch(renderer, first, end - first, lights);
    }
    glDisable(GL_CULL_FACE);
}

// Blended items go from far to near. Opaque ones go from near to far, so that hidden pixels are
// never shaded; on a graphics card, only among those of one mesh, so that they can be merged.
static uint64_t order_of(const rp_renderer *renderer, const rp_item *item) {
    const rp_vec3 center = rp_lerp(item->bounds.min, item->bounds.max, 0.5f);
    const float metres = rp_distance(center, renderer->projection.eye);
    uint32_t distance; // positive floats sort as their bits do
    memcpy(&distance, &metres, sizeof distance);
    if (item->mesh->material->blended) return ~distance;
    if (renderer->preset.plain) return distance;
    const uint64_t batch = item->features << 20 | item->mesh->vertex_array << 1 | item->mirrored;
    return batch << 32 | distance;
}

// A CPU shades each triangle in blocks of 16 pixels, so a fine mesh costs many times its area. The
// plain preset lights such a mesh at its vertices, which are close enough to follow a lamp's pool.
static unsigned features_of(const rp_renderer *renderer, const rp_item *item) {
    const rp_matrix *matrix = &item->instance.matrix;
    const float scale =
        rp_max(rp_length(rp_matrix_column(matrix, 0)), rp_length(rp_matrix_column(matrix, 2)));
    const bool fine = item->mesh->coarseness * scale < 1.5f || item->features & RP_HAS_SKIN;
    if (!renderer->preset.plain || !fine || item->features & RP_HAS_EMISSIVE_MAP)
        return item->features;
    return (item->features & ~(unsigned)(RP_HAS_NORMAL_MAP | RP_HAS_TANGENTS)) |
           RP_HAS_VERTEX_LIGHT;
}

void rp_render_surfaces(rp_renderer *renderer, bool blended) {
    for (int i = 0; i < renderer->items.count; i++) {
        const rp_item *item = &renderer->items.items[i];
        if (item->mesh->material->blended != blended) continue;
        if (!rp_projection_sees(&renderer->projection, item->bounds)) {
            renderer->stats.culled_parts++;
            continue;
        }
        rp_entry *entry = RP_GROW(renderer->entries, 1);
        if (!entry) break;
        *entry = (rp_entry){item, order_of(renderer, item),
                            rp_lamps_reaching(renderer, item->bounds), features_of(renderer, item)};
    }
    rp_draw_entries(renderer);
}
