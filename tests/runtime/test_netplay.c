// Rollback sessions of the arena's knights, over a line in memory with a clock of its own.
#include "line.h"
#include "net/match_state.h"
#include "sample_run.h"

#include <string.h>

#define TICK_MS (1000.0 / RP_TICK_RATE)

typedef struct peer {
    int seat;
    rp_world *world, *confirmed;
    rp_netplay *net;
    rp_command command;
    double clock, rate; // ticks that are owed; and its crystal's speed, or 0 while it hangs
    uint64_t luck;
    int waits, longest_rerun, presses, orders, hits, shown_hits;
    uint64_t shown; // the sum of the ids that it has played, less those withdrawn
    uint64_t happened;
    uint32_t flaw_at; // the tick after which its confirmed world goes wrong
} peer;

static line wire;
static peer peers[RP_MAX_PLAYERS];
static rp_run *run;
static int players;
static bool is_calm;

static void post(int seat, const void *packet, size_t size, void *context) {
    RP_EXPECT(size <= RP_MAX_PACKET);
    line_post(&wire, ((peer *)context)->seat, seat, packet, size);
}

static rp_order set_health(int seat, float value) {
    return (rp_order){.kind = RP_ORDER_SET_STAT,
                      .actor = run->round.seats[seat],
                      .index = rp_rules_find(run->game->rules, RP_NAME_STAT, "health"),
                      .value = value};
}

static void confirm(rp_world *world, const rp_input *input, void *context) {
    peer *p = context;
    rp_world_tick(world, input);
    p->orders += input->orders.count;
    p->presses += input->commands.items[1].command.pressed != 0;
    const rp_events events = rp_world_events(world);
    for (int i = 0; i < events.count; i++) {
        p->happened += events.items[i].id;
        p->hits += events.items[i].kind == RP_EVENT_HIT;
    }
    const rp_order flaw = set_health(1, 77.5f);
    if (rp_world_age(world) == p->flaw_at) rp_world_obey(world, &flaw);
}

static void end(void) {
    for (peer *p = peers; p < peers + players; p++) {
        rp_free(p->net);
        rp_free(p->world);
        rp_free(p->confirmed);
    }
    players = 0;
}

__attribute__((destructor)) static void end_all(void) {
    end();
    rp_run_close(run, NULL);
}

static rp_world *copy_world(void) {
    static char snapshot[1 << 16];
    const rp_round *round = &run->round;
    rp_world *world =
        rp_run_make_world(run, run->game, run->stage, round->level, round->capacity, NULL);
    RP_EXPECT(rp_world_restore(world, snapshot,
                               rp_world_save(round->world, snapshot, sizeof snapshot), NULL));
    return world;
}

static void begin(int count, int delay, line_faults faults) {
    static const char *const party[] = {"", "", ""};
    end();
    if (!run) run = run_start_stocked(ARENA, NULL);
    run->def.setup.party = (rp_names){party, count - 1};
    run->def.setup.versus = true;
    rp_run_restart(run);
    memset(&wire, 0, offsetof(line, parcels));
    wire.faults = faults;
    players = count;
    is_calm = false;
    for (int seat = 0; seat < count; seat++) {
        peer *p = &peers[seat];
        *p = (peer){seat, copy_world(), copy_world(), .rate = 1, .luck = (uint64_t)seat << 32};
        rp_netplay_def def = {p->world,     p->confirmed,       count,
                              seat,         .delay = delay,     .key = 7,
                              .send = post, .confirm = confirm, .context = p};
        memcpy(def.fighters, run->round.seats, sizeof def.fighters);
        RP_EXPECT((p->net = rp_netplay_create(&def, NULL, NULL)));
    }
}

static rp_netplay_view status(int seat) {
    return rp_netplay_status(peers[seat].net);
}

// The stand-in reads a run, so it is lent this peer's world.
static rp_command choose(peer *p) {
    rp_round *round = &run->round;
    rp_world *own = round->world;
    round->world = p->world;
    round->player = round->seats[p->seat];
    round->view_count = -1;
    rp_command command = rp_stand_in(run, &p->luck);
    round->world = own;
    command.aims = p->seat == 1;
    return command;
}

