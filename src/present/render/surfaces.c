// Draws items: sorts them, and merges repeats into instanced calls.
#include "state.h"

#include <stdlib.h>
#include <string.h>

enum { SHARED_LIGHTS = 12 }; // the most that draws with different lamps are merged up to
enum { FIRST_HANDFUL = 24 };

// The mesh shaders' `lights`.
typedef struct shader_lamp {
    rp_shader_vec4 position; // and 1 over its range squared
    rp_shader_vec4 color;    // and its row of tiles, plus half the darkness of its shadows
    rp_shader_vec4 cone;     // its dot product with a ray, and 1, is the light's share there
} shader_lamp;

static shader_lamp describe_lamp(const rp_lamp *lamp) {
    const rp_light *light = &lamp->light;
    shader_lamp made = {{lamp->position, 1 / (light->range * light->range)},
                        {light->color, (float)lamp->row + lamp->shadow / 2},
                        {.w = 1}};
    if (light->cone == 0) return made;
    const float edge = rp_cos(light->cone * RP_DEGREES);
    const float steepness = 1 / rp_max(rp_cos(0.7f * light->cone * RP_DEGREES) - edge, 1e-5f);
    made.cone = (rp_shader_vec4){rp_scale(light->direction, steepness), -edge * steepness};
    return made;
}

static void set_lights(const rp_renderer *renderer, const rp_mesh_program *program, uint64_t mask) {
    shader_lamp lights[RP_DRAW_LIGHTS];
    int count = 0, ends[3]; // of those that cast shadows, of points, and of spots
    for (int kind = 0; kind < 3; kind++) {
        for (uint64_t left = mask; left; left &= left - 1) {
            const rp_lamp *lamp = &renderer->lamps.items[__builtin_ctzll(left)];
            if (kind == (lamp->shadow > 0 ? 0 : lamp->light.cone == 0 ? 1 : 2))
                lights[count++] = describe_lamp(lamp);
        }
        ends[kind] = count;
    }
    glUniform3iv(program->light_count, 1, ends);
    if (count) glUniform4fv(program->lights, 3 * count, (const float *)lights);
}

static void set_material(const rp_mesh_program *program, const rp_item *item, unsigned features) {
    const rp_gpu_material *material = item->mesh->material;
    rp_material_values values = material->values;
    if (item->phong.exponent > 0) {
        rp_set_phong(&values, &item->phong);
        values.metallic = 0;
    }
    glUniform4fv(program->material, sizeof values / sizeof(float[4]), (const float *)&values);
    for (rp_unit unit = 0; unit < (rp_unit)RP_MAPS; unit++) {
        if (!(features >> unit & 1)) continue;
        rp_bind_texture(unit, material->textures[unit]);
        glBindSampler(unit, material->samplers[unit]);
    }
}

// A wall with one face still stops the sun. A skin is most often closed, so a CPU is spared its
// back.
bool rp_draws_backs(const rp_renderer *renderer, const rp_entry *entry) {
    return entry->item->mesh->material->double_sided ||
           (entry->features & RP_HAS_DEPTH_ONLY &&
            !(renderer->preset.plain && entry->features & RP_HAS_SKIN));
}

static void draw_batch(rp_renderer *renderer, int first, int count, uint64_t lights) {
    const rp_entry *entry = &renderer->entries.items[first];
    const rp_item *item = entry->item;
    const rp_mesh_program *program = rp_variant(renderer, entry->features, item->mesh->material);
    if (!program || (entry->is_sifted && entry->sifted.triangle_count == 0)) return;
    glUseProgram(program->program);
    set_material(program, item, entry->features);
    set_lights(renderer, program, lights);
    glUniform4fv(program->style, sizeof(rp_style) / sizeof(float[4]), (const float *)&item->style);
    if (entry->features & RP_HAS_MORPHS) {
        glActiveTexture(GL_TEXTURE0 + RP_UNIT_MORPHS);
        glBindTexture(GL_TEXTURE_BUFFER, item->mesh->morph_texture);
    }
    if (rp_draws_backs(renderer, entry))
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
    glFrontFace(item->mirrored != renderer->projection.mirrored ? GL_CW : GL_CCW);
    glBindVertexArray(item->mesh->vertex_array);
    for (GLuint i = 0; i < 4; i++)
        rp_float_attribute(RP_INSTANCE_ATTRIBUTE + i, 4, sizeof(rp_instance),
                           (size_t)first * sizeof(rp_instance) + i * sizeof(float[4]));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER,
                 entry->is_sifted ? renderer->sifted_buffer : item->mesh->buffers[1]);
    const rp_lod *lod = entry->is_sifted ? &entry->sifted : &item->mesh->lods.items[entry->lod];
    const int triangles = renderer->rehearsing ? lod->triangle_count > 0 : lod->triangle_count;
    const int start =
        lod->first_triangle +
        (entry->features & RP_HAS_DEPTH_ONLY && !entry->is_sifted ? item->mesh->depth_offset : 0);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
    const void *indices = (void *)((size_t)start * sizeof(uint32_t[3]));
    glDrawElementsInstanced(GL_TRIANGLES, 3 * triangles, GL_UNSIGNED_INT, indices, count);
    renderer->stats.draw_calls++;
    renderer->stats.triangles += count * triangles;
}

