// Finds the anchor that a move searches for: a point on a placed rail or, failing that, a ledge.
#include "base/float_mode.h"
#include "engine/def_checks.h"
#include "formulas/formulas.h"
#include "move/move.h"

#define FARTHEST 1e5f // metres

bool rp_check_anchors(rp_anchors anchors, rp_error *error) {
    if (anchors.count < 0 || anchors.count > RP_MAX_ANCHORS)
        return rp_fail(error, RP_ERROR_LIMIT, "anchors: a world may have %d, not %d",
                       RP_MAX_ANCHORS, anchors.count);
    for (int i = 0; i < anchors.count; i++) {
        const rp_anchor_def *a = &anchors.items[i];
        const float size = rp_length(a->position) + rp_length(a->span) + rp_abs(a->yaw);
        if (!(size + a->spacing < FARTHEST && (a->spacing == 0 || a->spacing >= 0.005f)))
            return rp_fail(error, RP_ERROR_INVALID, "anchors[%d]: a number is out of range", i);
    }
    return true;
}

void rp_lay_rails(rp_world *world, rp_anchors anchors) {
    const rp_float_mode mode = rp_float_mode_enter();
    for (int i = 0; i < anchors.count; i++) {
        const rp_anchor_def *a = &anchors.items[i];
        world->rails[i] = (rp_rail){.kind = rp_rules_find(world->rules, RP_NAME_ANCHOR, a->kind),
                                    .yaw = rp_wrap_angle(a->yaw * RP_DEGREES),
                                    .length = rp_length(a->span),
                                    .spacing = a->spacing,
                                    .start = a->position,
                                    .direction = rp_normalize(a->span)};
    }
    rp_float_mode_leave(mode);
}

static float place_along(const rp_rail *rail, const rp_search *search, rp_vec3 from) {
    const float first = rp_min(search->inset, rail->length / 2), last = rail->length - first;
    if (search->end != RP_RAIL_NEAREST) return search->end == RP_RAIL_START ? first : last;
    const float along = rp_clamp(rp_dot(rp_sub(from, rail->start), rail->direction), first, last);
    if (rail->spacing == 0) return along;
    const float snapped = (float)rp_floor(along / rail->spacing + 0.5f) * rail->spacing;
    return snapped > rail->length + 1e-3f ? snapped - rail->spacing : snapped;
}

static rp_hold hold_on(const rp_rail *rail, const rp_search *search, rp_vec3 from) {
    const float along = place_along(rail, search, from);
    return (rp_hold){.position = rp_add_scaled(rail->start, rail->direction, along),
                     .yaw = rail->yaw,
                     .from_start = along,
                     .to_end = rail->length - along,
                     .kind = (int16_t)rail->kind,
                     .held = true};
}

// Other threads may be reading the actor, so a candidate is tried on a copy.
static bool suits(const rp_context *context, const rp_search *search, const rp_hold *hold) {
    if (!search->when.count) return true;
    rp_actor copy = *context->self;
    copy.hold = *hold;
    return rp_holds(&(rp_context){context->world, &copy, context->other, NULL}, search->when);
}

static bool is_sought(const rp_rules *rules, const rp_search *search, int kind) {
    RP_EACH(int32_t, sought, rules->indices, search->kinds) {
        if (*sought == kind) return true;
    }
    return false;
}

static rp_hold find(const rp_context *context, const rp_search *search) {
    const rp_world *world = context->world;
    const rp_actor *actor = context->self;
    const rp_character *character = rp_character_of(world, actor);
    const float scale = character->scale, feet = actor->walker.position.y;
    const rp_ledge_probe probe = {
        rp_add_scaled(actor->walker.position, rp_yaw_rotate(actor->yaw, search->from), scale),
        rp_yaw_rotate(actor->yaw, rp_vec(0, 0, search->reach * scale)), feet + search->low * scale,
        feet + search->high * scale, character->capsule.slope_cosine};
    rp_hold best = {0};
    float least = FARTHEST;
    for (const rp_rail *rail = world->rails; rail < world->rails + world->rail_count; rail++) {
        if (!is_sought(world->rules, search, rail->kind)) continue;
        const rp_hold hold = hold_on(rail, search, probe.from);
        const rp_vec3 away = rp_sub(hold.position, probe.from);
        if (rp_flat_length(away) > search->reach * scale || hold.position.y < probe.low ||
            hold.position.y > probe.high || rp_length(away) >= least ||
            !suits(context, search, &hold))
            continue;
        best = hold;
        least = rp_length(away);
    }
    if (best.held || search->probed == RP_NO_NAME || !rp_find_ledge(world, &probe, &best))
        return best;
    best.kind = (int16_t)search->probed;
    return suits(context, search, &best) ? best : (rp_hold){0};
}

static rp_hold hold_for(const rp_context *context, const rp_move *move) {
    if (move->drive != RP_DRIVE_ANCHOR) return (rp_hold){0};
    return move->search.kinds.count ? find(context, &move->search) : context->self->hold;
}

bool rp_can_take_hold(const rp_context *context, int move) {
    const rp_move *wanted = &context->world->rules->moves.rows[move];
    const rp_hold hold = hold_for(context, wanted);
    if (!hold.held || !wanted->warping) return hold.held;
    rp_actor copy = *context->self;
    copy.hold = hold;
    return rp_rehearse(context->world, &copy, move);
}

void rp_change_hold(const rp_context *context, const rp_move *next) {
    context->self->hold = hold_for(context, next);
}

int rp_world_dead_end(rp_world *world, int anchor) {
    if (anchor < 0 || anchor >= world->rail_count) return RP_NO_NAME;
    const rp_rules *rules = world->rules;
    const rp_rail *rail = &world->rails[anchor];
    const rp_float_mode mode = rp_float_mode_enter();
    int found = RP_NO_NAME;
    for (int move = 0; move < rules->moves.count && found == RP_NO_NAME; move++) {
        const rp_search *search = &rules->moves.rows[move].search;
        if (search->end == RP_RAIL_NEAREST || !is_sought(rules, search, rail->kind)) continue;
        for (int character = 0; character < rules->characters.count; character++) {
            rp_actor stand_in = {.character = (uint16_t)character,
                                 .hold = hold_on(rail, search, rail->start)};
            if (rp_rules_can_reach(rules, character, move) && !rp_can_stand(world, &stand_in, move))
                found = move;
        }
    }
    rp_float_mode_leave(mode);
    return found;
}
