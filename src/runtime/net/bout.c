// One round of a match. The run's own world is the confirmed one, which is what its recorder, props
// and scripts see; between confirmed ticks, the run shows the guessed world in its place.
#include "match_state.h"

#include <string.h>

enum { AFTERMATH_TICKS = 150 }; // between the last blow and a round that follows by itself

static void show_world(rp_match *match, bool confirmed) {
    rp_round *round = &match->run->round;
    round->world = confirmed ? match->bout.confirmed : match->bout.guessed;
    round->netplay = confirmed ? NULL : match->bout.netplay;
    round->view_count = -1;
}

void rp_bout_take_verdict(rp_match *match, const rp_message *verdict) {
    const bool has_won = verdict->winners >> match->report.seat & 1;
    match->run->round.outcome = has_won ? RP_OUTCOME_WON : RP_OUTCOME_LOST;
    match->bout.is_decided = true;
    if (verdict->ticks) rp_netplay_end_at(match->bout.netplay, verdict->ticks);
}

// The seats that have won, or -1 while the round is open. Those who fall watch the rest.
static int find_winners(rp_run *run) {
    const int players = run->def.setup.party.count + 1;
    int standing = 0;
    for (int seat = 0; seat < players; seat++) {
        rp_view view;
        if (rp_actor_view(run->round.world, run->round.seats[seat], &view) && !view.dead)
            standing |= 1 << seat;
    }
    if (run->def.setup.versus) return standing & (standing - 1) ? -1 : standing;
    // Alone, a player who dies has lost a scripted scene.
    const rp_outcome outcome =
        run->stage->scene.scripts.count > 0 ? run->round.outcome : rp_run_outcome(run);
    if (outcome == RP_OUTCOME_WON) return (1 << players) - 1;
    return outcome == RP_OUTCOME_LOST || !standing ? 0 : -1;
}

// It is the host's to give, since only the host hears from the scripts.
static void judge(rp_match *match) {
    const int winners = match->bout.is_decided ? -1 : find_winners(match->run);
    if (winners < 0) return;
    const uint32_t end = rp_world_age(match->bout.confirmed) + AFTERMATH_TICKS;
    const rp_message verdict = {.kind = RP_MESSAGE_VERDICT,
                                .ticks = match->def.repeats ? end : 0,
                                .winners = (uint8_t)winners};
    rp_bout_take_verdict(match, &verdict);
    rp_lobby_tell_all(match, verdict);
}

static void confirm(rp_world *world, const rp_input *input, void *context) {
    rp_match *match = context;
    show_world(match, true);
    rp_run_apply(match->run, input);
    const rp_events events = rp_world_events(world);
    for (int i = 0; i < events.count; i++)
        match->report.hits += events.items[i].kind == RP_EVENT_HIT;
    if (rp_is_host(match)) {
        rp_give_host_orders(match, input->orders.count);
        judge(match);
    }
    show_world(match, false);
}

static void send_packet(int seat, const void *bytes, size_t size, void *context) {
    ENetPeer *peer = ((rp_match *)context)->seats[seat].peer;
    ENetPacket *packet =
        peer ? enet_packet_create(bytes, size, ENET_PACKET_FLAG_UNSEQUENCED) : NULL;
    if (packet && enet_peer_send(peer, RP_CHANNEL_TICKS, packet) != 0) enet_packet_destroy(packet);
}

