// Finds a hand's fingers and thumb. The stock figures have none, so their clips would leave a
// modelled hand flat open round its sword.
#include "refit.h"

#include <float.h>

enum { MAX_DIGITS = 8 };

#define FINGER_CURL (72 * RP_DEGREES) // at each knuckle
#define THUMB_CURL (35 * RP_DEGREES)
#define THUMB_REST (25 * RP_DEGREES) // from forward toward the palm, as hands are modelled
#define PALM 0.4f // of the fingers' reach: a joint that is nearer the wrist does not curl

// A hand is turned only if it differs from the stock one by more than these.
#define IN_LINE 0.8f // a cosine, with its fingers
#define FINGERS_SLACK (25 * RP_DEGREES)
#define THUMB_SLACK (60 * RP_DEGREES)
#define THUMB_OUT 0.2f // of the fingers' reach, for it to show a direction

typedef struct digits {
    int roots[MAX_DIGITS];
    rp_vec3 tips[MAX_DIGITS]; // in model space
    int count, thumb;
    rp_vec3 reach; // from the wrist to the middle of the fingers' tips
} digits;

static bool is_bone(const rp_refit *refit, int joint) {
    const int source = refit->joints[joint].source;
    return source != RP_NO_JOINT && refit->anatomy.organs[source].bears &&
           refit->anatomy.model->in_skin[source];
}

static rp_vec3 tip_of(const rp_refit *refit, int root) {
    int last = root;
    for (int i = root; i < refit->count; i++)
        if (refit->joints[i].parent == last && is_bone(refit, i)) last = i;
    return rp_matrix_point(&refit->correction,
                           refit->anatomy.organs[refit->joints[last].source].centre);
}

// They may branch from a palm joint below the wrist.
static digits find_digits(const rp_refit *refit, int hand) {
    digits d = {.roots = {hand}, .count = 1};
    while (d.count == 1) {
        const int palm = d.roots[0];
        d.count = 0;
        for (int i = palm + 1; i < refit->count && d.count < MAX_DIGITS; i++)
            if (refit->joints[i].parent == palm && is_bone(refit, i)) d.roots[d.count++] = i;
    }
    const rp_vec3 wrist = refit->joints[hand].rest.position;
    // A thumb both starts and ends near the wrist; a little finger only ends so.
    float least = FLT_MAX;
    for (int i = 0; i < d.count; i++) {
        d.tips[i] = tip_of(refit, d.roots[i]);
        const float far = rp_distance(d.tips[i], wrist) +
                          rp_distance(refit->joints[d.roots[i]].rest.position, wrist);
        if (far < least) d.thumb = i;
        least = rp_min(least, far);
    }
    for (int i = 0; i < d.count; i++)
        if (i != d.thumb)
            d.reach = rp_add_scaled(d.reach, rp_sub(d.tips[i], wrist), 1 / (float)(d.count - 1));
    return d;
}

// From the little finger to the first, which is how a haft lies. A thumb may hang any way.
static rp_vec3 across_fingers(rp_frame hand, const digits *d) {
    int first = d->thumb == 0, last = first;
    for (int i = 0; i < d->count; i++) {
        const float gap = rp_distance(d->tips[i], d->tips[d->thumb]);
        if (i != d->thumb && gap < rp_distance(d->tips[first], d->tips[d->thumb])) first = i;
        if (gap > rp_distance(d->tips[last], d->tips[d->thumb])) last = i;
    }
    return rp_sub(rp_frame_within(hand, d->tips[first]), rp_frame_within(hand, d->tips[last]));
}

// Only a plain difference counts, since no two modellers hold a hand alike.
static void roll_hand(rp_frame *hand, const digits *d, float palmward) {
    const rp_vec3 along = rp_rotate(hand->rotation, rp_vec(0, -1, 0));
    const rp_vec3 reach = rp_normalize(d->reach);
    if (rp_dot(along, reach) < IN_LINE)
        hand->rotation = rp_quat_mul(rp_quat_between(along, reach), hand->rotation);
    if (d->count >= 4) {
        const float roll = rp_yaw_of(across_fingers(*hand, d));
        if (rp_abs(roll) > FINGERS_SLACK)
            hand->rotation = rp_quat_mul(hand->rotation, rp_quat_yaw(roll));
        return;
    }
    const rp_vec3 thumb = rp_frame_within(*hand, d->tips[d->thumb]);
    const float off = rp_wrap_angle(rp_yaw_of(thumb) - palmward * THUMB_REST);
    if (rp_abs(off) > THUMB_SLACK && rp_flat_length(thumb) > THUMB_OUT * rp_length(d->reach))
        hand->rotation = rp_quat_mul(hand->rotation, rp_quat_yaw(off));
}

static void curl_digit(rp_refit *refit, rp_frame hand, const digits *d, int digit, float palmward) {
    const bool is_thumb = digit == d->thumb;
    const rp_vec3 turn =
        rp_rotate(hand.rotation, is_thumb ? rp_vec(THUMB_CURL, 0, 0.5f * palmward * THUMB_CURL)
                                          : rp_vec(0, 0, palmward * FINGER_CURL));
    for (int i = d->roots[digit]; i < refit->count; i++) {
        rp_refit_joint *joint = &refit->joints[i];
        const bool is_in_palm =
            rp_distance(joint->rest.position, hand.position) < PALM * rp_length(d->reach);
        if (!is_in_palm && is_bone(refit, i) && rp_refit_is_below(refit, i, d->roots[digit]))
            joint->curl = rp_quat_from_turn(rp_unrotate(joint->rest.rotation, turn));
    }
}

void rp_refit_hand(rp_refit *refit, int side) {
    const int hand = refit->bones[rp_sided(RP_HAND, side)];
    const digits d = find_digits(refit, hand);
    const float palmward = side ? 1 : -1; // along X
    if (d.count < 2) return;
    roll_hand(&refit->joints[hand].rest, &d, palmward);
    refit->has_fingers[side] = true;
    for (int i = 0; i < d.count; i++) curl_digit(refit, refit->joints[hand].rest, &d, i, palmward);
}
