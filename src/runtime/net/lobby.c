// Who may play, and on what terms.
#include "match_state.h"

#include <string.h>

enum { MOST_CHOSEN_DELAY = 4 }; // ticks; more feels worse than a longer rollback looks

static uint64_t rules_hash(const rp_match *match) {
    return rp_run_fingerprint(match->run).rules;
}

// Of the scene as it begins for a lone player, which covers its level, colliders and spawns.
static bool hash_scene(rp_match *match, uint64_t *hash, rp_error *error) {
    rp_run *run = match->run;
    const rp_setup setup = run->def.setup;
    const uint64_t restarts = run->restarts;
    rp_round probe;
    run->def.setup = (rp_setup){.scene = setup.scene};
    run->restarts = 0;
    const bool has_begun = rp_round_begin(run, &probe, error);
    run->def.setup = setup;
    run->restarts = restarts;
    if (!has_begun) return false;
    *hash = rp_world_hash(probe.world);
    rp_round_end(&probe);
    return true;
}

bool rp_lobby_open(rp_match *match, rp_error *error) {
    const rp_run *run = match->run;
    const char *hero = run->def.setup.hero ? run->def.setup.hero : "";
    const char *scene = run->stage->name ? run->stage->name : "";
    if (strlen(hero) >= RP_HERO_SIZE || strlen(scene) >= sizeof match->terms.text)
        return rp_fail(error, RP_ERROR_LIMIT, "the hero's or the scene's name is too long to send");
    snprintf(match->heroes[0], RP_HERO_SIZE, "%s", hero);
    if (!rp_is_host(match))
        return rp_code_read(match->def.code ? match->def.code : "", &match->code, error) &&
               rp_wire_connect(match, error);
    if (run->room) return rp_fail(error, RP_ERROR_UNSUPPORTED, "a training room is for one player");
    if (match->def.players < 2 || match->def.players > RP_MAX_PLAYERS)
        return rp_fail(error, RP_ERROR_LIMIT, "from 2 to %d may play", RP_MAX_PLAYERS);
    match->report.phase = RP_MATCH_LOBBY;
    match->report.players = match->def.players;
    match->report.present = 1;
    match->terms.kind = RP_MESSAGE_OFFER;
    snprintf(match->terms.text, sizeof match->terms.text, "%s", scene);
    return hash_scene(match, &match->terms.hash, error) &&
           rp_code_make(&match->code, match->report.code, error) && rp_wire_listen(match, error);
}

void rp_lobby_tell_all(rp_match *match, rp_message message) {
    for (message.seat = 1; message.seat < RP_MAX_PLAYERS; message.seat++)
        if (match->seats[message.seat].stage == RP_SEAT_READY)
            rp_wire_tell(match->seats[message.seat].peer, message, NULL);
}

// ENet's mean takes in the pings that waited while the guest loaded the scene.
static uint32_t trip_to(const struct rp_seat *guest) {
    const uint32_t mean = guest->peer->roundTripTime;
    return mean < guest->first_trip ? mean : guest->first_trip;
}

// Half of the way from one player to another, which between two guests is through the host.
static int choose_delay(const rp_match *match) {
    uint32_t worst = 0, next = 0; // milliseconds, there and back
    for (int seat = 1; seat < match->def.players; seat++) {
        const uint32_t trip = trip_to(&match->seats[seat]);
        if (trip > next) next = trip < worst ? trip : worst;
        if (trip > worst) worst = trip;
    }
    const uint32_t ticks = 1 + (worst + next) * RP_TICK_RATE / 4000;
    return ticks < MOST_CHOSEN_DELAY ? (int)ticks : MOST_CHOSEN_DELAY;
}

void rp_lobby_start(rp_match *match) {
    const rp_match_def *def = &match->def;
    rp_bout_end(match);
    const int left = def->ticks - match->report.ticks;
    if (def->ticks && left <= 0) {
        rp_match_end(match, RP_ENDING_FINISHED, "%s", "");
        return;
    }
    match->terms = (rp_message){.kind = RP_MESSAGE_START,
                                .seed = match->solo.seed,
                                .ticks = def->ticks ? (uint32_t)left : 0,
                                .players = (uint8_t)def->players,
                                .delay = (uint8_t)(def->delay ? def->delay : choose_delay(match)),
                                .versus = def->versus};
    memcpy(match->terms.heroes, match->heroes, sizeof match->heroes);
    rp_error error;
    if (!rp_bout_begin(match, &error)) {
        rp_match_end(match, RP_ENDING_FAULT, "%s", error.message);
        return;
    }
    match->terms.hash = rp_world_hash(match->bout.confirmed);
    rp_lobby_tell_all(match, match->terms);
}