// A graphics card would rather light a few pixels in vain than take another call. A CPU would not.
static bool can_join(const rp_renderer *renderer, const rp_entry *first, uint64_t lights,
                     const rp_entry *next) {
    const rp_item *a = first->item, *b = next->item;
    if (a->mesh != b->mesh || first->lod != next->lod || first->features != next->features ||
        a->mirrored != b->mirrored || first->is_sifted || next->is_sifted)
        return false;
    if (first->features & RP_HAS_STYLE && memcmp(&a->style, &b->style, sizeof a->style) != 0)
        return false;
    if (first->features & RP_HAS_GLOSS && memcmp(&a->phong, &b->phong, sizeof a->phong) != 0)
        return false;
    if (lights == next->lights) return true;
    return !renderer->preset.plain && __builtin_popcountll(lights | next->lights) <= SHARED_LIGHTS;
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
    rp_sift_entries(renderer, entries, count);
    for (int i = 0; i < count; i++) instances[i] = entries[i].item->instance;
    glBindBuffer(GL_ARRAY_BUFFER, renderer->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *instances, instances, GL_STREAM_DRAW);

    for (int first = 0, end = 1, handed = FIRST_HANDFUL; first < count; first = end++) {
        uint64_t lights = entries[first].lights;
        while (end < count && can_join(renderer, &entries[first], lights, &entries[end]))
            lights |= entries[end++].lights;
        draw_batch(renderer, first, end - first, lights);
        // A software driver's other threads shade nothing until they are handed it. The nearest
        // draws are most of their work, and the rest are most of this thread's.
        if (renderer->sifts && end >= handed && !(entries->features & RP_HAS_DEPTH_ONLY)) glFlush();
        while (handed <= end) handed *= 4;
    }
    glDisable(GL_CULL_FACE);
}

// Blended items go from far to near. Opaque ones go from near to far, so that hidden pixels are
// never shaded; on a graphics card, only among those of one mesh, so that they can be merged.
static uint64_t order_of(const rp_renderer *renderer, const rp_item *item) {
    const rp_vec3 center = rp_bounds_center(item->bounds);
    float metres = rp_distance(center, renderer->projection.eye);
    // Terrain is centred near by, but most of it lies behind everything else.
    if (!item->mesh->material->blended) metres += rp_distance(center, item->bounds.max);
    // A coarse mesh is often the backing of a fine one, as mortar is of stones.
    if (renderer->preset.plain && !item->mesh->material->blended)
        metres += 2 * rp_sqrt(rp_largest_face(item->bounds) /
                              (float)(item->mesh->lods.items[0].triangle_count + 1));
    uint32_t distance; // positive floats sort as their bits do
    memcpy(&distance, &metres, sizeof distance);
    if (item->mesh->material->blended) return ~distance;
    if (renderer->preset.plain) return distance;
    const uint64_t batch =
        item->features << (32 - RP_FEATURES) ^ item->mesh->vertex_array << 1 ^ item->mirrored;
    return batch << 32 | distance;
}

static void add_entry(rp_renderer *renderer, const rp_item *item, uint64_t lights, bool has_lamps) {
    rp_entry *entry = RP_GROW(renderer->entries, 1);
    if (!entry) return;
    *entry = (rp_entry){item, order_of(renderer, item), lights, item->features,
                        .lod = rp_choose_lod(renderer, item)};
    if (renderer->block.horizon.w == 0) entry->features |= RP_HAS_NO_FOG;
    if (renderer->preset.plain && !has_lamps) entry->features |= RP_HAS_NO_LAMPS;
}

void rp_render_surfaces(rp_renderer *renderer, unsigned kinds) {
    for (int i = 0; i < renderer->sight.seen.count; i++) {
        const rp_item *item = &renderer->items.items[renderer->sight.seen.items[i]];
        const unsigned solid = item->still ? RP_STILL : RP_MOVING;
        if (!(kinds & (item->mesh->material->blended ? RP_BLENDED : solid))) continue;
        const uint64_t lights = rp_lamps_reaching(renderer, item->bounds);
        add_entry(renderer, item, lights, lights != 0);
        // A lamp may come or go later.
        if (renderer->rehearsing && renderer->preset.plain)
            add_entry(renderer, item, lights, lights == 0);
    }
    rp_draw_entries(renderer);
}
