#include "costume.h"

#include "item.h"

#include <string.h>

rp_vec3 rp_look_dye(const rp_look *look, int team) {
    static const rp_vec3 colors[] = {{0.03f, 0.11f, 0.26f}, {0.45f, 0.03f, 0.02f},
                                     {0.04f, 0.24f, 0.05f}, {0.55f, 0.33f, 0.02f},
                                     {0.2f, 0.04f, 0.33f},  {0.55f, 0.53f, 0.48f}};
    return rp_length(look->dye) > 0 ? look->dye : colors[team % RP_COUNT(colors)];
}

const bool *rp_hidden_parts(const rp_character *character, bool *hidden) {
    const rp_names names = character->look.hide;
    for (int part = 0; part < character->model->part_count; part++) {
        hidden[part] = false;
        for (int i = 0; i < names.count; i++)
            hidden[part] |= !strcmp(names.items[i], character->model->parts[part].name);
    }
    return hidden;
}

rp_model_draw rp_item_draw(const rp_item_def *item, const rp_rig *rig, const rp_matrix *joints,
                           rp_model_draw draw, bool *hidden) {
    rp_matrix local = rp_item_matrix(item);
    if (item->joint) local = rp_matrix_mul(&joints[rp_rig_find(rig, item->joint)], &local);
    draw.matrix = rp_matrix_mul(&draw.matrix, &local);
    for (int part = 0; item->part && part < item->model->part_count; part++)
        hidden[part] = strcmp(item->part, item->model->parts[part].name) != 0;
    draw.hidden = item->part ? hidden : NULL;
    return draw;
}
