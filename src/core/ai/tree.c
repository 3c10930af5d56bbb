// Runs a behaviour tree. Only the running leaf is kept: each choice knows its parent, and the
// children of one are neighbours in the table.
#include "ai/brain.h"
#include "formulas/formulas.h"

enum {
    ALERT_PERIOD = 8,   // ticks between looks for an urgent choice, unless its reaction is quicker
    ERRAND_TICKS = 900, // that a leaf which goes to a place lasts, if it does not get there
    MAX_DRAWS = 4,      // among scored choices, since one may turn out to have nothing to offer
    NONE = RP_NO_NAME,
};

typedef struct chooser {
    const rp_context *context;
    const rp_choice *choices;
    uint64_t stream;
} chooser;

static inline bool is_over(const chooser *c, int index) {
    return c->choices[index].until.count && rp_holds(c->context, c->choices[index].until);
}

static bool has_somewhere_to_go(const rp_mind *mind, rp_destination to) {
    return to == RP_TO_ROUTE ? mind->waypoint != 0 : to != RP_TO_MEMORY || mind->lost != RP_NEVER;
}

static float score_of(const chooser *c, int index) {
    const rp_choice *choice = &c->choices[index];
    const rp_context *context = c->context;
    if (!rp_holds(context, choice->when) ||
        !has_somewhere_to_go(&context->self->mind, (rp_destination)choice->to) ||
        (choice->turn && (!context->other || rp_is_crowded(context))))
        return 0;
    return rp_max(rp_evaluate(context, choice->score, 1), 0);
}

static int enter(chooser *c, int index);

// Outside a draw, a score is a chance.
static int try_choice(chooser *c, int index) {
    const float chance = score_of(c, index);
    return chance >= 1 || (chance > 0 && rp_random(&c->stream) < chance) ? enter(c, index) : NONE;
}

// In one pass: each takes the place of the one before with its share of the odds so far.
static int draw(chooser *c, rp_span children, const int *spent, int spent_count) {
    int picked = NONE;
    float total = 0;
    for (int i = children.first; i < children.first + children.count; i++) {
        bool is_out = c->choices[i].ranked;
        for (int j = 0; j < spent_count; j++) is_out |= spent[j] == i;
        const float score = is_out ? 0 : score_of(c, i);
        if (score == 0) continue;
        total += score;
        if (rp_random(&c->stream) * total < score) picked = i;
    }
    return picked;
}

// The leaf with which a choice begins, or NONE.
static int enter(chooser *c, int index) {
    const rp_span children = c->choices[index].children;
    if (children.count == 0) return c->choices[index].parent == NONE ? NONE : index;
    if (c->choices[index].is_sequence) return try_choice(c, children.first);
    int leaf = NONE, spent[MAX_DRAWS];
    for (int i = children.first; i < children.first + children.count && leaf == NONE; i++)
        if (c->choices[i].ranked) leaf = try_choice(c, i);
    for (int i = 0; i < MAX_DRAWS && leaf == NONE; i++) {
        spent[i] = draw(c, children, spent, i);
        if (spent[i] == NONE) break;
        leaf = enter(c, spent[i]);
    }
    return leaf;
}

static int root_of(const rp_context *context) {
    const rp_brain *brain = rp_brain_of(context->world, context->self);
    const rp_nav_link *link = rp_crossing_of(context->world, context->self);
    RP_EACH(rp_crossing, crossing, context->world->rules->crossings, brain->crossings) {
        if (link && crossing->kind == link->kind) return crossing->root;
    }
    return brain->root;
}

// Whether a branch is to go no further, since it or one above it is over.
static bool is_any_over(const chooser *c, int index) {
    return index != NONE && (is_over(c, index) || is_any_over(c, c->choices[index].parent));
}

// A choice is over: on to the next step of the nearest sequence that has one, or else from the top.
static int go_on(chooser *c, int index) {
    for (; index != NONE && c->choices[index].parent != NONE; index = c->choices[index].parent) {
        const rp_choice *parent = &c->choices[c->choices[index].parent];
        if (!parent->is_sequence || index + 1 == parent->children.first + parent->children.count ||
            is_any_over(c, c->choices[index].parent))
            continue;
        const int leaf = try_choice(c, index + 1);
        if (leaf != NONE) return leaf;
        break;
    }
    return enter(c, root_of(c->context));
}

// From the root down: an urgent choice that outranks the running one, or the end of a branch.
static bool interrupt(chooser *c, int running, int *leaf) {
    const int parent = c->choices[running].parent;
    if (parent == NONE) return false;
    if (interrupt(c, parent, leaf)) return true;
    const rp_span rivals = c->choices[parent].children;
    const int end = c->choices[running].ranked ? running : rivals.first + rivals.count;
    for (int i = rivals.first; i < end; i++)
        if (c->choices[i].urgent && (*leaf = try_choice(c, i)) != NONE) return true;
    if (!c->choices[running].children.count || !is_over(c, running)) return false;
    *leaf = go_on(c, running);
    return true;
}

static uint32_t alert_period(const rp_mind *mind) {
    return mind->reaction > 0 && mind->reaction < ALERT_PERIOD ? mind->reaction : ALERT_PERIOD;
}

// In ticks.
static float length_of(const rp_context *context, const rp_choice *leaf) {
    const int presses = leaf->presses.count ? leaf->presses.count : 1;
    const int usual = leaf->to == RP_TO_TARGET ? leaf->every * presses : ERRAND_TICKS;
    return rp_evaluate(context, leaf->ticks, (float)usual);
}

static void begin(const chooser *c, int index) {
    const rp_context *context = c->context;
    rp_mind *mind = &context->self->mind;
    const rp_choice *leaf = index == NONE ? NULL : &c->choices[index];
    const float ticks = leaf ? length_of(context, leaf) : (float)alert_period(mind);
    mind->choice = (uint16_t)(index + 1);
    mind->age = 0;
    mind->ticks = (uint16_t)rp_floor(rp_clamp(ticks, 1, UINT16_MAX));
    if (!leaf || !leaf->turn || !context->other) {
        mind->turn = RP_TURN_NONE;
    } else if (!rp_has_turn_on(mind, context->other)) {
        mind->turn = RP_TURN_ASKED;
        mind->claim = context->other->id.slot;
    }
}

const rp_choice *rp_follow_tree(const rp_context *context) {
    const rp_world *world = context->world;
    rp_actor *actor = context->self;
    rp_mind *mind = &actor->mind;
    chooser c = {context, world->rules->choices.rows, 0};
    const int running = mind->choice - 1;
    const bool is_refused =
        running != NONE && c.choices[running].turn && !rp_has_turn_on(mind, context->other);
    mind->age++;
    const bool is_done =
        is_refused || mind->age >= mind->ticks || (running != NONE && is_over(&c, running));
    if (!is_done && (running == NONE || !rp_is_due(world, actor, alert_period(mind))))
        return rp_leaf_of(world, actor);

    c.stream = ~rp_stream_of(world, actor); // not the one that formulas read
    int leaf = NONE;
    if (is_done)
        begin(&c, go_on(&c, is_refused ? NONE : running));
    else if (interrupt(&c, running, &leaf))
        begin(&c, leaf);
    return rp_leaf_of(world, actor);
}
