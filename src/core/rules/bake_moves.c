// Bakes what a move is for every character. bake_role.c adds the timing for each.
#include "rules/baker.h"

static rp_hit bake_hit(rp_baker *baker, const rp_hit_def *def) {
    const int mark = rp_key_enter(baker, "hit");
    rp_hit hit = {.shape = rp_rules_find(&baker->rules, RP_NAME_SHAPE, def->shape)};
    hit.group = rp_bake_count(baker, "group", def->group, 7, 0);
    hit.cue = rp_declare(baker, RP_NAME_CUE, def->cue);
    hit.damage = rp_bake_amounts(baker, "damage", def->damage, RP_NAME_TRAIT, RP_SCOPE_OTHER);
    hit.traits = rp_bake_amounts(baker, "traits", def->traits, RP_NAME_TRAIT, RP_SCOPE_OTHER);
    hit.give = rp_resolve_all(baker, "give", RP_NAME_EFFECT, def->give);
    hit.stop = rp_bake_formula(baker, "stop", def->stop, RP_SCOPE_OTHER);
    hit.push = rp_bake_formula(baker, "push", def->push, RP_SCOPE_OTHER);
    hit.reach = rp_bake_formula(baker, "reach", def->reach, RP_SCOPE_OTHER);
    hit.margin = rp_bake_formula(baker, "margin", def->margin, RP_SCOPE_OTHER);
    hit.slow = rp_time_from(rp_bake_number(baker, "slow", def->slow, 0, 1, 0));
    if (!def->shape && (def->damage.count || def->traits.count || def->give.count || def->stop))
        rp_fault_at(baker, RP_ERROR_INVALID, "", "it needs a \"shape\" to hit with");
    rp_key_leave(baker, mark);
    return hit;
}

static void bake_goal(rp_baker *baker, const rp_warp_def *def, rp_window *window) {
    if (!def->left && !def->up && !def->ahead) {
        if (def->stand)
            rp_fault_at(baker, RP_ERROR_INVALID, "anchor.stand",
                        "say where, with \"left\", \"up\" or \"ahead\"");
        return;
    }
    window->goal[0] =
        rp_bake_formula(baker, "anchor.left", def->left ? def->left : "0", RP_SCOPE_SELF);
    window->goal[1] = rp_bake_formula(baker, "anchor.up", def->up, RP_SCOPE_SELF);
    window->goal[2] = rp_bake_formula(baker, "anchor.ahead", def->ahead, RP_SCOPE_SELF);
    window->stands = def->stand;
}

static rp_search bake_search(rp_baker *baker, const rp_search_def *def) {
    const int mark = rp_key_enter(baker, "anchor");
    rp_search search = {.probed = RP_NO_NAME};
    for (int i = 0; i < def->to.count; i++) {
        const int kind = rp_declare(baker, RP_NAME_ANCHOR, def->to.items[i]);
        if (kind == rp_rules_find(&baker->rules, RP_NAME_ANCHOR, "ledge")) search.probed = kind;
    }
    search.kinds = rp_resolve_all(baker, "to", RP_NAME_ANCHOR, def->to);
    search.when = rp_bake_condition(baker, "if", def->when, RP_SCOPE_OTHER);
    search.from = rp_bake_vector(baker, "from", def->from);
    search.reach = rp_bake_number(baker, "reach", def->reach, 0, 1000, 1);
    search.low = rp_bake_number(baker, "low", def->low, -20, 20, 0);
    search.high = rp_bake_number(baker, "high", def->high, -20, 20, 0);
    search.inset = rp_bake_number(baker, "inset", def->inset, 0, 100, 0);
    search.end = rp_bake_count(baker, "end", (int)def->end, RP_RAIL_END, 0);
    if (def->to.count && search.high <= search.low)
        rp_fault_at(baker, RP_ERROR_INVALID, "high", "must be above \"low\", which is %g",
                    search.low);
    rp_key_leave(baker, mark);
    return search;
}

