// What a scene's nodes do once they are shown: occlude, ride on joints, and arrive.
#include "arena_lab.h"
#include "authored_occluders.h"
#include "render/sight.h"
#include "show/show_parts.h"
#include "studio.h"

#include <SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>

static studio *s;
static rp_run *run;
static rp_show *show;

static void end(void) {
    rp_show_free(show);
    rp_run_close(run, NULL);
    show = NULL;
    run = NULL;
}

static void begin(const char *scene, bool is_shown) {
    end();
    s = studio_begin(RP_QUALITY_FAST);
    run = lab_begin(scene, NULL);
    show = is_shown ? rp_show_create(run, RP_QUALITY_FAST, NULL, NULL) : NULL;
    RP_EXPECT(show || !is_shown);
}

// How many are taken. `notice` is a part of what is said of the first that is not, or NULL.
static int occluders_of(const char *nodes, const char *notice) {
    char scene[1024];
    snprintf(scene, sizeof scene, "'nodes': [%s]", nodes);
    begin(scene, false);
    rp_authored_occluders found = rp_stage_judge_occluders(rp_run_stage(run));
    const int count = found.placed.count;
    RP_EXPECT_EQ(rp_bundle_faults(found.bundle).count, notice != NULL);
    if (notice) RP_EXPECT_TEXT(rp_bundle_faults(found.bundle).items->message, notice);
    rp_authored_occluders_free(&found);
    return count;
}

#define IN_WALL "'occluder': [3.8, 3.8, 0.5]"
#define TWO_WALLS(second)                                                                          \
    "{'model': 'keep/wall.glb', 'position': [-2, 0, 0]},"                                          \
    "{'model': 'keep/" second ".glb', 'position': [2, 0, 0]}, {'occluder': [7.6, 3.6, 0.5]}"

RP_TEST(an_authored_box_is_taken_only_if_scenery_encloses_it) {
    RP_EXPECT_EQ(occluders_of("{'model': 'keep/wall_worn.glb', " IN_WALL "}", NULL), 1);
    RP_EXPECT_EQ(occluders_of("{'model': 'keep/wall.glb', 'occluder': [18, 9, 2]}",
                              "nodes[0]: occluder: [18, 9, 2] is left out"),
                 0);
    occluders_of("{'model': 'keep/wall_window.glb', " IN_WALL "}", "keep/wall_window.glb");
    occluders_of("{'model': 'keep/wall_broken.glb', " IN_WALL "}", "keep/wall_broken.glb");
    RP_EXPECT_EQ(occluders_of(TWO_WALLS("wall"), NULL), 1);
    occluders_of(TWO_WALLS("arch"), "nodes[2]: occluder");
    occluders_of("{" IN_WALL "}", "the scenery round it");
    end();
}

static void shoot(rp_vec3 eye, rp_vec3 target) {
    s->shot = (rp_shot){.lens = {.position = eye, .target = target, .fov = 40}, .studio = true};
    s->shot.culling.lod_error = -1;
    rp_show_draw_stage(show, 1);
    s->stats = rp_render(show->renderer, s->canvas, &s->shot);
    studio_read(s);
}

// A model that is only a square occluder, a metre across.
static void write_square(void) {
    static const char text[] =
        "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],"
        "\"nodes\":[{\"name\":\"square-occluder\",\"mesh\":0}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"mode\":5}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":4,\"type\":\"VEC3\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":48}],"
        "\"buffers\":[{\"byteLength\":48,\"uri\":\"data:application/octet-stream;base64,"
        "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAACAPwAAgD8AAAAA\"}]}";
    game_write("square.gltf", text);
}

RP_TEST(a_part_named_as_an_occluder_hides_from_inside_a_wall_and_is_neither_drawn_nor_solid) {
    begin("'nodes': []", true);
    write_square();
    for (int is_inside = 0; is_inside < 2; is_inside++) {
        char scene[512];
        snprintf(scene, sizeof scene,
                 "'nodes': [{'model': 'keep/wall.glb', 'ghost': true}, {'model': 'square.gltf',"
                 " 'position': [-1.8, 0.1, %d], 'scale': [3.6, 3.6, 1]}]",
                 is_inside ? 0 : 2);
        game_data("scenes/walled.json", scene);
        RP_EXPECT(rp_run_enter(run, "walled", NULL) && rp_show_load(show, NULL));
        RP_EXPECT(!rp_run_level(run));
        RP_EXPECT(show->occluders.placed.count == is_inside, "%s", show->fault.message);
        RP_EXPECT_EQ(strstr(show->fault.message, "square-occluder") != NULL, !is_inside);
    }
    shoot(rp_vec(0, 2, 6), rp_vec(0, 2, 0));
    const float nearness = rp_occlusion_nearness(rp_renderer_occlusion(show->renderer), 256, 128);
    RP_EXPECT(1 / nearness > 5 && 1 / nearness < 6.05f, "%g", 1 / nearness);
    end();
}

#define SPARK "'billboard': {'size': [0.3, 0.3], 'color': [0, 9, 0], 'glows': true}"

