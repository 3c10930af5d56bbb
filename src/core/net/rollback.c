// Guesses what has not come, and runs again from the confirmed state when a guess was wrong.
#include "net/session.h"

#include <string.h>

enum { PACKETS_A_TICK = 32, MOST_CREDIT = 512 }; // an honest player sends at most half as many

static const float skew_smoothing = 0.1f; // the share of each tick's measure; more follows jitter

uint32_t rp_orders_before(const rp_netplay *net, uint32_t tick) {
    return tick ? *(const uint32_t *)rp_stream_at(&net->streams[RP_STREAM_MARKS], tick - 1) : 0;
}

static bool has_orders(const rp_netplay *net, uint32_t tick) {
    return tick < net->streams[RP_STREAM_MARKS].count &&
           rp_orders_before(net, tick + 1) <= net->streams[RP_STREAM_ORDERS].count;
}

// The first seat whose input for a tick has not come, or -1.
static int missing_seat(const rp_netplay *net, uint32_t tick) {
    for (int seat = 0; seat < net->def.players; seat++)
        if (tick >= net->streams[seat].count) return seat;
    return has_orders(net, tick) ? -1 : 0;
}

// A player is taken to go on as it was, but to press nothing; and the host to order nothing.
static rp_guess guess_input(const rp_netplay *net, uint32_t tick) {
    rp_guess guess = {0};
    for (int seat = 0; seat < net->def.players; seat++) {
        const rp_stream *stream = &net->streams[seat];
        rp_command command = {0};
        if (stream->count)
            command = *(const rp_command *)rp_stream_at(stream, rp_lesser(tick, stream->count - 1));
        if (tick >= stream->count) command.pressed = 0;
        guess.commands[seat] = (rp_actor_command){net->def.fighters[seat], command};
    }
    if (!has_orders(net, tick)) return guess;
    guess.order_count = rp_orders_before(net, tick + 1) - rp_orders_before(net, tick);
    guess.first_order = guess.order_count ? rp_orders_before(net, tick) : 0;
    return guess;
}

static rp_input input_of(rp_netplay *net, const rp_guess *guess) {
    for (uint32_t i = 0; i < guess->order_count; i++)
        net->orders[i] = *(const rp_order *)rp_stream_at(&net->streams[RP_STREAM_ORDERS],
                                                         guess->first_order + i);
    return (rp_input){{guess->commands, net->def.players}, {net->orders, (int)guess->order_count}};
}

static void predict(rp_netplay *net, uint32_t tick) {
    rp_guess *guess = &net->guesses[tick % RP_COUNT(net->guesses)];
    *guess = guess_input(net, tick);
    const rp_input input = input_of(net, guess);
    rp_world_tick(net->def.world, &input);
    rp_ledger_guess(&net->ledger, rp_world_events(net->def.world));
}

static uint64_t hash_at(const rp_stream *hashes, uint32_t tick) {
    return *(const uint64_t *)rp_stream_at(hashes, tick);
}

void rp_compare_hashes(const rp_netplay *net, rp_peer *peer) {
    const rp_stream *own = &net->streams[RP_STREAM_HASHES];
    while (!peer->differs && peer->agreed < rp_lesser(own->count, peer->hashes.count)) {
        peer->differs = hash_at(own, peer->agreed) != hash_at(&peer->hashes, peer->agreed);
        peer->agreed += !peer->differs;
    }
}

static void confirm(rp_netplay *net) {
    rp_world *world = net->def.confirmed;
    const rp_guess known = guess_input(net, net->confirmed);
    const rp_input input = input_of(net, &known);
    if (net->def.confirm)
        net->def.confirm(world, &input, net->def.context);
    else
        rp_world_tick(world, &input);
    rp_ledger_confirm(&net->ledger, rp_world_events(world));
    net->sizes[net->confirmed++ % RP_NET_HISTORY] =
        (uint32_t)rp_world_save(world, rp_stream_add(&net->history), net->history.item_size);
    *(uint64_t *)rp_stream_add(&net->streams[RP_STREAM_HASHES]) = rp_world_hash(world);
    for (int i = 0; i < net->peer_count; i++) rp_compare_hashes(net, &net->peers[i]);
}

static bool has_guessed_wrong(const rp_netplay *net) {
    for (uint32_t tick = net->confirmed; tick < net->now; tick++) {
        const rp_guess better = guess_input(net, tick);
        if (memcmp(&better, &net->guesses[tick % RP_COUNT(net->guesses)], sizeof better) != 0)
            return true;
    }
    return false;
}

