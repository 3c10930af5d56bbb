#include "sparring.h"

enum { SETTLING_TICKS = 30 }; // for a stance to fade in, and a guard to rise

bool rp_sparring_begin(rp_sparring *sparring, const rp_game *game, rp_sparring_def def) {
    rp_free(sparring->world);
    *sparring = (rp_sparring){0};
    if (!game || def.character == RP_NO_NAME) return false;
    rp_world *world = sparring->world = rp_world_create(
        &(rp_world_def){.rules = game->rules, .max_actors = 32, .hooks = game->hooks}, NULL, NULL);
    if (!world) return false;
    sparring->actors[0] =
        rp_actor_create(world, &(rp_actor_def){.character = def.character, .player = true});
    if (def.opponent != RP_NO_NAME)
        sparring->actors[1] = rp_actor_create(
            world, &(rp_actor_def){def.opponent, {0, 0, def.distance}, 180, .team = 1});
    rp_world_obey(world, &(rp_order){RP_ORDER_GIVE, sparring->actors[0], .index = def.stance});
    rp_actor_view(world, sparring->actors[0], sparring->views.items);
    // What has no body, such as an arrow, would fly off meanwhile.
    const int ticks = sparring->views.items->radius > 0 ? SETTLING_TICKS : 0;
    for (int i = 0; i < ticks; i++)
        rp_sparring_tick(sparring, &(rp_command){0}, &(rp_command){.held = def.held}, NULL);
    return true;
}

void rp_sparring_tick(rp_sparring *sparring, const rp_command *fighter, const rp_command *opponent,
                      const rp_order *order) {
    const rp_actor_id *actors = sparring->actors;
    rp_actor_command commands[2];
    int count = 0;
    if (fighter) commands[count++] = (rp_actor_command){actors[0], *fighter};
    if (opponent) commands[count++] = (rp_actor_command){actors[1], *opponent};
    rp_world_tick(sparring->world, &(rp_input){{commands, count}, {order, order != NULL}});

    rp_view all[RP_SPARRING_ACTORS];
    sparring->views = (rp_sparring_views){0};
    count = rp_world_views(sparring->world, all, RP_SPARRING_ACTORS);
    for (int i = 0, next = 2; i < count; i++) {
        const int place = rp_same_actor(all[i].id, actors[0])   ? 0
                          : rp_same_actor(all[i].id, actors[1]) ? 1
                                                                : next++;
        if (place < RP_SPARRING_ACTORS) sparring->views.items[place] = all[i];
    }
}

bool rp_sparring_is_due(rp_sparring *sparring) {
    if (!sparring->world || sparring->owed < 1) return false;
    sparring->owed--;
    return true;
}
