// Reruns a recording's inputs.
#include "replay/playback.h"
#include "run/run_state.h"

#include <inttypes.h>
#include <string.h>

typedef struct player {
    rp_playback playback;
    int64_t ticks;
    rp_listener *listener; // or NULL
    int64_t last;          // tick that it is told of
} player;

static bool enter_take(player *p, int index, rp_error *error) {
    if (!rp_playback_enter(&p->playback, index, error)) return false;
    const rp_fingerprint now = rp_run_fingerprint(p->playback.run);
    const json_t *rules = json_object_get(p->playback.take, "rules"),
                 *level = json_object_get(p->playback.take, "level");
    const char *changed = now.rules != (uint64_t)json_integer_value(rules)
                              ? "rules or characters' models"
                          : now.level != (uint64_t)json_integer_value(level) ? "scene's solid parts"
                                                                             : NULL;
    return !changed ||
           rp_fail(error, RP_ERROR_INVALID,
                   "the %s have changed since it was recorded, so it can only be watched", changed);
}

static bool restore(const player *p, const rp_chunk *chunk, rp_error *error) {
    rp_world *world = p->playback.run->round.world;
    return (rp_snapshot_is_sound(world, p->playback.body, chunk->head.size) &&
            rp_world_restore(world, p->playback.body, chunk->head.size, NULL)) ||
           rp_fail(error, RP_ERROR_INVALID,
                   "the scene or the engine has changed since it was recorded, so it can only be "
                   "watched");
}

static void tick(player *p, const rp_input *input) {
    rp_world *world = p->playback.run->round.world;
    if (!p->listener || p->ticks < p->listener->tick || p->ticks > p->last) {
        rp_world_tick(world, input);
        return;
    }
    p->listener->tick = p->ticks;
    rp_world_explain(world, input, p->listener);
}

// Any other byte in a bool is undefined behaviour.
static bool are_commands(const rp_actor_command *commands, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (*(const uint8_t *)&commands[i].command.aims > 1) return false;
    return true;
}

static bool play_inputs(player *p, const rp_chunk *chunk, rp_error *error) {
    const char *at = p->playback.body, *end = at + chunk->head.size;
    for (uint32_t i = 0; i < chunk->head.ticks; i++) {
        rp_tick_head head;
        if ((size_t)(end - at) < sizeof head) return rp_fail_damaged(p->ticks, error);
        memcpy(&head, at, sizeof head);
        at += sizeof head;
        const uint64_t commands = (uint64_t)head.commands * sizeof(rp_actor_command);
        const uint64_t orders = (uint64_t)head.orders * sizeof(rp_order);
        if (commands + orders > (uint64_t)(end - at) ||
            !are_commands((const void *)at, head.commands))
            return rp_fail_damaged(p->ticks, error);
        p->ticks++;
        tick(p, &(rp_input){{(const void *)at, (int)head.commands},
                            {(const void *)(at + commands), (int)head.orders}});
        at += commands + orders;
    }
    return true;
}

static bool play_chunk(player *p, int index, rp_error *error) {
    const rp_chunk *chunk = &p->playback.chunks[index];
    if (chunk->head.kind == RP_CHUNK_TAKE) return enter_take(p, index, error);
    if (!rp_playback_read(&p->playback, chunk, error)) return false;
    if (chunk->head.kind == RP_CHUNK_STATE) return restore(p, chunk, error);
    if (chunk->head.kind != RP_CHUNK_INPUTS) return true;
    p->ticks = chunk->tick;
    return play_inputs(p, chunk, error) &&
           (rp_world_hash(p->playback.run->round.world) == chunk->head.world ||
            rp_fail(error, RP_ERROR_INVALID,
                    "the fight goes another way between ticks %" PRId64 " and %" PRId64
                    "; was it recorded by another version of the engine?",
                    chunk->tick, p->ticks));
}

static bool play_all(player *p, rp_error *error) {
    for (int i = 0; i < p->playback.count; i++)
        if (!play_chunk(p, i, error)) return false;
    const rp_error *damage = &p->playback.damage;
    return damage->code == RP_OK || rp_fail(error, damage->code, "%s", damage->message);
}

bool rp_replay(const rp_replay_def *def, rp_replay_result *result, rp_error *error) {
    player p = {0};
    const bool played = rp_playback_open(&p.playback, def, error) && play_all(&p, error);
    if (played)
        *result =
            (rp_replay_result){rp_world_hash(p.playback.run->round.world), p.ticks,
                               p.playback.chunks[p.playback.count - 1].head.kind == RP_CHUNK_END};
    rp_playback_close(&p.playback);
    return played || rp_fail_in(error, "%s", def->path);
}

// From the last snapshot before them, since earlier takes may be of other rules.
static bool play_explained(player *p, rp_error *error) {
    const rp_chunk *chunks = p->playback.chunks;
    int first = 0;
    int64_t length = 0;
    for (int i = 0; i < p->playback.count; i++) {
        if (chunks[i].head.kind == RP_CHUNK_STATE && chunks[i].tick < p->listener->tick) first = i;
        if (chunks[i].head.kind == RP_CHUNK_INPUTS) length += chunks[i].head.ticks;
    }
    if (p->listener->tick > length)
        return rp_fail(error, RP_ERROR_INVALID, "it has only %" PRId64 " ticks", length);
    if (!enter_take(p, chunks[first].take, error)) return false;
    for (int i = first; i < p->playback.count && p->ticks < p->last; i++)
        if (!play_chunk(p, i, error)) return false;
    return true;
}

bool rp_replay_explain(const rp_replay_def *def, rp_listener *listener, int64_t last,
                       rp_error *error) {
    player p = {.listener = listener, .last = last};
    const bool played = rp_playback_open(&p.playback, def, error) && play_explained(&p, error);
    rp_playback_close(&p.playback);
    return played || rp_fail_in(error, "%s", def->path);
}
