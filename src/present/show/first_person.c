// What becomes of the player's own body while the camera is at its eyes.
#include "show_parts.h"

float rp_show_inside(const rp_show *show, const rp_view *view) {
    if (show->camera.inside == 0 || !rp_same_actor(view->id, rp_run_player(show->run))) return 0;
    return 1 -
           rp_smoothstep((rp_distance(show->camera.eye, show->eyes) / view->scale - 0.3f) / 0.2f);
}

rp_matrix rp_show_carry(const rp_show *show, rp_matrix root, float inside) {
    const rp_camera *camera = &show->camera;
    const rp_vec3 up = {0, 1, 0};
    const float yaw = rp_yaw_of(rp_matrix_column(&root, 2));
    const rp_quat view = rp_quat_mul(rp_quat_axis_angle(up, camera->yaw),
                                     rp_quat_axis_angle(rp_vec(1, 0, 0), camera->pitch));
    const rp_quat turn =
        rp_slerp(rp_quat_identity, rp_quat_mul(view, rp_quat_axis_angle(up, -yaw)), inside);
    const rp_vec3 eyes = rp_lerp(show->eyes, camera->eye, inside);
    const rp_matrix swing = rp_matrix_from_transform(
        (rp_transform){rp_sub(eyes, rp_rotate(turn, show->eyes)), turn, {1, 1, 1}});
    return rp_matrix_mul(&swing, &root);
}

static void shrink(rp_matrix *joint, rp_vec3 into) {
    const rp_matrix smaller = rp_matrix_from_transform(
        (rp_transform){rp_scale(into, 0.999f), rp_quat_identity, {0.001f, 0.001f, 0.001f}});
    *joint = rp_matrix_mul(&smaller, joint);
}

void rp_show_hide_head(rp_show *show, const rp_character *character) {
    const rp_rig *rig = character->def.figure.rig;
    const rp_names hides = character->look.ik.eyes.hides;
    const int head = character->look.ik.joints.eyes;
    const rp_vec3 stump = rp_matrix_column(&show->joints[head], 3);
    for (int joint = head; joint < rp_rig_joint_count(rig); joint++)
        if (rp_joint_is_within(rig, joint, head)) shrink(&show->joints[joint], stump);
    for (int i = 0; i < hides.count; i++) {
        rp_matrix *joint = &show->joints[rp_rig_find(rig, hides.items[i])];
        shrink(joint, rp_matrix_column(joint, 3));
    }
}
