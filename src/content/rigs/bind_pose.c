// Finds the pose in which a model's skin was modelled. FBX often leaves the nodes in whatever frame
// the animator last looked at.
#include "anatomy.h"

enum { MOST_VOTERS = 256 }; // bones; of more, only some are asked

// Just over the cosine of an eighth of a turn, so that a direction is so near one axis at most.
#define ALONG_AXIS 0.72f
#define FAR_TRACE 1.5f // of a rotation of about 75 degrees: a bone that differs by more has no vote
#define OWN_VOTE 1.01f // for itself, which breaks a tie
#define USUAL_ODDS 3   // in favour of the way up that most files have
#define NEAR_ORIGIN 0.35f // of the model's size

// Shares of all bone lengths together.
#define BIND_SLACK 0.3f // a bind pose that stretches them by more is not a pose
#define MOST_SHRINKING 0.75f
#define MOST_GROWTH 4
#define LEAST_MOVED 0.002f // less is the rest pose itself

// The nearest rotation that takes axes to axes, at the same scale.
static rp_matrix squared_up(rp_matrix m) {
    for (int column = 0; column < 3; column++) {
        const float length = rp_length(rp_matrix_column(&m, column));
        for (int row = 0; row < 3; row++) {
            const float share = m.rows[row][column] / length;
            m.rows[row][column] =
                rp_abs(share) > ALONG_AXIS ? __builtin_copysignf(length, share) : 0;
        }
    }
    return m;
}

// From a skin's space to the model's, were this bone of it not posed.
static rp_matrix space_by(const rp_anatomy *anatomy, const rp_skin *skin, int bone) {
    return rp_matrix_mul(&anatomy->organs[skin->joints[bone]].bind, &skin->inverse_binds[bone]);
}

static float depth_of(const rp_anatomy *anatomy, int joint) {
    float depth = 0;
    for (; joint != RP_NO_JOINT; joint = anatomy->organs[joint].parent)
        depth += anatomy->organs[joint].is_flesh ? 1.0f : 0;
    return rp_max(depth, 1);
}

// Every bone may be posed, but most of the body by less than an eighth of a turn.
static int most_typical_bone(const rp_anatomy *anatomy, const rp_skin *skin) {
    const int step = 1 + skin->bone_count / MOST_VOTERS;
    int best = RP_NONE;
    float most = 0;
    for (int i = 0; i < skin->bone_count; i += step) {
        if (!anatomy->organs[skin->joints[i]].is_flesh) continue;
        const rp_matrix space = squared_up(space_by(anatomy, skin, i));
        const rp_matrix back = rp_matrix_inverse(&space);
        float votes = 0;
        for (int j = 0; j < skin->bone_count; j += step) {
            const rp_matrix other = space_by(anatomy, skin, j), turn = rp_matrix_mul(&back, &other);
            const float trace = turn.rows[0][0] + turn.rows[1][1] + turn.rows[2][2];
            const float agreement = rp_clamp(trace - FAR_TRACE, 0, 3 - FAR_TRACE);
            const float spread = anatomy->organs[skin->joints[j]].spread;
            votes += spread * spread * agreement * (i == j ? OWN_VOTE : 1) /
                     depth_of(anatomy, skin->joints[j]);
        }
        if (space.rows[0][0] > 0 && space.rows[1][1] > 0) votes *= USUAL_ODDS;
        if (votes <= most) continue;
        most = votes;
        best = i;
    }
    return best;
}

// A skin says only how its joints lie to one another. Its origin is usually the scene's.
static rp_matrix guess_space(const rp_anatomy *anatomy, const rp_skin *skin, int bone) {
    rp_matrix space = squared_up(space_by(anatomy, skin, bone));
    for (int row = 0; row < 3; row++) space.rows[row][3] = 0;
    const rp_matrix bind = rp_matrix_inverse(&skin->inverse_binds[bone]);
    const rp_vec3 miss = rp_sub(rp_matrix_column(&anatomy->organs[skin->joints[bone]].bind, 3),
                                rp_matrix_point(&space, rp_matrix_column(&bind, 3)));
    if (rp_length(miss) < NEAR_ORIGIN * rp_model_size(anatomy->model)) return space;
    return rp_matrix_from_columns(rp_matrix_column(&space, 0), rp_matrix_column(&space, 1),
                                  rp_matrix_column(&space, 2), miss);
}

static void bind_skin(rp_anatomy *anatomy, const rp_skin *skin, bool *is_bound) {
    int anchor = 0;
    while (anchor < skin->bone_count && !is_bound[skin->joints[anchor]]) anchor++;
    const bool is_shared = anchor < skin->bone_count; // with an earlier skin
    if (!is_shared) anchor = most_typical_bone(anatomy, skin);
    if (anchor == RP_NONE) return;
    const rp_matrix space =
        is_shared ? space_by(anatomy, skin, anchor) : guess_space(anatomy, skin, anchor);
    for (int i = 0; i < skin->bone_count; i++) {
        const int joint = skin->joints[i];
        if (!anatomy->organs[joint].bears || is_bound[joint]) continue;
        const rp_matrix bind = rp_matrix_inverse(&skin->inverse_binds[i]);
        anatomy->organs[joint].bind = rp_matrix_mul(&space, &bind);
        is_bound[joint] = true;
    }
}

// Whether the bind pose is another pose than the rest pose, of the same bones.
static bool is_other_pose(const rp_anatomy *anatomy, const rp_matrix *rest) {
    float total = 0, stretch = 0, growth = 0, moved = 0;
    for (int i = 0, last = RP_NO_JOINT; i < anatomy->count; i++) {
        const rp_organ *organ = &anatomy->organs[i];
        if (!organ->is_flesh) continue;
        const bool is_joined =
            organ->parent != RP_NO_JOINT && anatomy->organs[organ->parent].is_flesh;
        const int other = is_joined ? organ->parent : last;
        last = i;
        if (other == RP_NO_JOINT) continue;
        const rp_vec3 was =
            rp_sub(rp_matrix_column(&rest[i], 3), rp_matrix_column(&rest[other], 3));
        const rp_vec3 is = rp_sub(rp_matrix_column(&organ->bind, 3),
                                  rp_matrix_column(&anatomy->organs[other].bind, 3));
        total += rp_length(was);
        growth += rp_length(is) - rp_length(was);
        if (is_joined) stretch += rp_abs(rp_length(was) - rp_length(is));
        moved += rp_distance(was, is);
    }
    return stretch < BIND_SLACK * total && growth > -MOST_SHRINKING * total &&
           growth < MOST_GROWTH * total && moved > LEAST_MOVED * total;
}

bool rp_find_bind_pose(rp_anatomy *anatomy, const rp_matrix *rest, rp_arena *arena,
                       rp_error *error) {
    const rp_model *model = anatomy->model;
    bool *is_bound = rp_arena_array(arena, (size_t)anatomy->count, sizeof *is_bound, error);
    if (!is_bound) return false;
    for (int i = 0; anatomy->is_skinned && i < model->skin_count; i++)
        bind_skin(anatomy, &model->skins[i], is_bound);
    for (int i = 0; i < anatomy->count; i++) {
        rp_organ *organ = &anatomy->organs[i];
        const rp_matrix local = rp_matrix_from_transform(rp_rig_joint(model->rig, i).rest);
        if (!is_bound[i] && organ->parent != RP_NO_JOINT)
            organ->bind = rp_matrix_mul(&anatomy->organs[organ->parent].bind, &local);
    }
    if (!is_other_pose(anatomy, rest))
        for (int i = 0; i < anatomy->count; i++) anatomy->organs[i].bind = rest[i];
    return true;
}
