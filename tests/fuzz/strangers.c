// Targets for what another machine sends, all in memory; and for a recording's snapshot alone,
// which is a hundred times as fast without the recording round it.
#include "fuzz.h"

#include "drafts.h"
#include "net/match_state.h"

#include <stdlib.h>
#include <string.h>

enum { SEATS = 2, FRAMES = 6, SCRIPT_SIZE = 64 << 10 };

static rp_run *run;
static char *start; // a snapshot
static size_t start_size;

static void begin_stock_game(void) {
    json_t *game = fuzz_stock_game();
    char *text = json_dumps(game, 0);
    fuzz_mount(false);
    FUZZ_EXPECT(rp_draft_set("game.json", text, strlen(text), NULL));
    free(text);
    json_decref(game);
    run = fuzz_run("yard", NULL);
    start = rp_allocate(NULL, rp_world_max_snapshot_size(run->round.world), NULL);
    start_size =
        rp_world_save(run->round.world, start, rp_world_max_snapshot_size(run->round.world));
}

static void prepare_snapshot(void) {
    begin_stock_game();
    for (int i = 0; i < 8; i++) {
        fuzz_play(run, 5 + 7 * i);
        start_size =
            rp_world_save(run->round.world, start, rp_world_max_snapshot_size(run->round.world));
        fuzz_seed(start, start_size);
    }
}

static void take_snapshot(const uint8_t *bytes, size_t size) {
    rp_world *world = run->round.world;
    void *snapshot = fuzz_copy(bytes, size);
    rp_snapshots_differ(world, start, start_size, bytes, size, &(rp_difference){0});
    if (rp_snapshot_is_sound(world, snapshot, size) &&
        rp_world_restore(world, snapshot, size, NULL)) {
        fuzz_look(world);
        for (uint32_t i = 0; i < 4; i++) {
            const rp_actor_command own = {run->round.player, fuzz_command(i)};
            rp_world_tick(world, &(rp_input){.commands = {&own, 1}});
        }
        fuzz_look(world);
    }
    rp_free(snapshot);
}

const fuzz_target fuzz_snapshot = {"snapshot", prepare_snapshot, take_snapshot, fuzz_mutate_binary};

// An input is the seat that listens, and then packets, each after its size. All three take a
// multiple of four bytes.
typedef struct peer {
    rp_world *worlds[2];
    rp_netplay *net;
    fuzz_input heard;
} peer;

static peer peers[SEATS];

static void deliver(int seat, const void *packet, size_t size, void *context) {
    (void)context;
    fuzz_input *heard = &peers[seat].heard;
    if (!heard->bytes) return;
    fuzz_splice(heard, heard->size, 0, &(uint32_t){(uint32_t)size}, sizeof(uint32_t));
    fuzz_splice(heard, heard->size, 0, packet, size);
    heard->size += -size % 4;
    rp_netplay_receive(peers[seat].net, 1 - seat, packet, size);
}

static rp_netplay *open_session(int seat) {
    peer *p = &peers[seat];
    const rp_netplay_def def = {.world = p->worlds[0],
                                .confirmed = p->worlds[1],
                                .players = SEATS,
                                .seat = seat,
                                .fighters = {run->round.cast[0], run->round.cast[1]},
                                .send = deliver};
    FUZZ_EXPECT(rp_world_restore(def.confirmed, start, start_size, NULL));
    return rp_netplay_create(&def, NULL, NULL);
}

// Of an honest match in which the host gives orders of some kinds, or of one that goes out of step.
static void seed_match(int first_kind, bool diverges) {
    static uint8_t scripts[SEATS][SCRIPT_SIZE];
    for (int seat = 0; seat < SEATS; seat++) {
        peers[seat].net = open_session(seat);
        peers[seat].heard = (fuzz_input){scripts[seat], 4, SCRIPT_SIZE - 4};
        scripts[seat][0] = (uint8_t)seat;
    }
    rp_order order = {
        .actor = run->round.cast[1], .value = 1, .vector = {1, 0, 1}, .rotation.w = 1};
    if (diverges) rp_actor_create(peers[1].worlds[1], &(rp_actor_def){0});
    for (int frame = 0; frame < FRAMES; frame++) {
        order.kind = (rp_order_kind)(first_kind + frame);
        rp_netplay_order(peers[0].net, &order);
        for (int seat = 0; seat < SEATS; seat++) {
            rp_netplay_advance(peers[seat].net, fuzz_command((uint32_t)frame));
            rp_netplay_send(peers[seat].net);
        }
    }
    for (peer *p = peers; p < peers + SEATS; p++) {
        fuzz_seed(p->heard.bytes, p->heard.size);
        p->heard.bytes = NULL;
        rp_free(p->net);
    }
}

static void prepare_packets(void) {
    begin_stock_game();
    for (int i = 0; i < 2 * SEATS; i++)
        peers[i / 2].worlds[i % 2] = rp_run_make_world(run, run->game, run->stage, run->round.level,
                                                       run->round.capacity, NULL);
    for (int kind = 0; kind <= RP_ORDER_SET_VARIABLE; kind += FRAMES - 2) seed_match(kind, false);
    seed_match(0, true);
}

static void take_packets(const uint8_t *bytes, size_t size) {
    const int seat = size > 0 && bytes[0] % SEATS;
    rp_netplay *net = open_session(seat);
    uint32_t length;
    for (size_t at = 4, frame = 0; at + sizeof length <= size && frame < 3 * (size_t)FRAMES;
         frame++) {
        memcpy(&length, bytes + at, sizeof length);
        at += sizeof length;
        if (length > size - at) length = (uint32_t)(size - at);
        void *packet = memcpy(rp_allocate(NULL, length, NULL), bytes + at, length);
        if (seat == 0) rp_netplay_advance(net, fuzz_command((uint32_t)frame));
        rp_netplay_receive(net, 1 - seat, packet, length);
        if (seat == 1) rp_netplay_advance(net, fuzz_command((uint32_t)frame));
        rp_netplay_send(net);
        rp_free(packet);
        at += length + -length % 4;
    }
    rp_netplay_advance(net, (rp_command){0});
    rp_netplay_status(net);
    fuzz_look(peers[seat].worlds[0]);
    rp_free(net);
}

const fuzz_target fuzz_packets = {"packets", prepare_packets, take_packets, fuzz_mutate_binary};

static void prepare_lobby(void) {
    const rp_message offer = {.version = RP_PROTOCOL_VERSION,
                              .kind = RP_MESSAGE_OFFER,
                              .players = 2,
                              .text = "yard",
                              .heroes = {"doll", "doll"}};
    fuzz_seed(&offer, sizeof offer);
}

static void expect_tame(const char *text, size_t room) {
    FUZZ_EXPECT(memchr(text, 0, room));
    for (; *text; text++) FUZZ_EXPECT((uint8_t)*text >= ' ');
}

static void take_lobby(const uint8_t *bytes, size_t size) {
    rp_message message;
    if (!rp_wire_read(bytes, size, &message) || message.version != RP_PROTOCOL_VERSION) return;
    FUZZ_EXPECT(message.players <= RP_MAX_PLAYERS && message.ending < RP_ENDINGS);
    expect_tame(message.text, sizeof message.text);
    for (int i = 0; i < RP_MAX_PLAYERS; i++) expect_tame(message.heroes[i], RP_HERO_SIZE);
}

const fuzz_target fuzz_lobby = {"lobby", prepare_lobby, take_lobby, fuzz_mutate_binary};
