// What scenario files cannot see: the layers of a pose, the ids of events, and a change of rules.
#include "sample_run.h"

#include <string.h>

typedef struct pair {
    rp_run *run;
    const rp_rules *rules;
    rp_world *world;
    rp_actor_command hands[2]; // the hero's, then the foe's
} pair;

static pair pair_begin(const char *hero, const char *foe, float distance) {
    pair p = {.run = run_start_stocked(PROVING_GROUND, NULL)};
    p.rules = rp_run_game(p.run)->rules;
    p.world = rp_world_create(&(rp_world_def){.rules = p.rules}, NULL, NULL);
    for (int i = 0; i < 2; i++)
        p.hands[i].actor = rp_actor_create(
            p.world, &(rp_actor_def){rp_rules_find(p.rules, RP_NAME_CHARACTER, i ? foe : hero),
                                     {0, 0, distance * (float)i},
                                     180 * (float)i,
                                     i,
                                     i == 0});
    return p;
}

static void pair_end(pair *p) {
    rp_free(p->world);
    run_end(p->run);
}

static void press(pair *p, int who, const char *button) {
    p->hands[who].command.pressed |=
        (uint16_t)(1 << rp_rules_find(p->rules, RP_NAME_BUTTON, button));
}

static rp_view tick(pair *p, int ticks) {
    for (int i = 0; i < ticks; i++) {
        rp_world_tick(p->world, &(rp_input){.commands = {p->hands, 2}});
        p->hands[0].command.pressed = p->hands[1].command.pressed = 0;
    }
    rp_view view;
    RP_EXPECT(rp_actor_view(p->world, p->hands[0].actor, &view));
    return view;
}

// How much of the hero's pose comes from clips with this in their names.
static float share_of(const pair *p, const rp_view *view, float fraction, const char *part) {
    rp_layer layers[RP_MAX_VIEW_LAYERS];
    float share = 0;
    for (int i = 0, count = rp_view_layers(p->rules, view, fraction, layers); i < count; i++)
        share = rp_mix(share, strstr(rp_clip_name(layers[i].clip), part) ? 1 : 0, layers[i].weight);
    return share;
}

RP_TEST(a_reversed_strafe_never_shows_a_walk_or_the_idle) {
    pair p = pair_begin("fighter", "fighter", 15);
    press(&p, 0, "lock");
    p.hands[0].command.stick_x = 127;
    rp_view view = tick(&p, 50);
    RP_EXPECT(share_of(&p, &view, 1, "run_l") > 0.5f);
    p.hands[0].command.stick_x = -127;
    for (int i = 0; i < 40; i++) {
        view = tick(&p, 1);
        for (int half = 1; half <= 2; half++)
            RP_EXPECT_EQ(share_of(&p, &view, 0.5f * (float)half, "walk") +
                             share_of(&p, &view, 0.5f * (float)half, "idle"),
                         0);
    }
    RP_EXPECT(share_of(&p, &view, 1, "run_r") > 0.5f);
    pair_end(&p);
}

RP_TEST(the_gait_follows_the_real_speed_with_the_feet_in_phase) {
    static const struct {
        int stick;
        uint16_t held;
        const char *clip;
    } paces[] = {{0, 0, "idle"}, {50, 0, "walk_f"}, {127, 0, "run_f"}, {127, 1 << 4, "sprint"}};
    pair p = pair_begin("fighter", "fighter", 100);
    for (int i = 0; i < RP_COUNT(paces); i++) {
        p.hands[0].command = (rp_command){.stick_x = (int8_t)paces[i].stick, .held = paces[i].held};
        rp_view view;
        for (int t = 0; t < 60; t++) {
            view = tick(&p, 1);
            rp_layer layers[RP_MAX_VIEW_LAYERS];
            for (int l = 0, count = rp_view_layers(p.rules, &view, 1, layers); l < count; l++)
                if (!strstr(rp_clip_name(layers[l].clip), "idle"))
                    RP_EXPECT_NEAR(layers[l].time / rp_clip_ticks(layers[l].clip),
                                   view.motion.stride.phase, 1e-4);
        }
        RP_EXPECT(share_of(&p, &view, 1, paces[i].clip) > 0.75f, "of %s", paces[i].clip);
    }
    pair_end(&p);
}

RP_TEST(pushing_at_a_wall_is_no_run) {
    pair p = pair_begin("fighter", "fighter", 100);
    rp_shelf shelf = {0};
    rp_stage *stage = rp_stage_load(&shelf, rp_run_game(p.run), "wall", NULL);
    rp_world *walled =
        rp_world_create(&(rp_world_def){.rules = p.rules, .level = stage->level}, NULL, NULL);
    rp_world_adopt(walled, p.world);
    rp_free(p.world);
    p.world = walled;
    p.hands[0].command.stick_z = 127;
    const rp_view view = tick(&p, 60);
    RP_EXPECT(share_of(&p, &view, 1, "idle") > 0.95f);
    pair_end(&p);
    rp_stage_free(stage);
}

RP_TEST(a_link_sets_its_own_blend_time) {
    pair p = pair_begin("duellist", "fighter", 15);
    rp_world_obey(p.world, &(rp_order){RP_ORDER_MOVE, p.hands[0].actor,
                                       .index = rp_rules_find(p.rules, RP_NAME_MOVE, "lunge")});
    tick(&p, 11);
    press(&p, 0, "sprint");
    const rp_motion motion = tick(&p, 5).motion;
    RP_EXPECT_NEAR(motion.fades[0][motion.fade_counts[0] - 1].share, 0.5, 1e-5);
    pair_end(&p);
}

