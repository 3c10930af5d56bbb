// The arena's campaign and its horde, played with nothing drawn.
#include "scripted.h"

enum {
    MINUTE = 60 * RP_TICK_RATE,
    RESPAWN_TICKS = 5 * RP_TICK_RATE,
    OPENING_TICKS = 9 * RP_TICK_RATE, // of the first cutscene
};

static const rp_vec3 by_the_fire = {-2, 0, -59}, on_the_causeway = {0, 0, -52};

static rp_run *start(const char *scene, bool is_bot) {
    return scripted_run(ARENA, (rp_run_def){.setup = {.scene = scene, .bot = is_bot, .seed = 3}});
}

static int name_of(const rp_run *run, rp_name_kind kind, const char *name) {
    return rp_rules_find(rp_run_game(run)->rules, kind, name);
}

static void obey(rp_run *run, rp_order order) {
    order.actor = rp_run_player(run);
    rp_run_tick(run, NULL, (rp_orders){&order, 1});
    idle(run, 20);
}

static void go_to(rp_run *run, rp_vec3 place) {
    obey(run, (rp_order){.kind = RP_ORDER_PLACE, .vector = place});
}

static void drain(rp_run *run, const char *stat, float left) {
    obey(run, (rp_order){.kind = RP_ORDER_SET_STAT,
                         .index = name_of(run, RP_NAME_STAT, stat),
                         .value = left});
}

static void die(rp_run *run) {
    const int respawns = rp_run_respawns(run);
    drain(run, "health", 0);
    idle(run, RESPAWN_TICKS);
    RP_EXPECT_EQ(rp_run_respawns(run), respawns + 1);
}

// How many of them live, and the first.
static int find(rp_run *run, const char *character, rp_actor_id *first) {
    const rp_views views = rp_run_views(run);
    int count = 0;
    for (const rp_view *view = views.items; view < views.items + views.count; view++)
        if (view->character == name_of(run, RP_NAME_CHARACTER, character) && !view->dead &&
            count++ == 0 && first)
            *first = view->id;
    return count;
}

static void slay(rp_run *run, const char *character) {
    rp_actor_id foe = {0};
    RP_EXPECT(find(run, character, &foe) > 0);
    run_kill(run, foe);
}

RP_TEST(a_bot_lights_the_beacon_by_way_of_every_trial) {
    static const char *const feats[] = {"warm_hands", "unearth", "ladder_top_off",
                                        "heave",      "pull_up", "felled"};
    rp_run *run = start("campaign", true);
    bool is_done[RP_COUNT(feats)] = {0};
    int tick = 0;
    for (; rp_run_outcome(run) != RP_OUTCOME_WON; tick += 10) {
        const rp_vec3 at = run_view(run, rp_run_player(run)).position;
        RP_EXPECT(tick < 40 * MINUTE && at.y > -0.5f, "it is at %g %g %g", at.x, at.y, at.z);
        idle(run, 10);
        const rp_views views = rp_run_views(run);
        for (int feat = 0; feat < RP_COUNT(feats); feat++) {
            const int move = name_of(run, RP_NAME_MOVE, feats[feat]);
            for (int i = 0; i < views.count; i++) is_done[feat] |= views.items[i].move == move;
        }
    }
    for (int feat = 0; feat < RP_COUNT(feats); feat++) RP_EXPECT(is_done[feat], "%s", feats[feat]);
    RP_EXPECT(tick > 5 * MINUTE && ask(run, "var.level") > 3, "it took %d ticks", tick);
    run_end(run);
}

