// Where a climber's hands and feet are drawn.
#include "arena_lab.h"
#include "files.h"
#include "sitter.h"

#include <stdio.h>

static sitter climber_among(float scale, const char *nodes) {
    static const char *const stock = RP_BUILD_DIR "/stock";
    RP_EXPECT(rp_files_start(NULL, NULL));
    const char *folder = game_begin();
    char keys[1024];
    game_data("game.json", "'scene': 'duel', 'include': ['templates/traversal.json']");
    game_data("moves/basic.json", "'moves': {}");
    snprintf(keys, sizeof keys,
             "'characters': {'pawn': {'extends': 'climber', 'model': 'characters/knight.glb',"
             "  'scale': %g, 'clips': {'*': 'sword_*'},"
             "  'regions': {'guard_arms': {'joints': {'chest': 1}}},"
             "  'look': {'ik': {'legs': {'ankles': ['foot_l', 'foot_r']},"
             "    'hands': {'hand_l': {'palm': 'grip_l'}, 'hand_r': {'palm': 'grip_r'}}}}}}",
             scale);
    game_data("characters/pawn.json", keys);
    snprintf(keys, sizeof keys,
             "'spawns': [{'character': 'pawn', 'position': [0, 0, 0.2]}],"
             "'nodes': [{'position': [0, -1, 0], 'size': [20, 1, 20]}, %s]",
             nodes);
    game_data("scenes/duel.json", keys);
    rp_error error = {0};
    rp_run *run = rp_run_create(&(rp_run_def){.setup = {folder, .assets = {&stock, 1}}}, &error);
    RP_EXPECT(run, "%s", error.message);
    return sitter_of(run);
}

// Metres from a rung, of the nearer of a pair of hands or feet.
static float off_the_rungs(const sitter *s, int which, bool feet, float rungs) {
    const char *names[2][2] = {{"grip_l", "grip_r"}, {"toe_l", "toe_r"}};
    float least = 1;
    for (int side = 0; side < 2; side++) {
        const rp_vec3 at = sitter_place(s, which, names[feet][side]);
        const float y = at.y - (feet ? 0.05f : 0);
        least = rp_min(least, rp_length(rp_vec(0, y - rungs * (float)rp_floor(y / rungs + 0.5f),
                                               at.z - 0.9f)));
    }
    return least;
}

// Plays a tick, in which what IK adds to each limb must not jump.
static void play_smoothly(sitter *s, rp_command command) {
    const char *limbs[] = {"grip_l", "grip_r", "toe_l", "toe_r"};
    rp_vec3 added[2][RP_COUNT(limbs)];
    for (int after = 0; after < 2; after++) {
        sitter_play(s, command, after);
        for (int i = 0; i < RP_COUNT(limbs); i++)
            added[after][i] =
                rp_sub(sitter_place(s, BENT, limbs[i]), sitter_place(s, PLAIN, limbs[i]));
    }
    for (int i = 0; i < RP_COUNT(limbs); i++) RP_EXPECT_CLOSE(added[1][i], added[0][i], 0.15);
}

typedef struct ladder {
    float scale, height, spacing, rungs;
} ladder;

// Goes up, over the top, and down again. Gives the share of the time in which no hand or no foot is
// on a rung.
static void climb_ladder(ladder l, float adrift[2]) {
    char nodes[400];
    snprintf(nodes, sizeof nodes,
             "{'position': [0, 0, 6], 'size': [4, "
             "%g, 10]},"
             "{'position': [0, 0, 0.9], 'anchor': {'kind': 'ladder', 'span': [0, %g, 0], "
             "'spacing': %g, 'rungs': %g}}",
             l.height, l.height, l.spacing, l.rungs);
    sitter s = climber_among(l.scale, nodes);
    const uint16_t use = (uint16_t)(1 << lab_name(s.run, RP_NAME_BUTTON, "use"));
    float ticks = 0;
    for (int way = 1; way >= -1; way -= 2) {
        sitter_play(&s, (rp_command){.pressed = use}, 1);
        sitter_play(&s, idle, 10);
        RP_EXPECT(s.view.anchor.held);
        for (int tick = 0; tick < 900 && s.view.anchor.held; tick++) {
            play_smoothly(&s, rp_command_steer(rp_vec(0, 0, (float)way), 0));
            if (s.view.position.y < 0.3f || s.view.position.y > l.height - 1.9f * s.view.scale)
                continue;
            ticks++;
            for (int which = 0; which < 2; which++)
                adrift[which] += (float)(rp_max(off_the_rungs(&s, which, false, l.rungs),
                                                off_the_rungs(&s, which, true, l.rungs)) > 0.035f);
        }
        sitter_play(&s, idle, 10);
        RP_EXPECT_NEAR(s.view.position.y, way > 0 ? l.height : 0, 0.01);
    }
    for (int which = 0; which < 2; which++) adrift[which] /= ticks;
    sitter_leave(&s);
}

RP_TEST(hands_and_feet_find_the_rungs_whatever_the_ladder_and_the_climbers_size) {
    const ladder ladders[] = {{1, 4.25f, 0.6f, 0.3f}, {1, 5, 0.5f, 0.25f},
                              {1, 5.3f, 0.7f, 0.35f}, {1, 5, 0.6f, 0.2f},
                              {0.8f, 4, 0.6f, 0.3f},  {0.8f, 4.45f, 0.6f, 0.3f},
                              {1.35f, 5, 0.6f, 0.3f}, {1.35f, 5.3f, 0.6f, 0.3f}};
    for (int i = 0; i < RP_COUNT(ladders); i++) {
        float adrift[2] = {0};
        climb_ladder(ladders[i], adrift);
        RP_EXPECT(adrift[PLAIN] > 0.15f && adrift[BENT] < 0.03f, "ladder %d: %g, from %g", i,
                  adrift[BENT], adrift[PLAIN]);
    }
}

RP_TEST(a_climber_of_any_size_hangs_by_its_hands_and_pulls_up) {
    const float scales[] = {0.8f, 1, 1.35f};
    const float heights[] = {2.4f, 2.9f, 3.5f};
    for (int i = 0; i < RP_COUNT(scales); i++) {
        char nodes[160];
        snprintf(nodes, sizeof nodes,
                 "{'position': [0, 0, 5.8], 'size': "
                 "[4, %g, 10]}",
                 heights[i]);
        sitter s = climber_among(scales[i], nodes);
        const uint16_t jump = (uint16_t)(1 << lab_name(s.run, RP_NAME_BUTTON, "jump"));
        sitter_play(&s, (rp_command){.pressed = jump, .held = jump}, 1);
        sitter_play(&s, (rp_command){.held = jump}, 70);
        RP_EXPECT_CLOSE(sitter_place(&s, BENT, "grip_l"),
                        rp_vec(0.25f * s.view.scale, heights[i] + 0.02f, 0.8f), 0.04);
        sitter_play(&s, rp_command_steer(rp_vec(0, 0, 1), 0), 70);
        RP_EXPECT_NEAR(s.view.position.y, heights[i], 0.01);
        sitter_leave(&s);
    }
}
