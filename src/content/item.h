#pragma once

#include "presentation.h"

// From an item's model to the joint that carries it.
static inline rp_matrix rp_item_matrix(const rp_item_def *item) {
    const rp_quat turn = rp_quat_degrees(item->rotation);
    return rp_matrix_from_transform(
        (rp_transform){item->at, turn, {item->scale, item->scale, item->scale}});
}
