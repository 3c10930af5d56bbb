// Writes a run's progress down by names, so that it still reads after the game's data has changed.
#include "run/run_state.h"

#include <string.h>

static json_t *section_of(rp_progress *progress, const char *key) {
    if (!progress->record) progress->record = json_pack("{s:i}", "version", RP_SAVE_VERSION);
    json_t *section = json_object();
    json_object_set_new(progress->record, key, section);
    return section;
}

static json_t *number_of(float value) {
    return json_real(rp_clamp(value, -RP_MAX_SAVED_NUMBER, RP_MAX_SAVED_NUMBER));
}

static void note_variable(json_t *variables, const rp_game *game, int index, float value) {
    if (index < game->data.variables.count && game->data.variables.items[index].kept)
        json_object_set_new(variables, game->data.variables.items[index].name, number_of(value));
}

// Returns whether it was there.
static bool drop_effect(json_t *effects, const char *name) {
    for (size_t i = 0; i < json_array_size(effects); i++)
        if (!strcmp(json_string_value(json_array_get(effects, i)), name))
            return json_array_remove(effects, i) == 0;
    return false;
}

// One with a timer would have run out.
static void note_effect(json_t *effects, const rp_game *game, int index, bool is_given) {
    if (index >= game->data.effects.count) return;
    const rp_effect_def *effect = &game->data.effects.items[index];
    drop_effect(effects, effect->name);
    if (is_given && effect->ticks == 0) json_array_append_new(effects, json_string(effect->name));
}

static const rp_effect_def *effect_named(const rp_game *game, const char *name) {
    return &game->data.effects.items[rp_rules_find(game->rules, RP_NAME_EFFECT, name)];
}

static bool has_in_slot(const rp_game *game, const json_t *effects, const char *slot) {
    for (size_t i = 0; slot && i < json_array_size(effects); i++) {
        const char *other = effect_named(game, json_string_value(json_array_get(effects, i)))->slot;
        if (other && !strcmp(other, slot)) return true;
    }
    return false;
}

// Only what play has changed is kept, so that a later release may give the character other effects.
// Takes its own out of `effects`, and returns those that it has lost with none in their place.
static json_t *sift_effects(const rp_game *game, rp_names own, json_t *effects) {
    json_t *lost = json_array(), *held = json_copy(effects);
    for (int i = 0; i < own.count; i++) {
        const rp_effect_def *effect = effect_named(game, own.items[i]);
        if (!drop_effect(effects, effect->name) && effect->ticks == 0 &&
            !has_in_slot(game, held, effect->slot))
            json_array_append_new(lost, json_string(effect->name));
    }
    json_decref(held);
    return lost;
}

static void note_player(rp_run *run, const rp_view *view, rp_orders waiting) {
    const rp_game *game = run->game;
    json_t *player = section_of(&run->progress, "player");
    json_t *stats = json_object(), *effects = json_array();
    for (int i = 0; i < view->stat_count; i++)
        json_object_set_new(
            stats, rp_rules_name(game->rules, RP_NAME_STAT, view->stats[i].name),
            number_of(view->stats[i].value - rp_stat_bonus(game, view, view->stats[i].name)));
    for (int i = 0; i < view->effect_count; i++) note_effect(effects, game, view->effects[i], true);
    for (int i = 0; i < waiting.count; i++) {
        const rp_order *order = &waiting.items[i];
        if (!rp_same_actor(order->actor, view->id)) continue;
        if (order->kind == RP_ORDER_SET_STAT)
            json_object_set_new(stats, rp_rules_name(game->rules, RP_NAME_STAT, order->index),
                                number_of(order->value));
        if (order->kind == RP_ORDER_GIVE || order->kind == RP_ORDER_TAKE)
            note_effect(effects, game, order->index, order->kind == RP_ORDER_GIVE);
    }
    const rp_character_def *character = &game->data.characters.items[view->character].def;
    json_object_set_new(player, "character", json_string(character->name));
    json_object_set_new(player, "lost", sift_effects(game, character->effects, effects));
    json_object_set_new(player, "stats", stats);
    json_object_set_new(player, "effects", effects);
}

void rp_progress_note(rp_run *run) {
    const rp_round *round = &run->round;
    // Until its first tick, a world has not been given what is already noted.
    if (!round->world || rp_world_age(round->world) == 0) return;
    const rp_orders waiting = round->scripts ? rp_scripts_orders(round->scripts) : (rp_orders){0};
    json_t *variables = section_of(&run->progress, "variables");
    for (int i = 0; i < run->game->data.variables.count; i++)
        note_variable(variables, run->game, i, rp_world_variable(round->world, i));
    for (int i = 0; i < waiting.count; i++)
        if (waiting.items[i].kind == RP_ORDER_SET_VARIABLE)
            note_variable(variables, run->game, waiting.items[i].index, waiting.items[i].value);
    rp_view player;
    if (rp_actor_view(round->world, round->player, &player)) note_player(run, &player, waiting);
    json_t *memory = round->scripts ? rp_scripts_memory(round->scripts) : NULL;
    // A `saved` that cannot be written down stays as it last was.
    if (memory) json_object_update_missing(memory, json_object_get(run->progress.record, "memory"));
    if (memory) json_object_set_new(run->progress.record, "memory", memory);
}

void rp_progress_mark(rp_run *run, const char *node) {
    rp_view player;
    if (!run->stage->name || !rp_actor_view(run->round.world, run->round.player, &player)) return;
    json_object_update_new(section_of(&run->progress, "checkpoint"),
                           json_pack("{s:s, s:s*, s:[fff], s:f}", "scene", run->stage->name, "node",
                                     node, "position", (double)player.position.x,
                                     (double)player.position.y, (double)player.position.z, "yaw",
                                     (double)(player.yaw / RP_DEGREES)));
}

const char *rp_progress_checkpoint(const rp_progress *progress, const char *key) {
    return json_string_value(json_object_get(json_object_get(progress->record, "checkpoint"), key));
}
