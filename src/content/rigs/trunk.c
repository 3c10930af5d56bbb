// Names the joints from a humanoid's hips to its head, once its limbs are known.
#include "anatomy.h"

#include <float.h>
#include <string.h>

enum { MAX_TRUNK = 48 }; // joints from the hips to the crown

// Heights, where the hips are at 0 and the shoulders at 1.
#define SPINE_HEIGHT 0.3f
#define LOWEST_CHEST 0.6f
#define LOWEST_HEAD 0.9f
#define LOWEST_NECK 0.95f
#define NECK_HEIGHT 1.05f

// What each sign adds to a joint's likeness to a head, which starts at 1, or takes from it.
#define MOST_HEIGHT_WORTH 0.4f
#define NAME_WORTH 2
#define FACE_WORTH 0.5f
#define CROWN_WORTH 0.3f
#define BULK_WORTH 5 // for skin that spreads as far as the trunk is long
#define MOST_BULK_WORTH 1.8f
#define HANGING_DOUBT 3 // for skin that is as far below it
#define ASIDE_DOUBT 5   // for being as far off the midline
#define ORNAMENT_DOUBT 1
#define BARE_DOUBT 0.5f
#define DEPTH_DOUBT 0.02f // for each joint from the shoulders: a helmet comes after its head

typedef struct trunk {
    const rp_anatomy *anatomy;
    const rp_physique *physique;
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
    const rp_tree *tree = &t->physique->tree;
    const rp_organ *organ = &t->anatomy->organs[joint];
    const rp_limb_guess *arms = t->physique->arms.limbs;
    const rp_vec3 across = rp_normalize(
        rp_sub(t->anatomy->organs[arms[0].joints[0]].at, t->anatomy->organs[arms[1].joints[0]].at));
    const float length = rp_distance(t->shoulders, t->hips), height = height_of(t, organ->at);
    const int child = tree->first[joint];
    const bool forks = child != RP_NO_JOINT && tree->next[child] != RP_NO_JOINT;
    const float skin = height_of(t, organ->centre);
    if (rp_max(height, skin) < LOWEST_HEAD) return 0;
    const float aside = rp_abs(rp_dot(rp_sub(organ->at, t->shoulders), across));
    float likeness = 1 + rp_min(height - 1, MOST_HEIGHT_WORTH);
    likeness -= HANGING_DOUBT * rp_max(height - skin, 0);
    if (organ->hint == RP_HEAD) likeness += NAME_WORTH;
    if (forks) likeness += FACE_WORTH;
    if (child != RP_NO_JOINT) likeness += CROWN_WORTH;
    if (organ->hint == RP_HINT_ORNAMENT) likeness -= ORNAMENT_DOUBT;
    if (!organ->bears) likeness -= BARE_DOUBT;
    likeness += rp_min(BULK_WORTH * organ->spread / length, MOST_BULK_WORTH);
    return likeness - ASIDE_DOUBT * aside / length;
}

static int find_head(const trunk *t) {
    const rp_physique *f = t->physique;
    int head = f->arms.junction;
    float best = 0;
    for (int i = 0; i < t->anatomy->count; i++) {
        int branch = i, depth = 0;
        for (; branch != RP_NO_JOINT && f->tree.link[branch] != f->arms.junction; depth++)
            branch = f->tree.link[branch];
        if (branch == RP_NO_JOINT || rp_pair_leaves_by(&f->arms, branch) ||
            rp_pair_leaves_by(&f->legs, branch))
            continue;
        const bool is_worn = t->anatomy->is_skinned && !t->anatomy->model->in_skin[i];
        const float likeness = is_worn ? 0 : likeness_to_head(t, i) - DEPTH_DOUBT * (float)depth;
        if (likeness <= best) continue;
        best = likeness;
        head = i;
    }
    return head;
}

// The place between two others whose joint is nearest to a height, or RP_NONE.
static int place_near(const trunk *t, int after, int before, float height) {
    int best = RP_NONE;
    float least = FLT_MAX;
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
    const int junction = t->physique->legs.junction, parent = organs[junction].parent;
    const bool is_lower =
        parent != RP_NO_JOINT && t->physique->tree.has[parent] &&
        (t->count < 2 || parent != t->joints[1]) &&
        rp_distance(organs[parent].at, t->hips) < 0.5f * rp_distance(organs[junction].at, t->hips);
    return is_lower ? parent : junction;
}

static bool trace_trunk(trunk *t, int head, int *joints) {
    const rp_tree *tree = &t->physique->tree;
    for (int j = head; j != RP_NO_JOINT; j = tree->link[j]) t->count++;
    if (t->count >= MAX_TRUNK) return false;
    for (int j = head, i = t->count; j != RP_NO_JOINT; j = tree->link[j]) t->joints[--i] = j;
    joints[RP_PELVIS] = find_pelvis(t);
    if (joints[RP_PELVIS] != t->joints[0]) {
        memmove(t->joints + 1, t->joints, (size_t)t->count++ * sizeof *t->joints);
        t->joints[0] = joints[RP_PELVIS];
    }
    while (t->joints[t->fork] != t->physique->arms.junction) t->fork++;
    return true;
}

// A Biped hangs its clavicles from the neck. That needs a pelvis, a spine and a chest below it.
static bool forks_at_neck(const trunk *t, bool has_other_neck) {
    return t->fork >= RP_NECK && height_of(t, organ_of(t, t->fork)->at) > LOWEST_NECK &&
           (!has_other_neck || height_of(t, organ_of(t, t->fork - 1)->at) > LOWEST_CHEST);
}

bool rp_name_trunk(const rp_anatomy *anatomy, const rp_physique *physique, int *joints) {
    trunk t = {.anatomy = anatomy,
               .physique = physique,
               .hips = rp_pair_middle(anatomy, &physique->legs, 0),
               .shoulders = rp_pair_middle(anatomy, &physique->arms, 0)};
    t.up = rp_normalize(rp_sub(t.shoulders, t.hips));
    if (!trace_trunk(&t, find_head(&t), joints)) return false;
    const int head = t.count - 1 > t.fork ? t.count - 1 : RP_NONE;
    int neck = place_near(&t, t.fork, head, NECK_HEIGHT), chest = t.fork;
    if (head != RP_NONE && forks_at_neck(&t, neck != RP_NONE)) neck = chest--;
    joints[RP_HEAD] = joint_at(&t, head);
    joints[RP_NECK] = joint_at(&t, neck);
    joints[RP_CHEST] = joint_at(&t, chest > 0 ? chest : RP_NONE);
    joints[RP_SPINE] = joint_at(&t, place_near(&t, 0, chest, SPINE_HEIGHT));
    return true;
}