// The cast is that of the first round, so that one recording holds them all.
static bool begin_first_round(rp_match *match, rp_error *error) {
    rp_run *run = match->run;
    const rp_message *terms = &match->terms;
    rp_setup *setup = &run->def.setup;
    memcpy(match->heroes, terms->heroes, sizeof match->heroes);
    for (int seat = 1; seat < terms->players; seat++) match->party[seat - 1] = match->heroes[seat];
    *setup = (rp_setup){.game = setup->game,
                        .assets = setup->assets,
                        .scene = setup->scene,
                        .hero = *match->heroes[0] ? match->heroes[0] : NULL,
                        .seed = terms->seed,
                        .party = {match->party, terms->players - 1},
                        .versus = terms->versus,
                        .seat = terms->seat};
    run->restarts = 0;
    rp_round round;
    if (!rp_run_check_hero(run, run->game, error) || !rp_round_begin(run, &round, error))
        return false;
    if (run->recorder.file)
        rp_run_notify(run, rp_run_end_recording(run, NULL)
                               ? "the recording ends here, as a match begins"
                               : run->recorder.error.message);
    rp_round_end(&run->round);
    run->round = round;
    rp_error fault;
    match->has_recorded = match->def.record && rp_run_record(run, match->def.record, &fault);
    if (match->def.record && !match->has_recorded) rp_run_notify(run, fault.message);
    return true;
}

static bool open_session(rp_match *match, rp_error *error) {
    rp_run *run = match->run;
    const rp_round *round = &run->round;
    rp_bout *bout = &match->bout;
    const size_t colliders = (size_t)rp_world_collider_count(round->world);
    *bout = (rp_bout){
        .confirmed = round->world,
        .guessed =
            rp_run_make_world(run, run->game, run->stage, round->level, round->capacity, error),
        .drifts = rp_allocate(NULL, (size_t)round->capacity * sizeof *bout->drifts, error),
        .moves = rp_allocate(NULL, colliders * sizeof *bout->moves, error)};
    rp_netplay_def def = {.world = bout->guessed,
                          .confirmed = bout->confirmed,
                          .players = run->def.setup.party.count + 1,
                          .seat = run->def.setup.seat,
                          .delay = match->terms.delay,
                          .key = (uint32_t)match->report.rounds,
                          .send = send_packet,
                          .confirm = confirm,
                          .context = match};
    memcpy(def.fighters, round->seats, sizeof def.fighters);
    if (bout->guessed && bout->drifts && bout->moves)
        bout->netplay = rp_netplay_create(&def, NULL, error);
    return bout->netplay != NULL;
}

bool rp_bout_begin(rp_match *match, rp_error *error) {
    rp_match_report *report = &match->report;
    rp_bout_end(match);
    match->changes |= RP_MATCH_NEW_ROUND;
    if (report->rounds++ > 0)
        rp_run_restart(match->run);
    else if (!begin_first_round(match, error))
        return false;
    if (!open_session(match, error)) return false;
    if (match->terms.ticks) rp_netplay_end_at(match->bout.netplay, match->terms.ticks);
    match->run->scripting.relay = rp_is_host(match) ? rp_retell_request : NULL;
    match->run->scripting.match = match;
    if (rp_is_host(match)) rp_give_host_orders(match, 0);
    show_world(match, false);
    report->phase = RP_MATCH_PLAYING;
    report->seat = match->run->def.setup.seat;
    report->delay = match->terms.delay;
    match->ticked_at = match->now;
    return true;
}

void rp_bout_count(const rp_match *match, rp_match_report *report) {
    const rp_netplay_view round = rp_netplay_status(match->bout.netplay);
    report->ticks += (int)round.confirmed;
    report->rollbacks += (int)round.rollbacks;
    report->rerun += (int)round.rerun;
    report->dropped += (int)round.dropped;
}

void rp_bout_end(rp_match *match) {
    rp_bout *bout = &match->bout;
    if (bout->netplay) {
        const uint64_t hash = rp_world_hash(bout->confirmed);
        match->report.hash = rp_hash(&hash, sizeof hash, match->report.hash);
        rp_bout_count(match, &match->report);
        show_world(match, true);
    }
    match->run->scripting.relay = NULL;
    rp_free(bout->netplay);
    rp_free(bout->guessed);
    rp_free(bout->drifts);
    rp_free(bout->moves);
    rp_order_list_free(&bout->backlog);
    *bout = (rp_bout){0};
}
