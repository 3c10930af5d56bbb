// Gives a new world what was kept, by orders, so that a recording has it too. A name that the game
// no longer has makes an order that the world ignores.
#include "run/run_state.h"

static const json_t *player_key(const rp_run *run, const char *key) {
    return json_object_get(json_object_get(run->progress.record, "player"), key);
}

static void give(rp_run *run, rp_order_kind kind, int index, double value) {
    const rp_order order = {
        .kind = kind, .actor = run->round.player, .index = index, .value = (float)value};
    rp_order_list_add(&run->round.opening, (rp_orders){&order, 1});
}

static void restore_variables(rp_run *run) {
    const json_t *variables = json_object_get(run->progress.record, "variables");
    for (int i = 0; i < run->game->data.variables.count; i++) {
        const rp_variable_def *def = &run->game->data.variables.items[i];
        const json_t *value = json_object_get(variables, def->name);
        if (value && def->kept) give(run, RP_ORDER_SET_VARIABLE, i, json_number_value(value));
    }
}

static void restore_effects(rp_run *run, rp_order_kind kind, const json_t *names) {
    const bool is_lone = json_is_string(names); // one text may stand for a list of one
    for (size_t i = 0; i < json_array_size(names) + is_lone; i++) {
        const char *name = json_string_value(is_lone ? names : json_array_get(names, i));
        give(run, kind, rp_rules_find(run->game->rules, RP_NAME_EFFECT, name), 0);
    }
}

// They come last, since variables and effects may raise their maximums. A refill leaves none lower
// than it starts, which `player`, being new, shows.
static void restore_stats(rp_run *run, const rp_view *player, bool refills) {
    const rp_character_def *character = &run->game->data.characters.items[player->character].def;
    for (int i = 0; i < player->stat_count; i++) {
        const rp_stat_def *stat = &character->stats.items[i];
        const int name = player->stats[i].name;
        const json_t *kept = json_object_get(player_key(run, "stats"), stat->name);
        const float start = player->stats[i].value - rp_stat_bonus(run->game, player, name);
        if (refills && !stat->start)
            give(run, RP_ORDER_SET_STAT, name, 1e9);
        else if (kept && (!refills || json_number_value(kept) > start))
            give(run, RP_ORDER_SET_STAT, name, json_number_value(kept));
    }
}

static void place_at_checkpoint(rp_run *run) {
    const char *node = rp_progress_checkpoint(&run->progress, "node");
    const rp_placement *spot = node ? rp_stage_find(run->stage, node) : NULL;
    double x = 0, y = 0, z = 0, yaw = 0;
    json_unpack(run->progress.record, "{s:{s:[FFF], s:F}}", "checkpoint", "position", &x, &y, &z,
                "yaw", &yaw);
    const rp_order order = spot ? rp_order_to_spot(run->round.player, spot)
                                : (rp_order){.kind = RP_ORDER_PLACE,
                                             .actor = run->round.player,
                                             .vector = {(float)x, (float)y, (float)z},
                                             .value = (float)yaw};
    rp_order_list_add(&run->round.opening, (rp_orders){&order, 1});
}

void rp_progress_carry(rp_run *run) {
    rp_view player;
    run->progress.reason = "arrive";
    run->progress.wants_save = true;
    restore_variables(run);
    if (run->round.opening.count > 0 && rp_actor_view(run->round.world, run->round.player, &player))
        restore_stats(run, &player, false);
}

void rp_progress_revive(rp_run *run) {
    rp_view player;
    run->progress.reason = run->progress.is_continuing ? "continue" : "respawn";
    run->progress.is_continuing = false;
    restore_variables(run);
    if (!rp_run_has_checkpoint(run) || !rp_actor_view(run->round.world, run->round.player, &player))
        return;
    restore_effects(run, RP_ORDER_TAKE, player_key(run, "lost"));
    restore_effects(run, RP_ORDER_GIVE, player_key(run, "effects"));
    restore_stats(run, &player, true);
    place_at_checkpoint(run);
}
