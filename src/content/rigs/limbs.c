// Looks for limbs: two long bones of about one length, with perhaps twist joints along them. It
// goes by lengths, so the pose does not matter.
#include "anatomy.h"

enum {
    MAX_DEPTH = 11,  // joints from the junction to a wrist
    MAX_LEAD_IN = 3, // before a shoulder
    MAX_LIMBS = 64,  // from one junction
};

#define SHORTEST 0.1f      // of the body's size
#define MOST_UNEQUAL 0.3f  // of their length, between two of a pair
#define SHORTEST_BONE 0.2f // of its limb
#define LOWER_BONE 0.95f   // of the upper, as it usually is
#define SAME_PLACE 0.02f   // of a bone's length or a limb's

// What each sign adds to a limb's doubt, or takes from it.
#define SIZE_WORTH 4.0f  // for a limb as long as the body
#define NAME_WORTH 0.25f // for each joint that is named for its place
#define DIGITS_WORTH 0.25f
#define TWIST_DOUBT 0.02f // for each joint along a bone
#define ASIDE_DOUBT 12    // for each length that it is off the bone, until it is plainly a bend
#define BEND_DOUBT 0.3f
#define UNEVEN_DOUBT 2 // for each length that it is off its even share of the bone
#define MOST_UNEVEN_DOUBT 0.35f
#define CLAVICLE_DOUBT 0.7f
#define LOPSIDED_DOUBT 1.2f // for bones that differ by their whole length
#define BARE_TIP_DOUBT 0.1f
#define UNEQUAL_DOUBT 5 // for two limbs that do
#define CUT_DOUBT 0.3f  // of a pair that matches only when one is cut down

typedef struct search {
    const rp_anatomy *anatomy;
    const rp_tree *tree;
    int deepest;                         // of a tip
    int path[MAX_DEPTH + 1];             // from the junction
    rp_limb_guess best[MAX_LEAD_IN + 1]; // by where it starts, which only a whole body can settle
    float costs[MAX_LEAD_IN + 1];
} search;

static const rp_organ *organ_at(const search *s, int step) {
    return &s->anatomy->organs[s->path[step]];
}

// Twist joints lie on their bone and divide it evenly. Any other joint there is a real one.
static float doubt_of_bone(const search *s, int from, int to, int *passed) {
    const rp_vec3 start = organ_at(s, from)->at, bone = rp_sub(organ_at(s, to)->at, start);
    const float length = rp_length(bone), near = SAME_PLACE * length;
    float doubt = 0, shares[MAX_DEPTH];
    *passed = 0;
    for (int step = from + 1; step < to; step++) {
        const rp_vec3 offset = rp_sub(organ_at(s, step)->at, start);
        const float aside = rp_length(rp_cross(offset, bone)) / (length * length);
        doubt += TWIST_DOUBT + rp_min(ASIDE_DOUBT * aside, BEND_DOUBT + aside);
        if (rp_distance(organ_at(s, step)->at, organ_at(s, step - 1)->at) > near &&
            rp_distance(offset, bone) > near)
            shares[(*passed)++] = rp_length(offset) / length;
    }
    for (int i = 0; i < *passed; i++) {
        const float even = (float)(i + 1) / (float)(*passed + 1);
        doubt += rp_min(UNEVEN_DOUBT * rp_abs(shares[i] - even), MOST_UNEVEN_DOUBT);
    }
    return doubt;
}

static float worth_of_names(const search *s, const int steps[3]) {
    float worth = 0;
    for (int i = 0; i < 3; i++) {
        const int hint = organ_at(s, steps[i])->hint;
        worth += (float)((hint == RP_UPPER_ARM + i || hint == RP_THIGH + i) -
                         (hint == RP_HINT_ORNAMENT));
    }
    return NAME_WORTH * worth;
}

static int count_digits(const search *s, int tip) {
    int count = 0;
    for (int j = RP_NO_JOINT; (j = rp_tree_beside(s->tree, s->path[tip], j)) != RP_NO_JOINT;)
        count += j != s->path[tip - 1] && s->anatomy->organs[j].bears;
    return count;
}

static void try_limb(search *s, const int steps[3], int digits) {
    const rp_organ *base = organ_at(s, steps[0]), *middle = organ_at(s, steps[1]),
                   *tip = organ_at(s, steps[2]);
    const float upper = rp_distance(base->at, middle->at), lower = rp_distance(middle->at, tip->at);
    const float length = upper + lower;
    if (length < SHORTEST * s->anatomy->size || rp_min(upper, lower) < SHORTEST_BONE * length ||
        !base->bears || !middle->bears)
        return;
    int upper_twists, lower_twists;
    float doubt = doubt_of_bone(s, steps[0], steps[1], &upper_twists) +
                  doubt_of_bone(s, steps[1], steps[2], &lower_twists);
    // A clavicle that is in line with its arm could pass for the first part of it.
    if (upper_twists > 0 && upper_twists != lower_twists) doubt += CLAVICLE_DOUBT;
    doubt += LOPSIDED_DOUBT * rp_abs(lower - LOWER_BONE * upper) / length;
    doubt += (tip->bears ? 0 : BARE_TIP_DOUBT) - (digits >= 2 ? DIGITS_WORTH : 0) -
             worth_of_names(s, steps);
    const float cost = doubt - SIZE_WORTH * length / s->anatomy->size;
    const int lead_in = steps[0] - 1;
    if (s->best[lead_in].upper > 0 && cost >= s->costs[lead_in]) return;
    s->costs[lead_in] = cost;
    s->best[lead_in] =
        (rp_limb_guess){.branch = s->path[1],
                        .lead_in = lead_in,
                        .depth = steps[2],
                        .joints = {s->path[steps[0]], s->path[steps[1]], s->path[steps[2]]},
                        .upper = upper,
                        .lower = lower,
                        .doubt = doubt,
                        .digits = digits};
}

