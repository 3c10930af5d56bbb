// Turns each listed model into one item for each of its parts, with bones and bounds.
#include "state.h"

#include <string.h>

static bool pose_skin(rp_renderer *renderer, const rp_skin *skin, const rp_matrix *joints,
                      rp_posed_skin *posed) {
    posed->first_bone = renderer->bones.count;
    posed->bounds = rp_bounds_empty;
    rp_matrix *bones = RP_GROW(renderer->bones, skin->bone_count);
    if (!bones) return false;
    for (int i = 0; i < skin->bone_count; i++) {
        bones[i] = rp_matrix_mul(&joints[skin->joints[i]], &skin->inverse_binds[i]);
        posed->bounds = rp_bounds_add_placed(posed->bounds, posed->bone_bounds[i], &bones[i]);
    }
    return true;
}

static rp_item styled_item(const rp_model_draw *draw) {
    static const rp_style unstyled;
    rp_item item = {.style = {draw->dye, draw->darken, draw->flash, draw->rim, draw->fade, {0}},
                    .phong = draw->phong,
                    .skin_scale = 1,
                    .still = draw->still,
                    .casts_shadow = !draw->no_shadow};
    if (memcmp(&item.style, &unstyled, sizeof unstyled) != 0) item.features |= RP_HAS_STYLE;
    if (draw->phong.exponent > 0) item.features |= RP_HAS_GLOSS;
    if (draw->fade > 0) item.features |= RP_HAS_DISSOLVE;
    return item;
}

static void place_part(const rp_renderer *renderer, const rp_model_draw *draw, const rp_part *part,
                       const rp_matrix *joints, rp_item *item) {
    rp_matrix *matrix = &item->instance.matrix;
    if (part->skin == RP_NONE) {
        const rp_matrix in_model = rp_matrix_mul(&joints[part->joint], &part->offset);
        const rp_bounds bounds = draw->visual->model->meshes[part->mesh].bounds;
        *matrix = rp_matrix_mul(&draw->matrix, &in_model);
        item->bounds = rp_bounds_add_placed(rp_bounds_empty, bounds, matrix);
        item->mirrored = rp_matrix_determinant(matrix) < 0;
        return;
    }
    const rp_posed_skin *skin = &draw->visual->skins[part->skin];
    const rp_matrix *first_bone = &renderer->bones.items[skin->first_bone];
    *matrix = draw->matrix;
    item->instance.first_bone = (float)skin->first_bone;
    item->bounds = rp_bounds_add_placed(rp_bounds_empty, skin->bounds, matrix);
    item->mirrored = (rp_matrix_determinant(matrix) < 0) != (rp_matrix_determinant(first_bone) < 0);
    item->skin_scale = rp_max(rp_length(rp_matrix_column(first_bone, 0)), 1e-6f);
    item->bone_count = draw->visual->model->skins[part->skin].bone_count;
    item->features |= RP_HAS_SKIN;
}

void rp_draw_model(rp_renderer *renderer, const rp_model_draw *draw) {
    const rp_visual *visual = draw->visual;
    if (!visual || draw->fade >= 1) return;
    const rp_model *model = visual->model;
    const rp_matrix *joints = draw->joints ? draw->joints : visual->rest;
    for (int i = 0; i < model->skin_count; i++)
        if (!pose_skin(renderer, &model->skins[i], joints, &visual->skins[i])) return;

    const rp_item styled = styled_item(draw);
    for (int i = 0; i < model->part_count; i++) {
        const rp_part *part = &model->parts[i];
        if (!rp_part_is_drawn(part) || (draw->hidden && draw->hidden[i])) continue;
        rp_item *item = RP_GROW(renderer->items, 1);
        if (!item) return;
        *item = styled;
        item->mesh = &visual->meshes[part->mesh];
        item->features |= item->mesh->features;
        if (!item->mesh->material->dyed) item->style.dye = rp_vec(0, 0, 0);
        item->casts_shadow &= !item->mesh->material->blended;
        place_part(renderer, draw, part, joints, item);
        if (item->features & RP_HAS_MORPHS) rp_weigh_morphs(renderer, draw, i, item);
    }
}