RP_TEST(a_rest_refills_flasks_and_raises_the_ordinary_dead_but_not_the_warden) {
    rp_run *run = start("campaign", false);
    idle(run, OPENING_TICKS);
    const int soldiers = find(run, "risen", NULL);
    slay(run, "risen");
    slay(run, "captain");
    drain(run, "flasks", 0);
    drain(run, "health", 10);
    RP_EXPECT_EQ(find(run, "risen", NULL), soldiers - 1);
    go_to(run, by_the_fire);
    const uint16_t button = (uint16_t)(1u << name_of(run, RP_NAME_BUTTON, "interact"));
    rp_run_tick(run, &(rp_command){.pressed = button}, (rp_orders){0});
    idle(run, 60);
    RP_EXPECT_EQ(ask(run, "var.level"), 3); // with no screen, the bot's guide answers the form
    RP_EXPECT_EQ(ask(run, "flasks"), 3);
    RP_EXPECT_EQ(ask(run, "health"), 135);
    RP_EXPECT_EQ(find(run, "risen", NULL), soldiers);
    RP_EXPECT_EQ(find(run, "captain", NULL), 0);
    run_end(run);
}

RP_TEST(embers_are_won_back_from_where_they_fell_unless_death_comes_first) {
    rp_run *run = start("campaign", false);
    idle(run, OPENING_TICKS);
    go_to(run, on_the_causeway);
    slay(run, "hound");
    die(run);
    RP_EXPECT_EQ(ask(run, "var.embers"), 0);
    go_to(run, on_the_causeway);
    RP_EXPECT_EQ(ask(run, "var.embers"), 25);
    die(run);
    die(run);
    go_to(run, on_the_causeway);
    RP_EXPECT_EQ(ask(run, "var.embers"), 0);
    run_end(run);
}

RP_TEST(no_running_leap_leaves_the_keep) {
    static const rp_vec3 spots[] = {{0, 0, -42}, {26, 0, -16}, {-20, 4, -12}, {-30, 4, 15},
                                    {0, 4, 17},  {20, 4, 30},  {20, 12, 49},  {-2, 12, 47}};
    enum { WAYS = 12, TICKS = 150 };
    rp_run *run = start("campaign", false);
    idle(run, OPENING_TICKS);
    for (const char *const *foe = (const char *[]){"risen", "hound", "bowman", "gatebreaker", NULL};
         *foe; foe++)
        while (find(run, *foe, NULL)) slay(run, *foe);
    const int sprint = name_of(run, RP_NAME_BUTTON, "sprint"),
              jump = name_of(run, RP_NAME_BUTTON, "jump");
    for (int i = 0; i < RP_COUNT(spots) * WAYS; i++) {
        const float yaw = 2 * RP_PI * (float)(i % WAYS) / WAYS;
        rp_command command = rp_command_steer(rp_yaw_rotate(yaw, rp_vec(0, 0, 1)), yaw);
        command.held = (uint16_t)(1u << sprint);
        go_to(run, spots[i / WAYS]);
        drain(run, "health", 120);
        for (int tick = 0; tick < TICKS; tick++) {
            command.pressed = (uint16_t)(tick % 25 == 24 ? 1u << jump : 0);
            rp_run_tick(run, &command, (rp_orders){0});
            const rp_vec3 at = run_view(run, rp_run_player(run)).position;
            RP_EXPECT(at.y > -0.5f, "leap %d fell at %g %g", i, at.x, at.z);
        }
    }
    run_end(run);
}

RP_TEST(the_horde_has_hundreds_fighting_at_once) {
    rp_run *run = start("horde", true);
    static bool has_traded[RP_MAX_ACTORS]; // a blow, given or taken
    int most_engaged = 0, traders = 0;
    for (int tick = 0; tick < 15 * RP_TICK_RATE; tick++) {
        idle(run, 1);
        const rp_events events = rp_run_events(run);
        for (const rp_event *event = events.items; event < events.items + events.count; event++)
            if (event->kind == RP_EVENT_HIT)
                has_traded[event->actor.slot] = has_traded[event->other.slot] = true;
        const rp_views views = rp_run_views(run);
        int engaged = 0;
        for (int i = 0; i < views.count; i++)
            engaged += !views.items[i].dead && views.items[i].target.generation;
        if (engaged > most_engaged) most_engaged = engaged;
    }
    for (int i = 0; i < RP_MAX_ACTORS; i++) traders += has_traded[i];
    RP_EXPECT(most_engaged > 200 && traders > 150, "%d had a foe, and %d met one", most_engaged,
              traders);
    run_end(run);
}
