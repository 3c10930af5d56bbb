// The course of a match: what comes in, what goes out, and how it ends.
#include "match_state.h"

#include <stdarg.h>
#include <string.h>

enum { MOST_EVENTS = 1024 }; // in one poll, so that a flood cannot hold up a frame

// Seconds.
static const double least_gap = 0.5 / RP_TICK_RATE, most_gap = 1.0 / RP_TICK_RATE; // between sends
static const double brief_wait = 0.3;    // a shorter one is not worth a notice
static const double longest_wait = 60;   // for one who is still connected, but does not play
static const double longest_inquest = 5; // for the other side's snapshot

const char *rp_ending_text(rp_ending ending) {
    static const char *const texts[RP_ENDINGS] = {
        [RP_ENDING_LOST] = "The connection was lost",
        [RP_ENDING_FINISHED] = "The match is over",
        [RP_ENDING_LEFT] = "A player has left",
        [RP_ENDING_NO_ANSWER] = "Nobody answers at that address",
        [RP_ENDING_CODE] = "The join code is wrong",
        [RP_ENDING_FULL] = "That match is full",
        [RP_ENDING_VERSION] = "The host has another version of the engine",
        [RP_ENDING_RULES] = "The host's game has other rules or characters",
        [RP_ENDING_SCENE] = "The host's scene is not the same as yours",
        [RP_ENDING_DESYNC] = "The players' games no longer agree",
        [RP_ENDING_FAULT] = "The match cannot go on"};
    return texts[ending];
}

rp_match *rp_match_open(rp_run *run, const rp_match_def *def, rp_error *error) {
    rp_match *match = rp_allocate(NULL, sizeof *match, error);
    if (!match) return NULL;
    rp_run_end_travel(run);
    rp_progress_forget(run);
    *match = (rp_match){.run = run, .def = *def, .solo = run->def.setup};
    if (rp_lobby_open(match, error)) return match;
    rp_match_close(match);
    return NULL;
}

static void close_recording(rp_match *match) {
    rp_run *run = match->run;
    rp_match_report *report = &match->report;
    if (!match->has_recorded) return;
    const bool is_evidence = report->ending == RP_ENDING_DESYNC;
    const bool is_written = rp_run_end_recording(run, NULL);
    if (!is_written) rp_run_notify(run, run->recorder.error.message);
    if (!is_evidence && !match->def.keeps_record) remove(match->def.record);
    if (!is_evidence || !is_written) return;
    const size_t length = strlen(report->detail);
    snprintf(report->detail + length, sizeof report->detail - length, "; recorded in %s",
             match->def.record);
}

void rp_match_end(rp_match *match, rp_ending why, const char *format, ...) {
    rp_match_report *report = &match->report;
    if (report->phase == RP_MATCH_OVER) return;
    report->phase = RP_MATCH_OVER;
    report->ending = why;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(report->detail, sizeof report->detail, format, arguments);
    va_end(arguments);
    rp_message farewell = {.kind = RP_MESSAGE_END, .ending = (uint16_t)why};
    snprintf(farewell.text, sizeof farewell.text, "%.255s", report->detail);
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        ENetPeer *peer = match->seats[seat].peer;
        if (peer && seat > 0) rp_wire_tell(peer, farewell, NULL);
        if (peer) enet_peer_disconnect_later(peer, why);
    }
    rp_bout_end(match);
    close_recording(match);
}

void rp_match_close(rp_match *match) {
    if (!match) return;
    rp_match_end(match, RP_ENDING_LEFT, "P%d", match->report.seat + 1);
    rp_wire_close(match);
    match->solo.scene = match->run->def.setup.scene;
    match->run->def.setup = match->solo;
    rp_free(match);
}

