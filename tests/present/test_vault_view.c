// The vault from its player's eyes.
#include "files.h"
#include "render/gpu.h"
#include "show/show_parts.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static rp_window *window;
static rp_canvas *canvas;

static rp_show *begin(bool bot) {
    static const char *const stock = RP_BUILD_DIR "/stock";
    rp_error error = {0};
    RP_EXPECT(rp_files_start(NULL, NULL));
    const rp_setup setup = {RP_SOURCE_DIR "/games/vault", {&stock, 1}, .seed = 1, .bot = bot};
    rp_run *run = rp_run_create(&(rp_run_def){.setup = setup}, &error);
    window = run ? rp_window_open(&(rp_window_options){.headless = true}, &error) : NULL;
    canvas = window ? rp_canvas_create(&error) : NULL;
    rp_show *show = canvas ? rp_show_create(run, RP_QUALITY_FAST, NULL, &error) : NULL;
    RP_EXPECT(show && rp_show_pick_camera(show, "first_person", &error), "%s", error.message);
    return show;
}

static void end(rp_show *show) {
    rp_run *run = show->run;
    rp_show_free(show);
    RP_EXPECT(rp_run_close(run, NULL));
    rp_canvas_free(canvas);
    rp_window_close(window);
}

// With no command, the bot plays. Returns the most degrees by which the view was kicked.
static float play(rp_show *show, const rp_command *command, int ticks) {
    float most = 0;
    for (int i = 0; i < ticks; i++) {
        rp_run_tick(show->run, command, (rp_orders){0});
        rp_show_tick(show);
        rp_show_follow(show, 1, 1.0f / RP_TICK_RATE, !command);
        most = rp_max(most, rp_length(show->camera.kick) * show->camera.def.kick);
    }
    return most;
}

// To the right of the view, up it and into it.
static rp_vec3 hand_in_view(rp_show *show) {
    const rp_view *hero = rp_show_view(show, rp_run_player(show->run));
    const rp_matrix root = rp_show_pose(show, hero, 1);
    const int hand = rp_rig_find(rp_show_character(show, hero)->def.figure.rig, "grip_l");
    const rp_lens lens = rp_camera_lens(&show->camera);
    const rp_projection view = rp_lens_projection(&lens, 1);
    const rp_vec3 at =
        rp_sub(rp_matrix_point(&root, rp_matrix_column(&show->joints[hand], 3)), view.eye);
    return rp_vec(rp_dot(at, view.right), rp_dot(at, view.up), rp_dot(at, view.forward));
}

RP_TEST(the_crossbow_stays_in_the_picture_and_a_keg_shot_from_close_by_kicks_the_view) {
    rp_show *show = begin(false);
    rp_world_obey(rp_run_world(show->run), &(rp_order){RP_ORDER_PLACE, rp_run_player(show->run),
                                                       .vector = {2.4f, -1.2f, 24.4f}});
    rp_command command = {.pitch = rp_command_angle(25 * RP_DEGREES), .aims = true};
    play(show, &command, 30);
    const rp_vec3 hand = hand_in_view(show);
    RP_EXPECT(hand.z > 0.3f && hand.x < 0 && hand.y < 0 && -hand.y < hand.z);
    rp_camera_turn(&show->camera, 0.5f, -1);
    RP_EXPECT(play(show, &command, 1) < 1);
    RP_EXPECT_NEAR(rp_distance(hand_in_view(show), hand), 0, 0.03);
    command.pressed =
        (uint16_t)(1 << rp_rules_find(rp_run_game(show->run)->rules, RP_NAME_BUTTON, "special"));
    RP_EXPECT(play(show, &command, 20) > 4);
    end(show);
}

typedef struct cost {
    double triangles, draws, ms;
} cost;

// A budget of 1 has room for no occluder.
static void draw(rp_show *show, int budget, int height, cost *sum) {
    const int width = height * 16 / 9;
    const clock_t start = clock();
    show->culling.triangles = budget;
    RP_EXPECT(rp_canvas_begin(canvas, width, height, (rp_color){0}, NULL));
    rp_show_draw(show, canvas, &(rp_show_frame){1, .rect = {0, 0, (float)width, (float)height}});
    glFinish();
    sum->ms += 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    sum->triangles += show->stats.triangles;
    sum->draws += show->stats.draw_calls;
}

// RIPOSTE_THOROUGH follows the whole route, at the size that the fast preset draws.
RP_TEST(walls_hide_much_of_what_is_before_the_eyes) {
    const bool thorough = getenv("RIPOSTE_THOROUGH");
    rp_show *show = begin(true);
    cost with = {0}, without = {0}, unused = {0};
    int views = 0;
    for (; thorough ? rp_run_outcome(show->run) != RP_OUTCOME_WON && views < 400 : views < 1;
         views++) {
        play(show, NULL, thorough ? 240 : 1);
        if (thorough) draw(show, 1, 414, &unused); // the driver compiles what is new
        draw(show, 0, thorough ? 414 : 72, &with);
        draw(show, 1, thorough ? 414 : 72, &without);
    }
    if (thorough)
        printf(
            "means of %d views, with occlusion and without: %.0f and %.0f triangles, %.0f and %.0f "
            "draws, %.0f and %.0f ms of CPU\n",
            views, with.triangles / views, without.triangles / views, with.draws / views,
            without.draws / views, with.ms / views, without.ms / views);
    RP_EXPECT(with.draws < 0.75 * without.draws && with.triangles < without.triangles);
    end(show);
}