static void call_roll(rp_match *match) {
    rp_match_report *report = &match->report;
    report->present = 1;
    for (int seat = 1; seat < RP_MAX_PLAYERS; seat++)
        report->present += match->seats[seat].stage == RP_SEAT_READY;
    rp_lobby_tell_all(match, (rp_message){.kind = RP_MESSAGE_ROSTER,
                                          .players = (uint8_t)report->players,
                                          .present = (uint8_t)report->present});
    if (report->present == report->players) rp_lobby_start(match);
}

// Nothing is read from a caller that lacks the code.
void rp_lobby_admit(rp_match *match, ENetPeer *peer, uint32_t code) {
    if (!rp_is_host(match)) {
        rp_message hello = {.kind = RP_MESSAGE_HELLO, .hash = rules_hash(match)};
        memcpy(hello.heroes, match->heroes, sizeof hello.heroes);
        rp_wire_welcome(peer);
        rp_wire_tell(peer, hello, NULL);
        return;
    }
    int seat = 1;
    while (seat < match->def.players && match->seats[seat].peer) seat++;
    peer->data = NULL;
    const bool has_code = rp_code_admits(match, peer->address.host, code);
    if (!has_code || seat == match->def.players || match->report.phase != RP_MATCH_LOBBY) {
        enet_peer_disconnect(peer, has_code ? RP_ENDING_FULL : RP_ENDING_CODE);
        return;
    }
    rp_wire_welcome(peer);
    match->seats[seat] = (struct rp_seat){.peer = peer, .stage = RP_SEAT_NEW};
    peer->data = &match->seats[seat];
}

void rp_lobby_part(rp_match *match, int seat, rp_ending why) {
    const rp_match_phase phase = match->report.phase;
    match->seats[seat].peer->data = NULL;
    match->seats[seat] = (struct rp_seat){0};
    if (rp_is_host(match) && phase == RP_MATCH_LOBBY)
        call_roll(match);
    else if (phase == RP_MATCH_CONNECTING)
        rp_match_end(match, why == RP_ENDING_LOST ? RP_ENDING_NO_ANSWER : why, "%s", "");
    else if (why == RP_ENDING_LOST || why == RP_ENDING_LEFT || !rp_is_host(match))
        rp_match_end(match, why, "P%d", seat + 1);
    else // it is not for a guest to say that the match is finished
        rp_match_end(match, RP_ENDING_FAULT, "P%d: %s", seat + 1, rp_ending_text(why));
}

static void greet(rp_match *match, int seat, const rp_message *hello) {
    ENetPeer *peer = match->seats[seat].peer;
    const char *hero = hello->heroes[0];
    const bool is_other_version = hello->version != RP_PROTOCOL_VERSION;
    if (is_other_version || hello->hash != rules_hash(match) ||
        (*hero && rp_game_find_character(match->run->game, hero, NULL) == RP_NO_NAME)) {
        rp_lobby_part(match, seat, RP_ENDING_RULES);
        enet_peer_disconnect(peer, is_other_version ? RP_ENDING_VERSION : RP_ENDING_RULES);
        return;
    }
    memcpy(match->heroes[seat], hero, RP_HERO_SIZE);
    match->seats[seat].stage = RP_SEAT_OFFERED;
    match->seats[seat].first_trip = peer->roundTripTime;
    rp_wire_tell(peer, match->terms, (const rp_block *)match->run->stage->navmesh);
}