static void settle(rp_netplay *net) {
    const bool was_wrong = has_guessed_wrong(net);
    if (was_wrong) {
        rp_ledger_doubt(&net->ledger);
        net->rerun = (int)(net->now - net->confirmed);
        net->rerun_ticks += net->now - net->confirmed;
        net->rollbacks++;
    }
    while (net->confirmed < net->now && missing_seat(net, net->confirmed) < 0) confirm(net);
    if (!was_wrong) return;
    // Before the first tick is confirmed, the last place holds the state that it began with.
    const uint32_t last = net->confirmed - 1;
    rp_world_restore(net->def.world, rp_stream_at(&net->history, last),
                     net->sizes[last % RP_NET_HISTORY], NULL);
    for (uint32_t tick = net->confirmed; tick < net->now; tick++) predict(net, tick);
}

int rp_awaited_seat(const rp_netplay *net) {
    for (const rp_peer *peer = net->peers; peer < net->peers + net->peer_count; peer++) {
        // The host begins when it has heard from all, and they when it has begun.
        if (net->def.seat == 0 ? !peer->is_heard : peer->now == 0) return peer->seat;
        if (net->now - peer->agreed >= RP_NET_HISTORY - 1) return peer->seat;
    }
    for (uint32_t tick = net->confirmed; tick + RP_MAX_ROLLBACK <= net->now; tick++)
        if (missing_seat(net, tick) >= 0) return missing_seat(net, tick);
    return -1;
}

const rp_peer *rp_diverged_peer(const rp_netplay *net) {
    const rp_peer *first = NULL;
    for (const rp_peer *peer = net->peers; peer < net->peers + net->peer_count; peer++)
        if (peer->differs && (!first || peer->agreed < first->agreed)) first = peer;
    return first;
}

static void commit(rp_netplay *net, rp_command command) {
    if (net->streams[net->def.seat].count >= net->end) return; // so that nobody confirms more
    memset(command.padding, 0, sizeof command.padding);
    *(rp_command *)rp_stream_add(&net->streams[net->def.seat]) = command;
    if (net->def.seat != 0) return;
    uint32_t count = net->queued;
    for (int i = 0; i < net->peer_count; i++)
        count = rp_lesser(count, net->peers[i].acked[RP_STREAM_ORDERS] + RP_NET_WINDOW);
    net->streams[RP_STREAM_ORDERS].count = count;
    *(uint32_t *)rp_stream_add(&net->streams[RP_STREAM_MARKS]) = count;
}

static void keep_time(const rp_netplay *net, rp_peer *peer) {
    peer->credit += peer->credit < MOST_CREDIT ? PACKETS_A_TICK : 0;
    peer->our_lead = net->now > peer->now
                         ? (int32_t)rp_lesser(net->now - peer->now, RP_NET_MOST_LEAD)
                         : -(int32_t)rp_lesser(peer->now - net->now, RP_NET_MOST_LEAD);
    peer->skew = rp_mix(peer->skew, (float)(peer->our_lead - peer->its_lead) / 2, skew_smoothing);
}

bool rp_netplay_advance(rp_netplay *net, rp_command command) {
    rp_ledger_begin(&net->ledger);
    net->rerun = 0;
    for (int i = 0; i < net->peer_count; i++) keep_time(net, &net->peers[i]);
    command.pressed |= net->unspent;
    net->unspent = command.pressed;
    if (rp_diverged_peer(net) || (net->now < net->end && rp_awaited_seat(net) >= 0)) return false;
    settle(net);
    if (net->now >= net->end) return false;
    for (int i = 0; net->now == 0 && i < net->def.delay; i++) commit(net, (rp_command){0});
    commit(net, command);
    net->unspent = 0;
    predict(net, net->now++);
    rp_ledger_end(&net->ledger);
    return true;
}

bool rp_netplay_order(rp_netplay *net, const rp_order *order) {
    const uint32_t waiting = net->queued - rp_orders_before(net, net->confirmed);
    if (net->def.seat != 0 || waiting >= RP_MAX_WAITING_ORDERS - RP_NET_WINDOW) return false;
    *(rp_order *)rp_stream_at(&net->streams[RP_STREAM_ORDERS], net->queued++) = *order;
    return true;
}

void rp_netplay_end_at(rp_netplay *net, uint32_t ticks) {
    net->end = rp_lesser(net->end, ticks);
}