static void follow(search *s, int tip) {
    const int digits = count_digits(s, tip);
    for (int base = 1; base <= 1 + MAX_LEAD_IN; base++)
        for (int middle = base + 1; middle < tip; middle++)
            try_limb(s, (int[]){base, middle, tip}, digits);
    if (tip == s->deepest) return;
    for (int j = RP_NO_JOINT; (j = rp_tree_beside(s->tree, s->path[tip], j)) != RP_NO_JOINT;) {
        if (j == s->path[tip - 1]) continue;
        s->path[tip + 1] = j;
        follow(s, tip + 1);
    }
}

static int find_limbs(const rp_anatomy *anatomy, const rp_tree *tree, int junction,
                      rp_limb_guess limbs[MAX_LIMBS]) {
    int count = 0, branches = 0;
    for (int j = RP_NO_JOINT; (j = rp_tree_beside(tree, junction, j)) != RP_NO_JOINT;) branches++;
    if (branches < 3) return 0; // two limbs, and the rest of the body
    for (int j = RP_NO_JOINT; (j = rp_tree_beside(tree, junction, j)) != RP_NO_JOINT;) {
        if (count == MAX_LIMBS) break;
        search s = {anatomy, tree, MAX_DEPTH, {junction, j}, .costs = {0}};
        follow(&s, 1);
        for (int i = 0; i <= MAX_LEAD_IN && count < MAX_LIMBS; i++)
            if (s.best[i].upper > 0) limbs[count++] = s.best[i];
    }
    return count;
}

static float cost_of(const rp_anatomy *anatomy, const rp_limb_pair *pair) {
    return pair->doubt - SIZE_WORTH * pair->length / anatomy->size;
}

static bool make_pair(const rp_anatomy *anatomy, int junction, const rp_limb_guess *a,
                      const rp_limb_guess *b, rp_limb_pair *pair) {
    const rp_organ *organs = anatomy->organs;
    const rp_vec3 hub = organs[junction].at, base_a = organs[a->joints[0]].at,
                  base_b = organs[b->joints[0]].at;
    const float length = (a->upper + a->lower + b->upper + b->lower) / 2;
    const float unequal = (rp_abs(a->upper - b->upper) + rp_abs(a->lower - b->lower) +
                           rp_abs(rp_distance(hub, base_a) - rp_distance(hub, base_b))) /
                          length;
    *pair = (rp_limb_pair){
        junction, {*a, *b}, length, (a->doubt + b->doubt) / 2 + UNEQUAL_DOUBT * unequal};
    return a->branch != b->branch && unequal < MOST_UNEQUAL &&
           rp_distance(base_a, base_b) > SAME_PLACE * length;
}

// The joints of a weapon in one hand can pass for more of that arm, so of two limbs that do not
// match, the one that runs deeper is tried again, cut down to the other's depth.
static bool pair_up(const rp_anatomy *anatomy, const rp_tree *tree, int junction,
                    const rp_limb_guess *a, const rp_limb_guess *b, rp_limb_pair *pair) {
    if (make_pair(anatomy, junction, a, b, pair)) return true;
    if (a->branch == b->branch || a->lead_in != b->lead_in || a->depth == b->depth) return false;
    const rp_limb_guess *deep = a->depth > b->depth ? a : b, *other = deep == a ? b : a;
    search s = {anatomy, tree, other->depth, {junction, deep->branch}, .costs = {0}};
    follow(&s, 1);
    const rp_limb_guess *cut = &s.best[deep->lead_in];
    if (cut->upper == 0 || !make_pair(anatomy, junction, other, cut, pair)) return false;
    pair->doubt += CUT_DOUBT;
    return true;
}

// Keeps the cheapest, in order. Returns how many there now are.
static int keep_pair(const rp_anatomy *anatomy, rp_limb_pair *pairs, int count,
                     const rp_limb_pair *pair) {
    int place = count;
    for (; place > 0 && cost_of(anatomy, pair) < cost_of(anatomy, &pairs[place - 1]); place--)
        if (place < RP_MAX_PAIRS) pairs[place] = pairs[place - 1];
    if (place < RP_MAX_PAIRS) pairs[place] = *pair;
    return count < RP_MAX_PAIRS ? count + 1 : count;
}

int rp_find_limb_pairs(const rp_anatomy *anatomy, const rp_tree *tree,
                       rp_limb_pair pairs[RP_MAX_PAIRS]) {
    int count = 0;
    for (int junction = 0; junction < anatomy->count; junction++) {
        rp_limb_guess limbs[MAX_LIMBS];
        const int found = find_limbs(anatomy, tree, junction, limbs);
        for (int a = 0; a < found; a++)
            for (int b = a + 1; b < found; b++) {
                rp_limb_pair pair;
                if (pair_up(anatomy, tree, junction, &limbs[a], &limbs[b], &pair))
                    count = keep_pair(anatomy, pairs, count, &pair);
            }
    }
    return count;
}
