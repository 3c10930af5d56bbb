// Finds root motion in the hips of a clip that has none. Their bob and sway stay in the pose.
#include "take.h"

enum { PATH_SMOOTHING = 10, TURN_SMOOTHING = 20 }; // ticks either way

#define LEAST_TRAVEL 0.2f // of the hips' height: less is a shift of weight
#define LEAST_TURN (60 * RP_DEGREES)
#define ASTRAY 0.5f // of the hips' height from the origin, for a raw take to be brought back to it
#define ASKEW 1.3f  // radians from ahead, likewise
#define NO_MOTION 1e-4f // in metres, and in the parts of a rotation

// Squared cosines of half a tilt: of 100 degrees, past which the hips keep their last heading; and
// of 60, which the ends of a take must be within.
#define TOPPLED 0.4f
#define LEANING 0.75f

// A place along the ground, with the heading for its Y. It is not wrapped.
typedef rp_vec3 spot;

// False if the hips are ever too far from upright at either end to have a heading.
static bool trace_hips(const rp_take *take, spot *spots) {
    const rp_refit *refit = take->refit;
    const rp_quat from_rest = refit->is_humanoid
                                  ? rp_quat_identity
                                  : rp_quat_inverse(refit->joints[refit->hips].rest.rotation);
    bool has_heading = true;
    float heading = 0;
    for (int key = 0; key < take->key_count; key++) {
        const rp_frame hips = rp_frame_of(&rp_take_places(take, key)[refit->hips]);
        const rp_quat turn = rp_quat_mul(hips.rotation, from_rest);
        const float upright = turn.y * turn.y + turn.w * turn.w;
        if (upright > TOPPLED) heading += rp_wrap_angle(2 * rp_atan2(turn.y, turn.w) - heading);
        if (key == 0 || key == take->key_count - 1) has_heading &= upright > LEANING;
        spots[key] = rp_vec(hips.position.x, heading, hips.position.z);
    }
    return has_heading;
}

// Past each end the path runs on as its own reflection, so that the ends stay where they are.
static spot smoothed(const spot *spots, int count, int key, int reach) {
    const int last = count - 1, span = reach < last ? reach : last;
    spot sum = {0};
    for (int step = -span; step <= span; step++) {
        const int at = key + step, end = at < 0 ? 0 : at > last ? last : at;
        const spot value = rp_sub(rp_scale(spots[end], 2), spots[2 * end - at]);
        sum = rp_add_scaled(sum, value, (float)(span + 1 - (step < 0 ? -step : step)));
    }
    return rp_scale(sum, 1 / (float)((span + 1) * (span + 1)));
}

static void move_key(const rp_take *take, int key, const rp_matrix *by) {
    rp_matrix *places = rp_take_places(take, key);
    for (int i = 0; i < take->refit->count; i++) places[i] = rp_matrix_mul(by, &places[i]);
}

static bool has_travel(const rp_take *take) {
    for (int key = 0; key < take->key_count; key++) {
        const rp_frame root = rp_frame_of(rp_take_places(take, key));
        if (rp_length(root.position) > NO_MOTION || rp_abs(root.rotation.y) > NO_MOTION)
            return true;
    }
    return false;
}

// `start` is where the root is to be at first, in the hips' terms.
static void follow_hips(const rp_take *take, const spot *spots, spot start, bool moves,
                        bool turns) {
    const rp_vec3 lead = rp_yaw_rotate(-start.y, rp_flatten(rp_sub(spots[0], start)));
    const rp_matrix first = rp_frame_matrix((rp_frame){rp_flatten(start), rp_quat_yaw(start.y)});
    const rp_matrix back = rp_matrix_inverse(&first);
    for (int key = 0; key < take->key_count; key++) {
        const spot at = moves ? smoothed(spots, take->key_count, key, PATH_SMOOTHING) : spots[0];
        const float turned =
            turns ? smoothed(spots, take->key_count, key, TURN_SMOOTHING).y - spots[0].y : 0;
        const float yaw = start.y + turned;
        *rp_take_places(take, key) = rp_frame_matrix(
            (rp_frame){rp_sub(rp_flatten(at), rp_yaw_rotate(yaw, lead)), rp_quat_yaw(yaw)});
        move_key(take, key, &back);
    }
}

static void extract_if_need_be(const rp_take *take, const spot *spots, bool has_heading,
                               bool is_raw) {
    const rp_refit *refit = take->refit;
    const float height = refit->is_humanoid ? rp_refit_length(refit, RP_THIGH, 0)
                                            : rp_abs(refit->joints[refit->hips].rest.position.y);
    const spot change = rp_sub(spots[take->key_count - 1], spots[0]);
    const bool turns = has_heading && rp_abs(change.y) > LEAST_TURN;
    const bool moves = turns || rp_flat_length(change) > LEAST_TRAVEL * height;
    const bool is_astray =
        is_raw && (rp_flat_length(spots[0]) > ASTRAY * height || rp_abs(spots[0].y) > ASKEW);
    if (moves || is_astray)
        follow_hips(take, spots, is_astray ? spots[0] : (spot){0}, moves, turns);
}

bool rp_take_root(rp_take *take, rp_root_motion mode, bool is_raw, rp_arena *arena,
                  rp_error *error) {
    spot *spots = rp_arena_array(arena, (size_t)take->key_count, sizeof *spots, error);
    if (!spots) return false;
    const bool has_heading = trace_hips(take, spots);
    if (mode == RP_ROOT_HIPS || mode == RP_ROOT_PATH)
        follow_hips(take, spots, spots[0], true, mode == RP_ROOT_HIPS);
    else if (mode != RP_ROOT_POSE && !has_travel(take))
        extract_if_need_be(take, spots, has_heading, is_raw);
    for (int key = 0; key < take->key_count; key++) {
        rp_matrix *root = rp_take_places(take, key);
        if (mode == RP_ROOT_POSE) *root = rp_matrix_identity;
        if (mode != RP_ROOT_NONE) continue;
        const rp_matrix back = rp_matrix_inverse(root);
        move_key(take, key, &back);
    }
    return true;
}

void rp_take_turn(rp_take *take, float radians) {
    const rp_matrix turn = rp_frame_matrix((rp_frame){.rotation = rp_quat_yaw(radians)});
    const rp_matrix back = rp_matrix_inverse(&turn);
    for (int key = 0; key < take->key_count; key++) {
        move_key(take, key, &turn);
        *rp_take_places(take, key) = rp_matrix_mul(rp_take_places(take, key), &back);
    }
}
