// Tells from where a joint lies which bones it should follow, and turns it with them.
#include "followers.h"

// Shares of a bone's length.
#define ON_BONE 0.05f
#define ON_JOINT 0.02f

#define NO_LENGTH 1e-9f // metres

rp_follower rp_follower_of(const rp_refit *refit, int joint) {
    const rp_refit_joint *own = &refit->joints[joint];
    int above = own->parent;
    while (above > RP_ROOT_JOINT && refit->joints[above].bone == RP_NONE)
        above = refit->joints[above].parent;
    const int from = refit->joints[above].bone;
    const rp_follower rigid = {RP_NONE, RP_NONE, 0, false};
    if (from == RP_NONE || own->source == RP_NO_JOINT || !refit->anatomy.organs[own->source].bears)
        return rigid;
    const rp_vec3 start = refit->joints[above].rest.position, at = own->rest.position;
    if (from < RP_HEAD && rp_refit_is_below(refit, refit->bones[from + 1], joint)) {
        const float behind = rp_distance(start, at);
        const float ahead = rp_distance(at, refit->joints[refit->bones[from + 1]].rest.position);
        return (rp_follower){from, from + 1, behind / rp_max(behind + ahead, NO_LENGTH), false};
    }
    for (int to = RP_UPPER_ARM; to < RP_BONES; to++) {
        const rp_refit_joint *next = &refit->joints[refit->bones[to]];
        const float length = rp_length(next->local.translation);
        if (next->parent != above || own->parent != above) continue;
        const rp_vec3 bone = rp_normalize(next->local.translation);
        const bool is_wrist = rp_left_bone(to) == RP_HAND;
        if (is_wrist && rp_length(rp_cross(own->local.translation, bone)) < ON_BONE * length)
            return (rp_follower){
                from, to, rp_clamp(rp_dot(own->local.translation, bone) / length, 0, 1), true};
        if (rp_distance(at, next->rest.position) < ON_JOINT * length) // it smooths an elbow
            return (rp_follower){from, to, 0.5f, false};
    }
    return rigid;
}

// How a bone has turned from its rest.
static rp_quat change_of(const rp_refit *refit, const rp_quat *turns, int bone) {
    return rp_quat_mul(turns[bone],
                       rp_quat_inverse(refit->joints[refit->bones[bone]].rest.rotation));
}

rp_quat rp_follow(const rp_refit *refit, int joint, rp_follower follower, const rp_quat *turns) {
    const rp_quat from = change_of(refit, turns, follower.from);
    rp_quat to = change_of(refit, turns, follower.to);
    if (follower.twists) {
        const rp_vec3 bone =
            rp_rotate(refit->joints[refit->bones[follower.from]].rest.rotation, rp_vec(0, 1, 0));
        to = rp_quat_mul(rp_quat_between(rp_rotate(to, bone), rp_rotate(from, bone)), to);
    }
    return rp_quat_mul(rp_slerp(from, to, follower.share), refit->joints[joint].rest.rotation);
}
