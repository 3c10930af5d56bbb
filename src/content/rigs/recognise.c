// Chooses which pairs of limbs are the legs and the arms, and names the joints between them.
#include "anatomy.h"

#include <string.h>

enum { MAX_TRUNK = 48 }; // joints from the hips to the crown

#define LEAST_UPRIGHT 0.6f // the cosine between legs and trunk; below it, a beast
#define MENDING_DOUBT 0.15f

typedef struct figure {
    rp_tree tree; // hung from the legs' junction
    rp_limb_pair legs, arms;
    float doubt;
} figure;

static rp_vec3 middle_of(const rp_anatomy *anatomy, const rp_limb_pair *pair, int joint) {
    return rp_lerp(anatomy->organs[pair->limbs[0].joints[joint]].at,
                   anatomy->organs[pair->limbs[1].joints[joint]].at, 0.5f);
}

static bool leaves_by(const rp_limb_pair *pair, int joint) {
    return pair->limbs[0].branch == joint || pair->limbs[1].branch == joint;
}

// Whether a trunk that is part of neither joins them. The tree hangs from the legs' junction.
static bool are_apart(const rp_tree *tree, const rp_limb_pair *legs, const rp_limb_pair *arms) {
    int joint = arms->junction;
    if (joint == legs->junction)
        return !leaves_by(legs, arms->limbs[0].branch) && !leaves_by(legs, arms->limbs[1].branch);
    if (leaves_by(arms, tree->link[joint])) return false;
    while (joint != RP_NO_JOINT && tree->link[joint] != legs->junction) joint = tree->link[joint];
    return joint != RP_NO_JOINT && !leaves_by(legs, joint);
}

static float share_named(const rp_anatomy *anatomy, const rp_limb_pair *pair, int first) {
    float count = 0;
    for (int i = 0; i < 6; i++)
        count += (float)(anatomy->organs[pair->limbs[i / 3].joints[i % 3]].hint == first + i % 3);
    return count / 6;
}

// How far a foot juts from the line of its shin, which the end of a skirt or a cape does not.
static float jut_of(const rp_anatomy *anatomy, const rp_tree *tree, const rp_limb_guess *leg) {
    const rp_organ *organs = anatomy->organs, *ankle = &organs[leg->joints[2]];
    const rp_vec3 shin = rp_normalize(rp_sub(ankle->at, organs[leg->joints[1]].at));
    float jut = rp_length(rp_cross(shin, rp_sub(ankle->centre, ankle->at)));
    for (int j = tree->first[leg->joints[2]]; j != RP_NO_JOINT; j = tree->next[j])
        jut = rp_max(jut, rp_length(rp_cross(shin, rp_sub(organs[j].at, ankle->at))));
    return rp_min(10 * jut / (leg->upper + leg->lower), 1);
}

static float doubt_of(const rp_anatomy *anatomy, const figure *f) {
    const rp_limb_pair *legs = &f->legs, *arms = &f->arms;
    const rp_vec3 hips = middle_of(anatomy, legs, 0);
    const rp_vec3 trunk = rp_sub(middle_of(anatomy, arms, 0), hips);
    const float standing =
        rp_dot(rp_normalize(trunk), rp_sub(hips, middle_of(anatomy, legs, 2))) / legs->length;
    const float body = legs->length + rp_length(trunk);
    // An arm is worth its length up to a point, past which it is more likely a wing.
    const float reach = rp_min(arms->length, 0.4f * body) - rp_max(arms->length - 0.6f * body, 0);
    // Clavicles start close together, and arms do not.
    const float breadth = rp_distance(anatomy->organs[arms->limbs[0].joints[0]].at,
                                      anatomy->organs[arms->limbs[1].joints[0]].at);
    return legs->doubt + arms->doubt + 5 * rp_max(0.3f - breadth / arms->length, 0) -
           4 * (legs->length + reach) / anatomy->size - 1.5f * standing -
           0.5f * jut_of(anatomy, &f->tree, &legs->limbs[0]) -
           (arms->limbs[0].digits >= 2 ? 0.3f : 0) - 0.5f * share_named(anatomy, legs, RP_THIGH) -
           0.5f * share_named(anatomy, arms, RP_UPPER_ARM) +
           (legs->junction == arms->junction ? 1.5f : 0);
}

static void find_figure(const rp_anatomy *anatomy, rp_tree tree, float handicap, figure *best) {
    rp_limb_pair pairs[RP_MAX_PAIRS];
    const int count = rp_find_limb_pairs(anatomy, &tree, pairs);
    for (int legs = 0; legs < count; legs++) {
        rp_tree_hang(&tree, anatomy->count, pairs[legs].junction);
        for (int arms = 0; arms < count; arms++) {
            if (!are_apart(&tree, &pairs[legs], &pairs[arms])) continue;
            figure tried = {tree, pairs[legs], pairs[arms], 0};
            tried.doubt = doubt_of(anatomy, &tried) + handicap;
            if (tried.doubt < best->doubt) *best = tried;
        }
    }
}

