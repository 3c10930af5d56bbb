// Chooses which pairs of limbs are the legs and the arms, and names their joints.
#include "anatomy.h"

#include <float.h>
#include <string.h>

#define LEAST_UPRIGHT 0.6f  // the cosine between legs and trunk; below it, a beast
#define LOW_HANDS 0.2f      // of a leg's length above the feet: those may be forefeet
#define SURELY_UPRIGHT 0.9f // the cosine that it then takes
#define FULL_JUT 10         // a foot that juts by this part of its leg's length is surely one
#define LEAST_TOE 0.04f     // of a leg's length from its ankle

// An arm is worth its length up to the first share of the body's, and past the second it is more
// likely a wing.
#define FULL_ARM 0.4f
#define LONGEST_ARM 0.6f
#define LEAST_BREADTH 0.3f // of an arm's length. Clavicles start closer together than arms do.

// What each sign adds to a figure's doubt, or takes from it, on the scale of those in limbs.c.
#define NARROW_DOUBT 5
#define NO_TRUNK_DOUBT 1.5f
#define MENDING_DOUBT 0.15f
#define SIZE_WORTH 4
#define STANDING_WORTH 1.5f
#define JUT_WORTH 0.5f
#define FINGERS_WORTH 0.3f
#define NAMES_WORTH 0.5f

// Whether a trunk that is part of neither joins them. The tree hangs from the legs' junction.
static bool are_apart(const rp_tree *tree, const rp_limb_pair *legs, const rp_limb_pair *arms) {
    int joint = arms->junction;
    if (joint == legs->junction)
        return !rp_pair_leaves_by(legs, arms->limbs[0].branch) &&
               !rp_pair_leaves_by(legs, arms->limbs[1].branch);
    if (rp_pair_leaves_by(arms, tree->link[joint])) return false;
    while (joint != RP_NO_JOINT && tree->link[joint] != legs->junction) joint = tree->link[joint];
    return joint != RP_NO_JOINT && !rp_pair_leaves_by(legs, joint);
}

static float share_named(const rp_anatomy *anatomy, const rp_limb_pair *pair, int first) {
    float count = 0;
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < 3; i++)
            count += (float)(anatomy->organs[pair->limbs[side].joints[i]].hint == first + i);
    return count / (2 * 3);
}

// How far a foot juts from the line of its shin, which the end of a skirt or a cape does not.
static float jut_of(const rp_anatomy *anatomy, const rp_tree *tree, const rp_limb_guess *leg) {
    const rp_organ *organs = anatomy->organs, *ankle = &organs[leg->joints[2]];
    const rp_vec3 shin = rp_normalize(rp_sub(ankle->at, organs[leg->joints[1]].at));
    float jut = rp_length(rp_cross(shin, rp_sub(ankle->centre, ankle->at)));
    for (int j = tree->first[leg->joints[2]]; j != RP_NO_JOINT; j = tree->next[j])
        jut = rp_max(jut, rp_length(rp_cross(shin, rp_sub(organs[j].at, ankle->at))));
    return rp_min(FULL_JUT * jut / (leg->upper + leg->lower), 1);
}

static float doubt_of(const rp_anatomy *anatomy, const rp_physique *f) {
    const rp_limb_pair *legs = &f->legs, *arms = &f->arms;
    const rp_vec3 hips = rp_pair_middle(anatomy, legs, 0);
    const rp_vec3 trunk = rp_sub(rp_pair_middle(anatomy, arms, 0), hips);
    const float standing =
        rp_dot(rp_normalize(trunk), rp_sub(hips, rp_pair_middle(anatomy, legs, 2))) / legs->length;
    const float body = legs->length + rp_length(trunk);
    const float reach =
        rp_min(arms->length, FULL_ARM * body) - rp_max(arms->length - LONGEST_ARM * body, 0);
    const float breadth = rp_distance(anatomy->organs[arms->limbs[0].joints[0]].at,
                                      anatomy->organs[arms->limbs[1].joints[0]].at);
    float doubt = legs->doubt + arms->doubt;
    doubt += NARROW_DOUBT * rp_max(LEAST_BREADTH - breadth / arms->length, 0);
    doubt -= SIZE_WORTH * (legs->length + reach) / anatomy->size;
    doubt -= STANDING_WORTH * standing;
    doubt -= JUT_WORTH * jut_of(anatomy, &f->tree, &legs->limbs[0]);
    if (arms->limbs[0].digits >= 2) doubt -= FINGERS_WORTH;
    doubt -= NAMES_WORTH * share_named(anatomy, legs, RP_THIGH);
    doubt -= NAMES_WORTH * share_named(anatomy, arms, RP_UPPER_ARM);
    if (legs->junction == arms->junction) doubt += NO_TRUNK_DOUBT;
    return doubt;
}