// Recast's results may differ from one machine to the next.
static bool take_navmesh(rp_run *run, const void *bytes, size_t size, rp_error *error) {
    rp_navmesh *own = run->stage->navmesh;
    if (!own || size == 0) return true; // if only one has it, the hashes will say so
    if (size == ((const rp_block *)own)->size && !memcmp(bytes, own, size)) return true;
    run->stage->navmesh = rp_navmesh_load(bytes, size, NULL, error);
    const rp_world *old = run->round.world;
    if (run->stage->navmesh) rp_run_restart(run);
    const bool is_taken = run->round.world != old;
    rp_free(is_taken ? own : run->stage->navmesh);
    if (!is_taken) run->stage->navmesh = own;
    return is_taken;
}

static void weigh_offer(rp_match *match, const rp_message *offer, const ENetPacket *packet) {
    rp_run *run = match->run;
    rp_error error = {0};
    uint64_t hash = 0;
    const bool is_there = !strcmp(offer->text, run->stage->name ? run->stage->name : "");
    const rp_world *old = run->round.world;
    const bool is_same = (is_there || !*offer->text || rp_run_enter(run, offer->text, &error)) &&
                         take_navmesh(run, packet->data + sizeof *offer,
                                      packet->dataLength - sizeof *offer, &error) &&
                         hash_scene(match, &hash, &error) && hash == offer->hash && !run->room;
    if (!is_there || run->round.world != old) match->changes |= RP_MATCH_RELOADED;
    if (!is_same) {
        rp_match_end(match, RP_ENDING_SCENE, "%s", error.code ? error.message : offer->text);
        return;
    }
    match->report.phase = RP_MATCH_LOBBY;
    rp_wire_tell(match->seats[0].peer, (rp_message){.kind = RP_MESSAGE_READY}, NULL);
}

static void follow_start(rp_match *match, const rp_message *start) {
    rp_error error;
    match->terms = *start;
    if (start->seat == 0 || start->seat >= start->players)
        rp_match_end(match, RP_ENDING_VERSION, "%s", "");
    else if (!rp_bout_begin(match, &error))
        rp_match_end(match, RP_ENDING_FAULT, "%s", error.message);
    else if (rp_world_hash(match->bout.confirmed) != start->hash)
        rp_match_end(match, RP_ENDING_SCENE, "%s", "");
}

// If both sides asked to part, each could wait in vain for the other's answer.
static void hang_up(rp_match *match) {
    ENetPeer *host = match->seats[0].peer;
    enet_host_flush(match->host);
    enet_peer_disconnect_now(host, RP_ENDING_LEFT);
    host->data = NULL;
    match->seats[0].peer = NULL;
}

static bool hear_host(rp_match *match, const rp_message *message, const ENetPacket *packet) {
    const bool is_connecting = match->report.phase == RP_MATCH_CONNECTING;
    if (message->version != RP_PROTOCOL_VERSION) {
        rp_match_end(match, RP_ENDING_VERSION, "%s", "");
    } else if (message->kind == RP_MESSAGE_END) {
        hang_up(match);
        rp_match_end(match, (rp_ending)message->ending, "%s", message->text);
    } else if (message->kind == RP_MESSAGE_OFFER && is_connecting) {
        weigh_offer(match, message, packet);
    } else if (message->kind == RP_MESSAGE_START && !is_connecting) {
        follow_start(match, message);
    } else if (message->kind == RP_MESSAGE_VERDICT && match->bout.netplay) {
        rp_bout_take_verdict(match, message);
    } else if (message->kind == RP_MESSAGE_ROSTER) {
        match->report.players = message->players;
        match->report.present = message->present;
    } else {
        return match->bout.netplay && rp_take_retelling(match, message);
    }
    return true;
}

// A guest has just two things to say, once each.
static bool hear_guest(rp_match *match, int seat, const rp_message *message) {
    struct rp_seat *guest = &match->seats[seat];
    if (guest->stage == RP_SEAT_NEW) {
        greet(match, seat, message);
        return true;
    }
    if (guest->stage != RP_SEAT_OFFERED || message->kind != RP_MESSAGE_READY) return false;
    guest->stage = RP_SEAT_READY;
    call_roll(match);
    return true;
}

void rp_lobby_hear(rp_match *match, int seat, const ENetPacket *packet) {
    rp_message message;
    const bool is_heard =
        rp_wire_read(packet->data, packet->dataLength, &message) &&
        (seat == 0 ? hear_host(match, &message, packet) : hear_guest(match, seat, &message));
    match->report.dropped += !is_heard;
}