static bool stands_upright(const rp_anatomy *anatomy, const figure *f) {
    const rp_vec3 hips = middle_of(anatomy, &f->legs, 0), feet = middle_of(anatomy, &f->legs, 2);
    const rp_vec3 up = rp_normalize(rp_sub(hips, feet));
    const float upright = rp_dot(up, rp_normalize(rp_sub(middle_of(anatomy, &f->arms, 0), hips)));
    const float hands = rp_dot(up, rp_sub(middle_of(anatomy, &f->arms, 2), feet));
    return upright > (hands < 0.2f * f->legs.length ? 0.9f : LEAST_UPRIGHT);
}

typedef struct trunk {
    const rp_anatomy *anatomy;
    const figure *figure;
    rp_vec3 hips, shoulders, up;
    int joints[MAX_TRUNK]; // upward
    int count, fork;       // the arms leave at joints[fork]
} trunk;

static const rp_organ *organ_of(const trunk *t, int place) {
    return &t->anatomy->organs[t->joints[place]];
}

// 0 at the hips and 1 at the shoulders.
static float height_of(const trunk *t, rp_vec3 point) {
    return rp_dot(rp_sub(point, t->hips), t->up) / rp_distance(t->shoulders, t->hips);
}

// A head is high, bulky and on the midline, and has a face or at least a crown beyond it.
static float likeness_to_head(const trunk *t, int joint) {
    const rp_tree *tree = &t->figure->tree;
    const rp_organ *organ = &t->anatomy->organs[joint];
    const rp_limb_guess *arms = t->figure->arms.limbs;
    const rp_vec3 across = rp_normalize(
        rp_sub(t->anatomy->organs[arms[0].joints[0]].at, t->anatomy->organs[arms[1].joints[0]].at));
    const float length = rp_distance(t->shoulders, t->hips), height = height_of(t, organ->at);
    const int child = tree->first[joint];
    const bool forks = child != RP_NO_JOINT && tree->next[child] != RP_NO_JOINT;
    const float skin = height_of(t, organ->centre);
    if (rp_max(height, skin) < 0.9f) return 0;
    const float aside = rp_abs(rp_dot(rp_sub(organ->at, t->shoulders), across));
    return 1 + rp_min(height - 1, 0.4f) - 3 * rp_max(height - skin, 0) +
           (organ->hint == RP_HEAD ? 2.0f : 0) + (forks ? 0.5f : 0) +
           (child != RP_NO_JOINT ? 0.3f : 0) - (organ->hint == RP_HINT_ORNAMENT ? 1.0f : 0) -
           (organ->bears ? 0 : 0.5f) + rp_min(5 * organ->spread / length, 1.8f) -
           5 * aside / length;
}

static int find_head(const trunk *t) {
    const figure *f = t->figure;
    int head = f->arms.junction;
    float best = 0;
    for (int i = 0; i < t->anatomy->count; i++) {
        int branch = i, depth = 0;
        for (; branch != RP_NO_JOINT && f->tree.link[branch] != f->arms.junction; depth++)
            branch = f->tree.link[branch];
        if (branch == RP_NO_JOINT || leaves_by(&f->arms, branch) || leaves_by(&f->legs, branch))
            continue;
        // A helmet is as bulky as its head, and comes after it.
        const bool is_worn = t->anatomy->is_skinned && !t->anatomy->model->in_skin[i];
        const float likeness = is_worn ? 0 : likeness_to_head(t, i) - 0.02f * (float)depth;
        if (likeness <= best) continue;
        best = likeness;
        head = i;
    }
    return head;
}

// The place between two others whose joint is nearest to a height, or RP_NONE.
static int place_near(const trunk *t, int after, int before, float height) {
    int best = RP_NONE;
    float least = 3e38f;
    for (int i = after + 1; i < before; i++) {
        const float miss = rp_abs(height_of(t, organ_of(t, i)->at) - height);
        if (miss > least) continue;
        least = miss;
        best = i;
    }
    return best;
}

static int joint_at(const trunk *t, int place) {
    return place == RP_NONE ? RP_NO_JOINT : t->joints[place];
}

// A Biped hangs its thighs from the spine, above a pelvis that lies between them.
static int find_pelvis(const trunk *t) {
    const rp_organ *organs = t->anatomy->organs;
    const int junction = t->figure->legs.junction, parent = organs[junction].parent;
    const bool is_lower =
        parent != RP_NO_JOINT && t->figure->tree.has[parent] &&
        (t->count < 2 || parent != t->joints[1]) &&
        rp_distance(organs[parent].at, t->hips) < 0.5f * rp_distance(organs[junction].at, t->hips);
    return is_lower ? parent : junction;
}