static rp_window bake_window(rp_baker *baker, const rp_window_def *def) {
    rp_window window = {
        .expose = rp_rules_find(&baker->rules, RP_NAME_SHAPE, def->expose),
        .expose_region = rp_rules_find(&baker->rules, RP_NAME_REGION, def->expose),
    };
    window.when = rp_bake_condition(baker, "if", def->when, RP_SCOPE_OTHER);
    window.tags = rp_bake_tags(baker, def->tags);
    window.links = rp_bake_links(baker, def->links);
    window.hit = bake_hit(baker, &def->hit);
    window.action = rp_bake_action(baker, "", &def->action);
    window.other = rp_bake_action(baker, "other", &def->other);
    window.face = rp_bake_count(baker, "face", (int)def->face, RP_FACE_LOOK, 0);
    window.turn = rp_bake_number(baker, "turn", def->turn, 0, 180, 0) * RP_DEGREES;
    window.lift = rp_bake_number(baker, "lift", def->lift, -10, 10, 0);
    window.velocity = rp_bake_vector(baker, "velocity", def->velocity);
    window.gap = rp_bake_number(baker, "anchor.gap", def->anchor.gap, 0, 100, 0);
    window.max_slide = rp_bake_number(baker, "anchor.max_slide", def->anchor.max_slide, 0, 100, 1);
    window.facing =
        rp_bake_number(baker, "anchor.facing", def->anchor.facing, -180, 180, 0) * RP_DEGREES;
    window.height = rp_bake_number(baker, "height", def->height, 0, 200, 0);
    bake_goal(baker, &def->anchor, &window);
    if (window.face && window.turn == 0)
        rp_fault_at(baker, RP_OK, "face", "has no effect without a \"turn\", in degrees a tick");
    if (def->in && (def->from || def->to))
        rp_fault_at(baker, RP_ERROR_INVALID, "in", "give either \"in\", or \"from\" and \"to\"");
    return window;
}

static void note_window(rp_move *move, const rp_window *window, uint32_t bit) {
    if (window->when.count) move->conditional |= bit;
    if (window->links.count) move->linking |= bit;
    if (window->action || window->other) move->acting |= bit;
    if (window->hit.shape != RP_NO_NAME) move->hitting |= bit;
    if (window->expose != RP_NO_NAME) move->exposing |= bit;
    if (window->goal[0].count) move->warping |= bit;
    if (window->height > 0) move->stooping |= bit;
    if (window->turn > 0 || window->gap > 0 || window->lift != 0 || rp_length(window->velocity) > 0)
        move->steering |= bit;
}

static void check_drive(rp_baker *baker, const rp_move_def *def, const rp_move *move) {
    if (def->anchor.to.count && move->drive != RP_DRIVE_ANCHOR)
        rp_fault_at(baker, RP_ERROR_INVALID, "anchor", "it needs \"drive\": \"anchor\"");
    if ((move->drive == RP_DRIVE_STICK) != (def->speed != NULL))
        rp_fault_at(
            baker, RP_ERROR_INVALID, def->speed ? "speed" : "drive",
            "\"drive\": \"stick\" and \"speed\" go together; a phase's \"speed\" hurries a clip");
    if (move->track == RP_MASKED_TRACK && (def->gaits.count || move->drive != RP_DRIVE_ROOT))
        rp_fault_at(baker, RP_ERROR_INVALID, def->gaits.count ? "gaits" : "drive",
                    "a masked or additive move leaves travel to the main move");
}

static rp_move bake_move(rp_baker *baker, const rp_move_def *def) {
    rp_move move = {
        .track = def->mask || def->additive ? RP_MASKED_TRACK : RP_MAIN_TRACK,
        .additive = def->additive,
    };
    move.when = rp_bake_condition(baker, "if", def->when, RP_SCOPE_HIT);
    move.costs = rp_bake_amounts(baker, "cost", def->cost, RP_NAME_STAT, RP_SCOPE_OTHER);
    move.speed = rp_bake_formula(baker, "speed", def->speed, RP_SCOPE_SELF);
    move.drive = rp_bake_count(baker, "drive", (int)def->drive, RP_DRIVE_ANCHOR, 0);
    move.search = bake_search(baker, &def->anchor);
    move.acceleration = rp_bake_number(baker, "acceleration", def->acceleration, 0, 10000, 30);
    move.blend = rp_bake_number(baker, "blend", def->blend, 1, 600, 6);
    check_drive(baker, def, &move);
    if (def->windows.count > RP_MAX_WINDOWS) {
        rp_fault_at(baker, RP_ERROR_LIMIT, "windows", "a move may have %d", RP_MAX_WINDOWS);
        baker->exhausted = true;
        return move;
    }
    const int first = baker->rules.windows.count;
    for (int i = 0; i < def->windows.count; i++) {
        const int mark = rp_key_enter(baker, "windows[%d]", i);
        const rp_window window = bake_window(baker, &def->windows.items[i]);
        note_window(&move, &window, 1u << i);
        if (window.goal[0].count && move.drive != RP_DRIVE_ANCHOR)
            rp_fault_at(baker, RP_ERROR_INVALID, "anchor", "a goal needs \"drive\": \"anchor\"");
        RP_ADD_ROWS(baker, windows, &window, 1);
        rp_key_leave(baker, mark);
    }
    move.windows = RP_SINCE(baker, windows, first);
    return move;
}

void rp_bake_moves(rp_baker *baker) {
    for (int i = 0; i < baker->def->moves.count; i++) {
        rp_def_enter(baker, "moves", baker->def->moves.items[i].name);
        const rp_move move = bake_move(baker, &baker->def->moves.items[i]);
        RP_ADD_ROWS(baker, moves, &move, 1);
    }
}
