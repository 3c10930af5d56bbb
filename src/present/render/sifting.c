// Puts a pass's entries through their meshes' sieves.
#include "state.h"

#include <string.h>

// The matrix after the view's, with the picture's pixels for units.
static rp_to_screen after(const rp_to_screen *view, const rp_matrix *matrix) {
    rp_to_screen made;
    for (int i = 0; i < 4; i++)
        made.columns[i] = view->columns[0] * matrix->rows[0][i] +
                          view->columns[1] * matrix->rows[1][i] +
                          view->columns[2] * matrix->rows[2][i];
    made.columns[3] += view->columns[3];
    return made;
}

static float front_of(const rp_renderer *renderer, const rp_entry *entry) {
    if (rp_draws_backs(renderer, entry)) return 0;
    return entry->item->mirrored != renderer->projection.mirrored ? -1 : 1;
}

// Large triangles nearly all show, and the driver soon drops those that face away.
static bool has_small_triangles(const rp_renderer *renderer, const rp_entry *entry) {
    const rp_bounds bounds = entry->item->bounds;
    const float pixel = rp_pixel_size(&renderer->projection, renderer->sight.pixels, bounds);
    const int triangles = entry->item->mesh->lods.items[entry->lod].triangle_count;
    return entry->features & RP_HAS_SKIN ||
           rp_largest_face(bounds) < 8 * pixel * pixel * (float)triangles;
}

static void sift(rp_renderer *renderer, rp_entry *entry, const rp_to_screen *view,
                 rp_sifting sifting) {
    const rp_item *item = entry->item;
    const rp_sieve *sieve = item->mesh->sieves[entry->lod];
    const int first = renderer->sifted.count;
    if (!sieve || !has_small_triangles(renderer, entry)) return;
    sifting.is_skinned = entry->features & RP_HAS_SKIN;
    renderer->screen_bones.count = renderer->screen_points.count = 0;
    rp_to_screen *bones =
        RP_GROW(renderer->screen_bones, sifting.is_skinned ? item->bone_count : 1);
    sifting.scratch = RP_GROW(renderer->screen_points, rp_sieve_scratch(sieve));
    uint32_t *indices =
        RP_GROW(renderer->sifted, 3 * item->mesh->lods.items[entry->lod].triangle_count);
    if (!bones || !sifting.scratch || !indices) return;
    const rp_to_screen placed = *bones = after(view, &item->instance.matrix);
    for (int i = 0; sifting.is_skinned && i < item->bone_count; i++)
        bones[i] = after(&placed, &renderer->bones.items[(int)item->instance.first_bone + i]);
    sifting.bones = bones;
    sifting.front = front_of(renderer, entry);
    sifting.depth_only = entry->features & RP_HAS_DEPTH_ONLY && !(entry->features & RP_HAS_CUTOUT);
    sifting.is_opaque = rp_is_opaque(item);
    entry->is_sifted = true;
    entry->sifted =
        (rp_lod){.first_triangle = first / 3, .triangle_count = rp_sift(sieve, &sifting, indices)};
    renderer->sifted.count = first + 3 * entry->sifted.triangle_count;
}

static float *clear_depths(rp_renderer *renderer, int pixels) {
    renderer->screen_depths.count = 0;
    float *depths = RP_GROW(renderer->screen_depths, pixels + 3);
    // Each becomes a float that is far past any depth.
    return depths ? memset(depths, 0x7f, (size_t)(pixels + 3) * sizeof *depths) : NULL;
}

void rp_sift_entries(rp_renderer *renderer, rp_entry *entries, int count) {
    if (!renderer->sifts || renderer->rehearsing || renderer->sight.options.off) return;
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    const rp_sifting sifting = {.width = viewport[2],
                                .height = viewport[3],
                                .depths = entries->features & RP_HAS_DEPTH_ONLY
                                              ? NULL
                                              : clear_depths(renderer, viewport[2] * viewport[3])};
    const rp_projection *own = &renderer->projection;
    rp_to_screen view;
    for (int i = 0; i < 4; i++)
        view.columns[i] = (rp_four){(own->clip[0][i] + own->clip[3][i]) * (float)sifting.width / 2,
                                    (own->clip[1][i] + own->clip[3][i]) * (float)sifting.height / 2,
                                    own->clip[2][i], own->clip[3][i]};
    renderer->sifted.count = 0;
    for (int i = 0; i < count; i++) sift(renderer, &entries[i], &view, sifting);
    glBindBuffer(GL_COPY_WRITE_BUFFER, renderer->sifted_buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, renderer->sifted.count * (GLsizeiptr)sizeof(uint32_t),
                 renderer->sifted.items, GL_STREAM_DRAW);
}
