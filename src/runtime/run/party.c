// Where the players of a network game begin.
#include "crowd.h"
#include "run/run_state.h"

// Rivals take the enemies' spawns and the first player's by turns. Allies all share the last.
static rp_actor_def spot_for(const rp_run *run, const rp_view *first, int seat) {
    const rp_scene *scene = &run->stage->scene;
    int skipped = seat / 2;
    rp_actor_def spot = {.position = first->position, .yaw = first->yaw / RP_DEGREES};
    for (int i = 0; run->def.setup.versus && seat % 2 && i < scene->spawns.count; i++) {
        const rp_spawn *spawn = &scene->spawns.items[i];
        if (spawn->team != first->team && skipped-- >= 0)
            spot = (rp_actor_def){.position = spawn->position, .yaw = spawn->yaw};
    }
    return spot;
}

static float room_at(const rp_round *round, rp_vec3 position, int seated) {
    float room = 1e9f;
    for (int i = 0; i < seated + round->cast_count; i++) {
        rp_view view;
        if (rp_actor_view(round->world, i < seated ? round->seats[i] : round->cast[i - seated],
                          &view))
            room = rp_min(room, rp_distance(view.position, position));
    }
    return room;
}

// The nearest place that can be walked to and has nobody on it, or else the roomiest.
static rp_vec3 find_room(const rp_run *run, const rp_round *round, rp_vec3 wanted, int seated) {
    const float enough = run->def.setup.versus ? 3 : 1.5f; // metres
    const rp_crowd_def def = {run->def.kernels, round->level, wanted, {0.4f, 1.8f, 0.35f, 0.7f}};
    rp_actor_def places[12] = {0};
    int count = RP_COUNT(places);
    while (count > 0 && !rp_crowd_place(&def, places, count, NULL)) count /= 2;
    rp_vec3 best = wanted;
    float most = room_at(round, wanted, seated);
    for (int i = 0; i < count && most < enough; i++) {
        const float room = room_at(round, places[i].position, seated);
        if (room > most) best = places[i].position;
        most = rp_max(most, room);
    }
    return best;
}

bool rp_round_seat_party(const rp_run *run, rp_round *round, rp_error *error) {
    const rp_setup *setup = &run->def.setup;
    rp_view first;
    round->seats[0] = round->player;
    if (setup->party.count == 0 || !rp_actor_view(round->world, round->player, &first)) return true;
    if (setup->party.count >= RP_MAX_PLAYERS || setup->seat < 0 || setup->seat > setup->party.count)
        return rp_fail(error, RP_ERROR_LIMIT, "at most %d may play", RP_MAX_PLAYERS);
    for (int i = 0; setup->versus && i < round->cast_count; i++)
        if (!rp_same_actor(round->cast[i], round->player))
            rp_world_obey(round->world,
                          &(rp_order){.kind = RP_ORDER_REMOVE, .actor = round->cast[i]});
    for (int seat = 1; seat <= setup->party.count; seat++) {
        const char *name = setup->party.items[seat - 1];
        rp_actor_def def = spot_for(run, &first, seat);
        def.character = *name ? rp_game_find_character(run->game, name, error) : first.character;
        if (def.character == RP_NO_NAME) return false;
        def.position = find_room(run, round, def.position, seat);
        def.team = (first.team + (setup->versus ? seat : 0)) % UINT8_MAX;
        def.player = true;
        round->seats[seat] = rp_actor_create(round->world, &def);
        if (seat == setup->seat) round->team = def.team;
    }
    round->has_enemies |= setup->versus;
    round->player = round->seats[setup->seat];
    return true;
}
