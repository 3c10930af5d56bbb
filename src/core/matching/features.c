#include "matching/features.h"

enum { LAST_TICKS = 12 }; // whose mean velocity carries a clip on past its end

void rp_set_path_point(rp_features *features, int point, rp_travel travel) {
    features->parts.path[point][0] = travel.offset.x;
    features->parts.path[point][1] = travel.offset.z;
    features->parts.facing[point][0] = rp_sin(travel.yaw);
    features->parts.facing[point][1] = rp_cos(travel.yaw);
}

static rp_travel travel_on(const rp_clip *clip, float from, float to) {
    const float end = rp_clip_ticks(clip);
    rp_travel travel = rp_clip_travel(clip, from, to);
    if (to <= end || end == 0) return travel;
    const float last = rp_min(end, LAST_TICKS);
    const rp_vec3 lately = rp_sub(travel.offset, rp_clip_travel(clip, from, end - last).offset);
    travel.offset = rp_add_scaled(travel.offset, lately, (to - end) / last);
    return travel;
}

rp_features rp_clip_features(const rp_rig *rig, const rp_clip *clip, float time,
                             const int joints[3], rp_pose *pose) {
    rp_features features = {0};
    time = rp_clamp(time, 0, rp_max(rp_clip_ticks(clip) - 1, 0));
    for (int i = 0; i < RP_PATH_POINTS; i++)
        rp_set_path_point(&features, i,
                          travel_on(clip, time, time + (float)((i + 1) * RP_PATH_SPACING)));
    rp_vec3 places[2][3];
    for (int tick = 0; tick < 2; tick++) {
        rp_pose_blend(pose, rig, &(rp_layer){.clip = clip, .time = time + (float)tick, .weight = 1},
                      1);
        for (int j = 0; j < 3; j++) {
            const rp_matrix joint = rp_pose_joint(pose, joints[j]);
            places[tick][j] = rp_matrix_column(&joint, 3);
        }
    }
    const rp_travel step = rp_clip_travel(clip, time, time + 1);
    for (int j = 0; j < 3; j++) {
        const rp_vec3 next = rp_add(step.offset, rp_yaw_rotate(step.yaw, places[1][j]));
        features.parts.velocities[j] = rp_scale(rp_sub(next, places[0][j]), RP_TICK_RATE);
    }
    features.parts.feet[0] = places[0][0];
    features.parts.feet[1] = places[0][1];
    return features;
}
