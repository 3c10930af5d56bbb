// Which moves an actor has now, and how it plays them: its effects may change both.
#include "state/world.h"

static int bound_move(const rp_world *world, const rp_actor *actor, int slot) {
    for (int i = actor->effect_count - 1; i >= 0; i--) {
        RP_EACH(rp_binding, binding, world->rules->bindings,
                rp_effect_at(world, actor, i)->bindings) {
            if (binding->slot == slot) return binding->move;
        }
    }
    return rp_usual_move(world->rules, rp_character_of(world, actor), slot);
}

int rp_move_in_slot(const rp_world *world, const rp_actor *actor, int slot) {
    const int move = slot == RP_NO_NAME ? RP_NO_NAME : bound_move(world, actor, slot);
    if (move == RP_NO_NAME) return move;
    return rp_role_of(world->rules, rp_character_of(world, actor), move)->phases.count ? move
                                                                                       : RP_NO_NAME;
}

int rp_first_move(const rp_world *world, const rp_actor *actor) {
    const rp_character *character = rp_character_of(world, actor);
    const int move = rp_move_in_slot(world, actor, character->start);
    if (move != RP_NO_NAME && world->rules->moves.rows[move].track == RP_MAIN_TRACK) return move;
    return rp_usual_move(world->rules, character, character->start);
}

int rp_role_for(const rp_world *world, const rp_actor *actor, int move) {
    const rp_character *character = rp_character_of(world, actor);
    for (int i = actor->effect_count - 1; i >= 0; i--) {
        const int style = rp_effect_at(world, actor, i)->style;
        const int role = rp_role_index(world->rules, character, style, move);
        if (style && world->rules->roles.rows[role].phases.count) return role;
    }
    return rp_role_index(world->rules, character, 0, move);
}

rp_vec3 rp_travel_between(const rp_world *world, const rp_actor *actor, rp_time from, rp_time to) {
    return rp_role_travel(world->rules, rp_character_of(world, actor), rp_main_move(world, actor),
                          rp_role_in(world->rules, &actor->tracks[RP_MAIN_TRACK]), from, to);
}