static void take(rp_match *match, const ENetEvent *event) {
    const struct rp_seat *from = event->peer->data;
    const int seat = from ? (int)(from - match->seats) : -1;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        rp_lobby_admit(match, event->peer, event->data);
    } else if (!from) {
        match->report.dropped += event->type == ENET_EVENT_TYPE_RECEIVE;
    } else if (event->type == ENET_EVENT_TYPE_DISCONNECT) {
        rp_lobby_part(match, seat, event->data < RP_ENDINGS ? event->data : RP_ENDING_LOST);
    } else if (match->report.phase == RP_MATCH_OVER) {
        return;
    } else if (event->channelID == RP_CHANNEL_MESSAGES) {
        rp_lobby_hear(match, seat, event->packet);
    } else if (match->bout.netplay) {
        const bool is_taken = rp_netplay_receive(match->bout.netplay, seat, event->packet->data,
                                                 event->packet->dataLength);
        match->has_news |= is_taken && rp_is_host(match) && match->def.players > 2;
    }
}

// A guest leaves it to the host to end the match, so that the host gets its snapshot.
static void hold_inquest(rp_match *match, const rp_netplay_view *round) {
    if (match->diverged_at == 0) match->diverged_at = match->now;
    const double waited = match->now - match->diverged_at;
    if (rp_is_host(match) ? round->state == RP_NETPLAY_DIVERGED && waited < longest_inquest
                          : waited < 2 * longest_inquest)
        return;
    rp_match_end(match, RP_ENDING_DESYNC, "P%d and P%d first differ at tick %u of round %d, in %s",
                 match->report.seat + 1, round->seat + 1, round->desync.tick, match->report.rounds,
                 *round->desync.field ? round->desync.field : "their hashes");
}

static void watch_round(rp_match *match) {
    const rp_netplay_view round = rp_netplay_status(match->bout.netplay);
    if (round.state == RP_NETPLAY_DIVERGED || round.state == RP_NETPLAY_DESYNCED)
        hold_inquest(match, &round);
    else if (rp_is_host(match) && (round.state == RP_NETPLAY_FINISHED || match->wants_rematch))
        rp_lobby_start(match);
    else if (round.state == RP_NETPLAY_WAITING && match->now - match->ticked_at > longest_wait)
        rp_match_end(match, RP_ENDING_LOST, "P%d", round.seat + 1);
    match->wants_rematch = false;
}

void rp_match_flush(rp_match *match) {
    if (match->bout.netplay && match->has_news) {
        rp_netplay_send(match->bout.netplay);
        match->sent_at = match->now;
        match->has_news = false;
    }
    enet_host_flush(match->host);
}

unsigned rp_match_poll(rp_match *match, double seconds, int wait) {
    ENetEvent event;
    match->now = seconds;
    // The caller must take in a new scene before anything else is done to the run.
    for (int i = 0; i < MOST_EVENTS && !match->changes; i++) {
        // A failure is of one datagram, such as a stranger's that is too large. Others may wait.
        const int found = enet_host_service(match->host, &event, i ? 0 : (enet_uint32)wait);
        if (found == 0) break;
        if (found < 0) continue;
        take(match, &event);
        enet_packet_destroy(event.packet);
    }
    if (match->bout.netplay) watch_round(match);
    match->has_news |= seconds - match->sent_at > most_gap + least_gap;
    if (seconds - match->sent_at >= least_gap) rp_match_flush(match);
    const unsigned changes = match->changes;
    match->changes = 0;
    return changes;
}

bool rp_match_tick(rp_match *match, rp_command command) {
    rp_netplay *netplay = match->bout.netplay;
    if (!netplay) return false;
    if (!rp_netplay_advance(netplay, command)) {
        const rp_netplay_view round = rp_netplay_status(netplay);
        match->report.waits += round.confirmed > 0 && round.confirmed < round.ticks;
        return false;
    }
    rp_smooth_views(match->run, match->bout.drifts);
    match->has_news = true;
    match->ticked_at = match->now;
    return true;
}

void rp_match_rematch(rp_match *match) {
    match->wants_rematch = true;
}

rp_match_report rp_match_status(const rp_match *match) {
    rp_match_report report = match->report;
    report.pace = 1;
    report.awaited = -1;
    if (!match->bout.netplay) return report;
    const rp_netplay_view round = rp_netplay_status(match->bout.netplay);
    rp_bout_count(match, &report);
    report.pace = round.pace;
    if (match->now - match->ticked_at > brief_wait) report.awaited = round.seat;
    return report;
}
