// A signal and a condition start a move. A window's links come before an effect's, the newest
// effect's first, and those before the character's.
#include "combat/combat.h"

typedef struct matcher {
    const rp_context *context;
    rp_signals signals;
    rp_firing *firings;
    int count, rank;
    bool is_quiet;  // nothing has happened, as on most ticks, so only links with no signal can fire
    unsigned taken; // a bit for each track
} matcher;

static bool hears(const matcher *m, const rp_link *link) {
    if (link->goes && link->signal < m->context->world->rules->settings.input_count)
        return m->signals.waiting >> link->signal & 1;
    return m->signals.bits[link->signal / 64] >> link->signal % 64 & 1;
}

static void try_link(matcher *m, const rp_link *link, int rank) {
    const rp_context *context = m->context;
    if (!rp_holds(context, link->when)) return;
    const bool is_always = link->signal == rp_fact_signal(context->world->rules, RP_FACT_ALWAYS);
    const int track = rp_track_of_action(context, link->action);
    if (link->goes) {
        if (track == RP_NO_NAME) return;
        const int move = rp_move_in_slot(context->world, context->self,
                                         context->world->rules->actions.rows[link->action].go);
        if (is_always && context->self->tracks[track].move == move)
            return; // or it would never get going
    }
    if (m->count == RP_MAX_FIRING || !rp_can_perform(context, link->action, link->other)) return;
    if (!is_always) m->signals.bits[link->signal / 64] &= ~((uint64_t)1 << link->signal % 64);
    if (link->goes && m->taken >> track & 1) return;
    m->firings[m->count++] = (rp_firing){link, rank, track};
    // A whole-body move ends the masked one, and one press is enough for a tick.
    if (link->goes) m->taken |= track == RP_MAIN_TRACK ? 3u : 2u;
    if (link->goes) m->signals.waiting = 0;
}

static void try_links(matcher *m, rp_span links) {
    const rp_link *rows = m->context->world->rules->links.rows + links.first;
    for (int i = 0; i < links.count; i += m->is_quiet ? rows[i].to_always : 1)
        if (hears(m, &rows[i])) try_link(m, &rows[i], m->rank + i);
    m->rank += links.count;
}

static bool is_quiet(const rp_rules *rules, rp_signals signals) {
    signals.bits[0] &= ~((uint64_t)1 << rp_fact_signal(rules, RP_FACT_ALWAYS));
    uint64_t any = signals.waiting;
    for (int i = 0; i < RP_COUNT(signals.bits); i++) any |= signals.bits[i];
    return any == 0;
}

int rp_link_lists(const rp_context *context, uint32_t deaf_lists,
                  rp_span lists[RP_MAX_LINK_LISTS]) {
    const rp_rules *rules = context->world->rules;
    const rp_actor *actor = context->self;
    int count = 0;
    for (int index = RP_TRACK_COUNT - 1; index >= 0; index--) {
        if (actor->tracks[index].move == RP_NO_NAME || deaf_lists >> index & 1) continue;
        const rp_move *move = &rules->moves.rows[actor->tracks[index].move];
        for (uint32_t left = rp_plan_of(context->world, actor)->tracks[index].open & move->linking;
             left;)
            lists[count++] = rules->windows.rows[move->windows.first + rp_take_bit(&left)].links;
    }
    if (deaf_lists & RP_STANDING_LINKS) return count;
    for (int i = actor->effect_count - 1; i >= 0; i--)
        lists[count++] = rp_effect_at(context->world, actor, i)->links;
    lists[count++] = rp_character_of(context->world, actor)->links;
    return count;
}

int rp_match_links(const rp_context *context, rp_signals signals,
                   rp_firing firings[RP_MAX_FIRING]) {
    matcher m = {.context = context,
                 .signals = signals,
                 .firings = firings,
                 .is_quiet =
                     context->world->slack == 0 && is_quiet(context->world->rules, signals)};
    rp_span lists[RP_MAX_LINK_LISTS];
    for (int i = 0, count = rp_link_lists(context, signals.deaf_lists, lists); i < count; i++)
        try_links(&m, lists[i]);
    return m.count;
}

void rp_fire(const rp_context *context, const rp_firing *firing) {
    const rp_link *link = firing->link;
    const rp_world *world = context->world;
    if (link->goes && link->signal < world->rules->settings.input_count) {
        if (world->on_taken_press) world->on_taken_press(context, link);
        rp_clear_presses(context->self);
    }
    // A link may fire many times in one move, and once for each of a tick's hits.
    const rp_contact *hit = context->contact;
    const uint32_t occasion[] = {world->state->tick, (uint32_t)firing->rank, hit ? hit->swing : 0,
                                 hit ? hit->victim : 0u};
    const uint32_t moment = link->goes ? 0 : (uint32_t)rp_hash(occasion, sizeof occasion, 0);
    rp_perform(context, link->action, link->other, link->goes ? firing->track : RP_MAIN_TRACK,
               ~moment);
}

void rp_follow_links(const rp_context *context, rp_signals signals) {
    rp_world *world = context->world;
    if (world->depth == RP_MAX_DEPTH) return;
    rp_firing firings[RP_MAX_FIRING];
    const int count = rp_match_links(context, signals, firings);
    world->depth++;
    for (int i = 0; i < count; i++) rp_fire(context, &firings[i]);
    world->depth--;
}

void rp_signal(const rp_context *context, int signal) {
    rp_signals signals = {0};
    rp_raise(&signals, signal);
    rp_follow_links(context, signals);
}

void rp_signal_actor(rp_world *world, rp_actor *actor, int signal) {
    if (signal == RP_NO_NAME) return;
    const rp_context context = rp_context_of(world, actor);
    rp_signal(&context, signal);
    rp_settle(&context);
}

void rp_signal_end(const rp_context *context, int track) {
    rp_signals signals = {.deaf_lists = track == RP_MAIN_TRACK
                                            ? 1 << RP_MASKED_TRACK
                                            : 1 << RP_MAIN_TRACK | RP_STANDING_LINKS};
    rp_raise(&signals, rp_fact_signal(context->world->rules, RP_FACT_END));
    rp_follow_links(context, signals);
}

void rp_take_stat_signals(const rp_world *world, rp_actor *actor, rp_signals *signals) {
    const rp_stat *stats = &world->rules->stats.rows[rp_character_of(world, actor)->stats.first];
    while (actor->emptied) rp_raise(signals, stats[rp_take_bit(&actor->emptied)].empty_signal);
    while (actor->filled) rp_raise(signals, stats[rp_take_bit(&actor->filled)].full_signal);
}