static void tick(peer *p) {
    const bool has_run = rp_netplay_advance(p->net, is_calm ? p->command : choose(p));
    const rp_news news = rp_netplay_news(p->net);
    p->command.pressed = 0;
    p->waits += !has_run && status(p->seat).confirmed > 0;
    if (news.rerun > p->longest_rerun) p->longest_rerun = news.rerun;
    for (int i = 0; i < news.fresh.count; i++) p->shown += news.fresh.items[i].id;
    for (int i = 0; i < news.withdrawn.count; i++) p->shown -= news.withdrawn.items[i];
}

// In half ticks, which is how often a match sends.
static void pass(int ticks) {
    for (int step = 0; step < 2 * ticks; step++) {
        wire.now += TICK_MS / 2;
        for (parcel p; line_take(&wire, &p);)
            if (peers[p.to].rate > 0)
                RP_EXPECT(rp_netplay_receive(peers[p.to].net, p.from, p.bytes, p.size));
        for (peer *p = peers; p < peers + players; p++) {
            p->clock += p->rate * status(p->seat).pace / 2;
            const bool is_due = p->clock >= 1;
            p->clock -= is_due;
            if (is_due) tick(p);
            if (is_due || (p->seat == 0 && p->rate > 0)) rp_netplay_send(p->net);
        }
    }
}

// Lets all stand still until no guess is left, and expects one outcome.
static void finish(void) {
    is_calm = true;
    const uint32_t last = status(0).ticks + 60;
    for (int seat = 0; seat < players; seat++) rp_netplay_end_at(peers[seat].net, last);
    pass(200);
    for (const peer *p = peers; p < peers + players; p++) {
        RP_EXPECT_EQ(status(p->seat).state, RP_NETPLAY_FINISHED);
        RP_EXPECT_EQ(status(p->seat).agreed, last);
        RP_EXPECT(rp_world_hash(p->confirmed) == rp_world_hash(peers->confirmed));
        RP_EXPECT(rp_world_hash(p->world) == rp_world_hash(peers->confirmed));
        RP_EXPECT(p->shown == p->happened, "each event once, and no other");
        RP_EXPECT(p->longest_rerun <= RP_MAX_ROLLBACK);
    }
}

RP_TEST(four_fight_for_three_minutes_over_a_bad_line_and_agree) {
    enum { SECONDS = 180 };
    begin(4, 4, bad_line);
    for (int second = 0; second < SECONDS; second++) {
        for (int seat = 0; seat < players; seat++) {
            const rp_order heal = set_health(seat, 120);
            RP_EXPECT(rp_netplay_order(peers[0].net, &heal));
        }
        pass(RP_TICK_RATE);
    }
    const rp_netplay_view guest = status(3);
    const int waits = peers[3].waits;
    RP_EXPECT(guest.ticks > 0.98 * SECONDS * RP_TICK_RATE, "%u ticks", guest.ticks);
    finish();
    RP_EXPECT(peers[3].hits > 200 && guest.rollbacks > 1000 && peers[3].orders == 4 * SECONDS);
    RP_EXPECT(wire.lost > 1000 && wire.repeated > 1000 && wire.overtaken > 1000);
    print_message("%u ticks, %d waits, %u rollbacks, %d hits\n", guest.ticks, waits,
                  guest.rollbacks, peers[3].hits);
}

RP_TEST(a_command_takes_effect_after_the_delay_and_arrives_whole) {
    begin(2, 3, (line_faults){.latency = 20});
    is_calm = true;
    pass(120);
    const rp_command sent = {-100, 50, -12345, 2, 0, -4321, true, {0}};
    peers[1].command = sent;
    const uint32_t given = status(1).ticks;
    rp_view view = {0};
    for (int i = 0; i < 10 && !view.command.aims; i++) {
        pass(1);
        rp_actor_view(peers[1].world, run->round.seats[1], &view);
    }
    RP_EXPECT_EQ(status(1).ticks, given + 3 + 1);
    finish();
    rp_actor_view(peers[0].world, run->round.seats[1], &view);
    RP_EXPECT(!memcmp(&view.command, &sent, sizeof sent));
    RP_EXPECT_EQ(status(0).rollbacks, 0); // the delay hides so short a line
}