// Pixels from the middle of what is bright green to where the lens shows a point.
static float spark_miss(const rp_lens *lens, rp_vec3 point) {
    rp_vec3 sum = {0};
    for (int y = 0; y < STUDIO_SIZE; y++)
        for (int x = 0; x < STUDIO_SIZE; x++)
            if (s->pixels[y][x][1] > 90 && s->pixels[y][x][1] > s->pixels[y][x][2] + 40)
                sum = rp_add(sum, rp_vec((float)x + 0.5f, (float)y + 0.5f, 1));
    rp_vec3 at = {0, 0, 1};
    RP_EXPECT(sum.z > 0 && rp_lens_project(lens, rp_canvas_rect(s->canvas), point, &at.x, &at.y));
    return rp_distance(rp_scale(sum, 1 / sum.z), at);
}

RP_TEST(a_node_follows_the_joint_of_a_model_that_plays_a_clip) {
    begin("'nodes': [{'model': 'characters/knight.glb', 'clip': 'sword_heavy', 'ghost': true,"
          "  'children': [{'joint': 'grip_r', 'position': [0, 0.8, 0], " SPARK "}]}]",
          true);
    const rp_model *knight = rp_run_stage(run)->placements.items->node->model;
    rp_vec3 tips[2];
    for (int i = 0; i < 2; i++) {
        show->seconds = 0.4f * (float)i;
        rp_model_play(knight, rp_model_find_clip(knight, "sword_heavy"), 24 * (float)i, show->pose,
                      show->joints);
        tips[i] =
            rp_matrix_point(&show->joints[rp_rig_find(knight->rig, "grip_r")], rp_vec(0, 0.8f, 0));
        shoot(rp_add(tips[i], rp_vec(-4, 2, 3)), rp_lerp(tips[i], rp_vec(0, 1.4f, 0), 0.5f));
        RP_EXPECT(spark_miss(&s->shot.lens, tips[i]) < 1.5f);
    }
    RP_EXPECT(rp_distance(tips[0], tips[1]) > 0.7f);
    end();
}

RP_TEST(a_node_rides_on_the_joint_of_a_fighter) {
    begin("'spawns': [{'id': 'guard', 'character': 'knight'}],"
          "'nodes': [{'carrier': 'guard', 'joint': 'head', 'position': [0, 0.6, 0], " SPARK "}]",
          true);
    for (int i = 0; i < 40; i++) {
        rp_run_tick(run, &(rp_command){.stick_x = 127}, (rp_orders){0});
        rp_show_tick(show);
    }
    const rp_view *guard = rp_run_views(run).items;
    RP_EXPECT(rp_length(guard->position) > 1);
    s->shot = (rp_shot){.lens = {.position = rp_add(guard->position, rp_vec(0, 2, 5)),
                                 .target = rp_add(guard->position, rp_vec(0, 2, 0))},
                        .studio = true};
    show->camera.eye = s->shot.lens.position;
    rp_show_draw_actor(show, guard, &(rp_show_frame){.fraction = 1});
    rp_render(show->renderer, s->canvas, &s->shot);
    studio_read(s);
    const rp_matrix root = rp_show_pose(show, guard, 1);
    const int head = rp_rig_find(rp_show_character(show, guard)->model->rig, "head");
    const rp_matrix joint = rp_matrix_mul(&root, &show->joints[head]);
    RP_EXPECT(spark_miss(&s->shot.lens, rp_matrix_point(&joint, rp_vec(0, 0.6f, 0))) < 1.5f);
    end();
}

RP_TEST(a_scene_is_on_the_graphics_card_before_it_is_entered_and_may_be_called_off) {
    begin("'nodes': []", true);
    game_data("scenes/next.json",
              "'nodes': [{'model': 'keep/crate.glb'}, {'model': 'keep/wall.glb', " IN_WALL "}]");
    for (int is_called_off = 1; is_called_off >= 0; is_called_off--) {
        rp_run_travel(run, &(rp_exit){.scene = "next"});
        while (!show->arrival && rp_run_is_travelling(run)) SDL_Delay(!rp_run_poll(run, 0));
        if (is_called_off) rp_run_restart(run);
        RP_EXPECT_EQ(!show->arrival, is_called_off);
    }
    while (rp_run_is_travelling(run) && !rp_run_poll(run, 0)) SDL_Delay(1);
    const rp_model *crate = rp_run_stage(run)->placements.items->node->model;
    rp_show_take_arrival(show);
    const rp_visual *ready = rp_show_visual(show, crate);
    RP_EXPECT(ready && show->occluders.placed.count == 1);
    RP_EXPECT(rp_show_load(show, NULL) && rp_show_visual(show, crate) == ready);
    RP_EXPECT(rp_renderer_octree(show->renderer) == rp_run_stage(run)->octree);
    shoot(rp_vec(0, 2, 6), rp_vec(0, 2, 0));
    RP_EXPECT(s->stats.triangles > 0);
    end();
}