static bool trace_trunk(trunk *t, int head, int *joints) {
    const rp_tree *tree = &t->figure->tree;
    for (int j = head; j != RP_NO_JOINT; j = tree->link[j]) t->count++;
    if (t->count >= MAX_TRUNK) return false;
    for (int j = head, i = t->count; j != RP_NO_JOINT; j = tree->link[j]) t->joints[--i] = j;
    joints[RP_PELVIS] = find_pelvis(t);
    if (joints[RP_PELVIS] != t->joints[0]) {
        memmove(t->joints + 1, t->joints, (size_t)t->count++ * sizeof *t->joints);
        t->joints[0] = joints[RP_PELVIS];
    }
    while (t->joints[t->fork] != t->figure->arms.junction) t->fork++;
    return true;
}

static bool name_trunk(const rp_anatomy *anatomy, const figure *f, int *joints) {
    trunk t = {anatomy, f, middle_of(anatomy, &f->legs, 0), middle_of(anatomy, &f->arms, 0),
               .count = 0};
    t.up = rp_normalize(rp_sub(t.shoulders, t.hips));
    if (!trace_trunk(&t, find_head(&t), joints)) return false;
    const int head = t.count - 1 > t.fork ? t.count - 1 : RP_NONE;
    int neck = place_near(&t, t.fork, head, 1.05f), chest = t.fork;
    // And its clavicles from the neck.
    if (head != RP_NONE && t.fork >= 3 && height_of(&t, organ_of(&t, t.fork)->at) > 0.95f &&
        (neck == RP_NONE || height_of(&t, organ_of(&t, t.fork - 1)->at) > 0.6f))
        neck = chest--;
    joints[RP_HEAD] = joint_at(&t, head);
    joints[RP_NECK] = joint_at(&t, neck);
    joints[RP_CHEST] = joint_at(&t, chest > 0 ? chest : RP_NONE);
    joints[RP_SPINE] = joint_at(&t, place_near(&t, 0, chest, 0.3f));
    return true;
}

// Of the joints on a foot, the one that reaches farthest from its shin.
static int find_toe(const rp_anatomy *anatomy, const rp_tree *tree, const rp_limb_guess *leg) {
    const rp_organ *organs = anatomy->organs, *ankle = &organs[leg->joints[2]];
    int toe = RP_NO_JOINT;
    float best = 0.04f * (leg->upper + leg->lower);
    for (int j = tree->first[leg->joints[2]]; j != RP_NO_JOINT; j = tree->next[j]) {
        const float reach = rp_distance(organs[j].at, ankle->at);
        if (!organs[j].bears || reach <= best) continue;
        best = reach;
        toe = j;
    }
    return toe;
}

static void name_limbs(const rp_anatomy *anatomy, const figure *f, int left, int *joints) {
    const rp_organ *organs = anatomy->organs;
    const rp_limb_guess *legs = f->legs.limbs, *arms = f->arms.limbs;
    const bool crossed =
        rp_dot(rp_sub(organs[legs[0].joints[0]].at, organs[legs[1].joints[0]].at),
               rp_sub(organs[arms[0].joints[0]].at, organs[arms[1].joints[0]].at)) < 0;
    for (int side = 0; side < 2; side++) {
        const rp_limb_guess *leg = &legs[side ^ left], *arm = &arms[side ^ left ^ crossed];
        memcpy(&joints[rp_sided(RP_THIGH, side)], leg->joints, sizeof leg->joints);
        memcpy(&joints[rp_sided(RP_UPPER_ARM, side)], arm->joints, sizeof arm->joints);
        joints[rp_sided(RP_CLAVICLE, side)] = arm->lead_in > 0 ? arm->branch : RP_NO_JOINT;
        joints[rp_sided(RP_TOE, side)] = find_toe(anatomy, &f->tree, leg);
    }
}

bool rp_recognise(const rp_anatomy *anatomy, rp_humanoid *humanoid, rp_arena *arena,
                  rp_error *error) {
    figure best = {.doubt = 3e38f};
    for (int mended = 0; mended < 2; mended++) {
        rp_tree tree;
        if (!rp_tree_make(&tree, anatomy, mended, arena, error)) return false;
        find_figure(anatomy, tree, mended ? MENDING_DOUBT : 0, &best);
    }
    if (!best.tree.link)
        return rp_fail(error, RP_ERROR_UNSUPPORTED,
                       "not a humanoid: it has no pair of legs and pair of arms");
    rp_tree_hang(&best.tree, anatomy->count, best.legs.junction);
    if (!stands_upright(anatomy, &best) || !name_trunk(anatomy, &best, humanoid->joints))
        return rp_fail(error, RP_ERROR_UNSUPPORTED,
                       "not a humanoid: it does not stand upright on two legs");
    name_limbs(anatomy, &best, 0, humanoid->joints);
    if (rp_humanoid_orient(anatomy, humanoid)) return true;
    name_limbs(anatomy, &best, 1, humanoid->joints);
    rp_humanoid_orient(anatomy, humanoid);
    return true;
}