RP_TEST(clocks_that_differ_by_three_percent_stay_level_without_waiting) {
    begin(3, 2, (line_faults){.latency = 30});
    is_calm = true;
    peers[1].rate = 1.015;
    peers[2].rate = 0.985;
    pass(3600); // left alone, they would part by 108 ticks
    for (int seat = 0; seat < players; seat++) {
        RP_EXPECT_NEAR(status(seat).ticks, status(0).ticks, 2);
        RP_EXPECT_EQ(peers[seat].waits, 0);
    }
}

RP_TEST(all_wait_for_one_who_hangs_and_lose_no_press) {
    begin(3, 2, (line_faults){.latency = 30});
    is_calm = true;
    pass(60);
    peers[2].rate = 0;
    pass(100);
    for (int seat = 0; seat < 2; seat++) {
        RP_EXPECT(status(seat).state == RP_NETPLAY_WAITING && status(seat).seat == 2);
        RP_EXPECT(status(seat).ticks <= status(2).ticks + 2 + RP_MAX_ROLLBACK);
    }
    peers[1].command.pressed = 1;
    pass(10);
    peers[2].rate = 1;
    pass(60);
    finish();
    RP_EXPECT_EQ(peers[0].presses, 1);
}

RP_TEST(only_the_host_gives_orders_and_a_burst_of_them_all_arrives) {
    begin(3, 2, bad_line);
    pass(30);
    const rp_order kill = set_health(0, 0), heal = set_health(0, 120);
    RP_EXPECT(!rp_netplay_order(peers[1].net, &kill));
    int given = 0;
    while (given < 10000 && rp_netplay_order(peers[0].net, &heal)) given++;
    RP_EXPECT(given > 3000 && given < 10000);
    pass(900);
    finish();
    RP_EXPECT_EQ(peers[2].orders, given);
}

RP_TEST(a_desync_names_its_first_tick_and_field_on_both_sides) {
    begin(3, 3, bad_line);
    is_calm = true;
    peers[2].flaw_at = 100;
    pass(300);
    for (int seat = 0; seat < 3; seat += 2) {
        const rp_netplay_view report = status(seat);
        RP_EXPECT(report.state == RP_NETPLAY_DESYNCED && report.seat == 2 - seat);
        RP_EXPECT_EQ(report.desync.tick, 100);
        RP_EXPECT_TEXT(report.desync.field, "actors[1].stats[");
        RP_EXPECT(report.ticks < 130);
    }
}

// The next packet between two seats, which stays on the line.
static parcel overhear(int from, int to) {
    rp_netplay_send(peers[from].net);
    int last = wire.count - 1;
    while (wire.parcels[last].to != to) last--;
    return wire.parcels[last];
}

RP_TEST(a_guest_speaks_only_for_itself) {
    enum { HEAD = 48 }; // bytes; those from the 16th on acknowledge
    begin(3, 2, (line_faults){.latency = 30});
    pass(60);
    parcel others = overhear(2, 0), hosts = overhear(0, 2), own = overhear(1, 0);
    memcpy(others.bytes, own.bytes, HEAD);
    memcpy(hosts.bytes, own.bytes, HEAD);
    RP_EXPECT(!rp_netplay_receive(peers[0].net, 1, others.bytes, others.size));
    RP_EXPECT(!rp_netplay_receive(peers[0].net, 1, hosts.bytes, hosts.size));
    RP_EXPECT(!rp_netplay_receive(peers[2].net, 1, own.bytes, own.size));
    const struct {
        uint32_t first;
        uint16_t stream, count;
        rp_order order;
    } orders = {0, 6, 1, set_health(0, 0)};
    memcpy(own.bytes + HEAD, &orders, sizeof orders);
    RP_EXPECT(rp_netplay_receive(peers[0].net, 1, own.bytes, HEAD));
    RP_EXPECT(!rp_netplay_receive(peers[0].net, 1, own.bytes, HEAD + sizeof orders));
    finish();
    RP_EXPECT_EQ(peers[0].orders, 0);
}