static void find_figure(const rp_anatomy *anatomy, rp_tree tree, float handicap,
                        rp_physique *best) {
    rp_limb_pair pairs[RP_MAX_PAIRS];
    const int count = rp_find_limb_pairs(anatomy, &tree, pairs);
    for (int legs = 0; legs < count; legs++) {
        rp_tree_hang(&tree, anatomy->count, pairs[legs].junction);
        for (int arms = 0; arms < count; arms++) {
            if (!are_apart(&tree, &pairs[legs], &pairs[arms])) continue;
            rp_physique tried = {tree, pairs[legs], pairs[arms], 0};
            tried.doubt = doubt_of(anatomy, &tried) + handicap;
            if (tried.doubt < best->doubt) *best = tried;
        }
    }
}

static bool stands_upright(const rp_anatomy *anatomy, const rp_physique *f) {
    const rp_vec3 hips = rp_pair_middle(anatomy, &f->legs, 0),
                  feet = rp_pair_middle(anatomy, &f->legs, 2);
    const rp_vec3 up = rp_normalize(rp_sub(hips, feet));
    const float upright =
        rp_dot(up, rp_normalize(rp_sub(rp_pair_middle(anatomy, &f->arms, 0), hips)));
    const float hands = rp_dot(up, rp_sub(rp_pair_middle(anatomy, &f->arms, 2), feet));
    return upright > (hands < LOW_HANDS * f->legs.length ? SURELY_UPRIGHT : LEAST_UPRIGHT);
}

// Of the joints on a foot, the one that reaches farthest from its shin.
static int find_toe(const rp_anatomy *anatomy, const rp_tree *tree, const rp_limb_guess *leg) {
    const rp_organ *organs = anatomy->organs, *ankle = &organs[leg->joints[2]];
    int toe = RP_NO_JOINT;
    float best = LEAST_TOE * (leg->upper + leg->lower);
    for (int j = tree->first[leg->joints[2]]; j != RP_NO_JOINT; j = tree->next[j]) {
        const float reach = rp_distance(organs[j].at, ankle->at);
        if (!organs[j].bears || reach <= best) continue;
        best = reach;
        toe = j;
    }
    return toe;
}

static void name_limbs(const rp_anatomy *anatomy, const rp_physique *f, int left, int *joints) {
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
    rp_physique best = {.doubt = FLT_MAX};
    for (int mended = 0; mended < 2; mended++) {
        rp_tree tree;
        if (!rp_tree_make(&tree, anatomy, mended, arena, error)) return false;
        find_figure(anatomy, tree, mended ? MENDING_DOUBT : 0, &best);
    }
    if (!best.tree.link)
        return rp_fail(error, RP_ERROR_UNSUPPORTED,
                       "not a humanoid: it has no pair of legs and pair of arms");
    rp_tree_hang(&best.tree, anatomy->count, best.legs.junction);
    if (!stands_upright(anatomy, &best) || !rp_name_trunk(anatomy, &best, humanoid->joints))
        return rp_fail(error, RP_ERROR_UNSUPPORTED,
                       "not a humanoid: it does not stand upright on two legs");
    name_limbs(anatomy, &best, 0, humanoid->joints);
    if (rp_humanoid_orient(anatomy, humanoid)) return true;
    name_limbs(anatomy, &best, 1, humanoid->joints);
    rp_humanoid_orient(anatomy, humanoid);
    return true;
}