RP_TEST(a_weapon_brings_its_own_idle_at_once) {
    pair p = pair_begin("armourer", "fighter", 15);
    press(&p, 0, "swap");
    const rp_view view = tick(&p, 10);
    RP_EXPECT_EQ(share_of(&p, &view, 1, "katana_idle"), 1);
    pair_end(&p);
}

static rp_event event_of(const pair *p, rp_event_kind kind) {
    const rp_events events = rp_world_events(p->world);
    int i = 0;
    while (i < events.count && events.items[i].kind != kind) i++;
    RP_EXPECT(i < events.count);
    return events.items[i];
}

RP_TEST(a_hit_keeps_its_id_through_a_rollback_unless_it_becomes_a_parry) {
    pair p = pair_begin("brawler", "brawler", 1.5f);
    char snapshot[4096];
    const size_t size = rp_world_save(p.world, snapshot, sizeof snapshot);
    rp_event hits[3];
    for (int run = 0; run < 3; run++) {
        RP_EXPECT(rp_world_restore(p.world, snapshot, size, NULL));
        tick(&p, run == 1 ? 2 : 0);
        press(&p, 0, "light");
        if (run == 2) press(&p, 1, "special");
        tick(&p, 11);
        hits[run] = event_of(&p, RP_EVENT_HIT);
    }
    RP_EXPECT(hits[0].id == hits[1].id && hits[0].id != hits[2].id);
    RP_EXPECT_EQ(hits[0].damage, 10); // though health is not its first stat
    pair_end(&p);
}

// Reloading on every tick is the worst that a designer can do.
static void expect_reloads_change_nothing(const char *hero, const char *foe, const char *first,
                                          const char *second) {
    pair steady = pair_begin(hero, foe, 1.5f), reloaded = steady;
    rp_world *spare = rp_world_create(&(rp_world_def){.rules = steady.rules}, NULL, NULL);
    reloaded.world = rp_world_create(&(rp_world_def){.rules = steady.rules}, NULL, NULL);
    rp_world_adopt(reloaded.world, steady.world);
    for (int t = 0; t < 90; t++) {
        pair *both[] = {&steady, &reloaded};
        for (int i = 0; i < 2; i++) {
            if (t == 0 || t == 11) press(both[i], 0, t ? second : first);
            tick(both[i], 1);
        }
        RP_EXPECT(rp_world_events(reloaded.world).count == rp_world_events(steady.world).count,
                  "on tick %d after %s", t, first);
        static const char *const facts[] = {"time",       "health", "stamina", "position.z",
                                            "position.y", "paired", "hit_stop"};
        for (int i = 0; i < 2 * RP_COUNT(facts); i++) {
            float values[2];
            for (int w = 0; w < 2; w++)
                RP_EXPECT(rp_actor_evaluate(both[w]->world, steady.hands[i % 2].actor,
                                            (rp_actor_id){0}, facts[i / 2], &values[w], NULL));
            RP_EXPECT(rp_abs(values[0] - values[1]) < 0.01f, "of %s on tick %d after %s: %g, %g",
                      facts[i / 2], t, first, values[0], values[1]);
        }
        rp_world_adopt(spare, reloaded.world);
        rp_world *const old = reloaded.world;
        reloaded.world = spare;
        spare = old;
    }
    rp_free(spare);
    rp_free(reloaded.world);
    pair_end(&steady);
}

RP_TEST(a_reload_in_mid_move_repeats_nothing_and_loses_nothing) {
    expect_reloads_change_nothing("boxer", "fighter", "light", "light");         // a held press
    expect_reloads_change_nothing("brawler", "brawler", "use", "lock");          // pushback
    expect_reloads_change_nothing("brawler", "brawler", "swap", "lock");         // a launch
    expect_reloads_change_nothing("duellist", "fighter", "target_right", "use"); // a transition
    expect_reloads_change_nothing("wrestler", "fighter", "use", "lock");         // a pair
    expect_reloads_change_nothing("alchemist", "alchemist", "special", "lock");  // poison
    expect_reloads_change_nothing("archer", "fighter", "light", "lock");
}

RP_TEST(a_move_that_is_cut_short_by_an_edit_ends_and_one_that_is_gone_starts_afresh) {
    const char *folder = game_begin();
    game_data("characters/pawn.json", "'characters': {'pawn': {'body': {'radius': 0.4}, 'links': "
                                      "[{'on': 'light', 'go': 'swing'}]}}");
    static const char *const edits[] = {"'moves': {'swing': {'phases': [{'ticks': 5}]}}",
                                        "'characters': {'pawn': {'body': {'radius': 0.4}}}"};
    game_data("moves/swing.json", "'moves': {'swing': {'phases': [{'ticks': 20}, {'ticks': 80}]}}");
    rp_run *run = run_start((rp_run_def){.setup.game = folder});
    double now = 0;
    for (int i = 0; i < 2; i++) {
        for (int t = 0; t < (i ? 2 : 50); t++)
            rp_run_tick(run, &(rp_command){.pressed = t == 0}, (rp_orders){0});
        RP_EXPECT(run_view(run, rp_run_player(run)).move ==
                  rp_rules_find(rp_run_game(run)->rules, RP_NAME_MOVE, "swing"));
        game_data(i ? "characters/pawn.json" : "moves/swing.json", edits[i]);
        if (i) game_data("moves/swing.json", "'moves': {}");
        RP_EXPECT(rp_run_poll(run, now += 0.5), "%s", rp_run_fault(run));
        rp_run_tick(run, NULL, (rp_orders){0});
        RP_EXPECT(run_view(run, rp_run_player(run)).move ==
                  rp_rules_find(rp_run_game(run)->rules, RP_NAME_MOVE, "ready"));
    }
    run_end(run);
}
