// Poses fighters, and far ones less often. Their roots still move every frame.
#include "show_parts.h"

#include <string.h>

// At so many of its own heights from the eye, a pose is held for one tick; at twice that, for two.
static const float heights_per_tick = 20, most_ticks = 4;

typedef struct rp_held_pose {
    rp_actor_id id;
    double time;
    rp_matrix shift; // of the drawn body from the root, as on stairs
    int joint_count;
    rp_matrix joints[];
} rp_held_pose;

void rp_show_drop_poses(rp_show *show) {
    for (int i = 0; i < show->held_count; i++) rp_free(show->held[i]);
    rp_free((void *)show->held);
    show->held = NULL;
    show->held_count = 0;
}

// NULL for want of memory.
static rp_held_pose *place_for(rp_show *show, int slot, int joint_count) {
    if (slot >= show->held_count) {
        rp_show_drop_poses(show);
        show->held =
            (rp_held_pose **)rp_allocate(NULL, (size_t)(2 * slot + 64) * sizeof(void *), NULL);
        if (!show->held) return NULL;
        show->held_count = 2 * slot + 64;
    }
    rp_held_pose **held = &show->held[slot];
    if (*held && (*held)->joint_count == joint_count) return *held;
    rp_free(*held);
    *held = rp_allocate(NULL, sizeof **held + (size_t)joint_count * sizeof(rp_matrix), NULL);
    if (*held) (*held)->joint_count = joint_count;
    return *held;
}

rp_matrix rp_show_pose(rp_show *show, const rp_view *view, float fraction) {
    const rp_model *model = rp_show_character(show, view)->model;
    const int count = model ? rp_rig_joint_count(model->rig) : 0;
    const double time = show->time + fraction;
    const float heights = rp_distance(show->camera.eye, view->position) / rp_max(view->height, 1);
    const float ticks = rp_min(heights / heights_per_tick, most_ticks);
    rp_held_pose *held = count && ticks >= 1 ? place_for(show, view->id.slot, count) : NULL;
    const rp_matrix plain = rp_view_matrix(view, fraction);
    if (held && rp_same_actor(held->id, view->id) && time >= held->time &&
        time < held->time + ticks) {
        memcpy(show->joints, held->joints, (size_t)count * sizeof(rp_matrix));
        return rp_matrix_mul(&plain, &held->shift);
    }
    const rp_ik *ik = &rp_show_memory(show, view)->ik;
    const rp_matrix root = rp_ik_pose(ik, show->run, view, fraction, show->pose);
    const float inside = rp_show_inside(show, view);
    const rp_ik_def *def = &rp_show_character(show, view)->look.ik;
    if (inside > 0) rp_ik_shift_hands(ik, def, fraction, inside, show->pose);
    if (count) rp_pose_read(show->pose, show->joints);
    if (held) {
        const rp_matrix inverse = rp_matrix_inverse(&plain);
        held->shift = rp_matrix_mul(&inverse, &root);
        held->id = view->id;
        held->time = time;
        memcpy(held->joints, show->joints, (size_t)count * sizeof(rp_matrix));
    }
    return inside > 0 && def->eyes.carry ? rp_show_carry(show, root, inside) : root;
}