RP_TEST(bad_oversized_and_flooding_packets_are_dropped) {
    begin(3, 2, (line_faults){.latency = 30});
    pass(60);
    parcel p = overhear(1, 0);
    rp_netplay *host = peers[0].net;
    RP_EXPECT(!rp_netplay_receive(host, 1, p.bytes, p.size - 1));
    RP_EXPECT(!rp_netplay_receive(host, 1, p.bytes, 0));
    RP_EXPECT(!rp_netplay_receive(host, 9, p.bytes, p.size));
    memset(p.bytes + p.size, 0, sizeof p.bytes - p.size);
    RP_EXPECT(!rp_netplay_receive(host, 1, p.bytes, RP_MAX_PACKET + 8));
    p.bytes[0]++; // the key
    RP_EXPECT(!rp_netplay_receive(host, 1, p.bytes, p.size));
    p.bytes[0]--;
    int taken = 0;
    for (int i = 0; i < 10000; i++) taken += rp_netplay_receive(host, 1, p.bytes, p.size);
    RP_EXPECT(taken > 0 && taken < 600);
    RP_EXPECT_EQ(status(0).dropped, 10005 - taken);
    p = overhear(2, 0);
    RP_EXPECT(rp_netplay_receive(host, 2, p.bytes, p.size), "from one who did not flood");
    tick(&peers[0]);
    finish();
}

// What gets through may be a lie, and end in a desync, but it must not end in a crash.
RP_TEST(mangled_packets_do_no_harm) {
    uint64_t luck = 1;
    int taken = 0, dropped = 0;
    for (int round = 0; round < 8; round++) {
        begin(2, 2, (line_faults){.latency = 60});
        pass(30);
        const rp_order heal = set_health(0, 120);
        rp_netplay_order(peers[0].net, &heal);
        pass(2);
        const parcel sound = overhear(round % 2, !(round % 2));
        for (int i = 0; i < 3000; i++) {
            parcel p = sound;
            for (int flips = 1 + i % 4; flips > 0; flips--)
                p.bytes[(int)(rp_random(&luck) * (float)p.size)] =
                    (char)(int)(rp_random(&luck) * 256);
            const size_t size = i % 8 ? p.size : (size_t)(rp_random(&luck) * (float)p.size);
            char *exact = memcpy(test_malloc(size), p.bytes, size);
            *(rp_netplay_receive(peers[p.to].net, p.from, exact, size) ? &taken : &dropped) += 1;
            test_free(exact);
            if (i % 16 == 0) tick(&peers[p.to]);
        }
    }
    RP_EXPECT(taken > 1000 && dropped > 1000);
}

RP_TEST(a_navmesh_is_taken_whole_or_not_at_all) {
    begin(2, 1, (line_faults){0});
    const rp_block *own = (const rp_block *)run->stage->navmesh;
    char *bytes = memcpy(test_malloc(own->size), own, own->size);
    uint64_t luck = 1;
    int refused = 0;
    for (int i = 0; i < 100; i++) {
        const size_t at = (size_t)(rp_random(&luck) * (float)own->size);
        bytes[at] = (char)(bytes[at] ^ (i ? 0x41 : 0));
        rp_navmesh *mesh = rp_navmesh_load(bytes, own->size, NULL, NULL);
        RP_EXPECT(mesh ? !memcmp(mesh, own, own->size) : i > 0);
        refused += !mesh;
        rp_free(mesh);
        bytes[at] = ((const char *)own)[at];
    }
    RP_EXPECT(refused > 10 && !rp_navmesh_load(bytes, own->size / 4, NULL, NULL));
    test_free(bytes);
}

RP_TEST(a_join_code_may_be_typed_loosely) {
    uint32_t made, read, other;
    char text[RP_CODE_SIZE];
    RP_EXPECT(rp_code_make(&made, text, NULL) && rp_code_read(text, &read, NULL) && read == made);
    RP_EXPECT(rp_code_read("K10-2XP", &read, NULL) && rp_code_read(" klo 2xp\n", &other, NULL));
    RP_EXPECT_EQ(read, other);
    const char *const wrong[] = {"", "K10-2X", "K10-2XPP", "K10-2XU", "Ｋ10-2XP"};
    for (int i = 0; i < RP_COUNT(wrong); i++) RP_EXPECT(!rp_code_read(wrong[i], &read, NULL));
}
