// What the renderer leaves out, among the stock keep's pieces.
#include "files.h"
#include "occluders.h"
#include "render/sight.h"
#include "show/show_parts.h"
#include "sparring.h"
#include "studio.h"

#include <string.h>

typedef struct piece {
    rp_model *model;
    rp_visual *visual;
} piece;

static piece load_piece(studio *s, const char *path) {
    rp_error error = {0};
    RP_EXPECT(rp_files_start(NULL, NULL) && rp_files_add(RP_BUILD_DIR "/stock", NULL));
    piece p = {rp_model_load(path, &error), NULL};
    RP_EXPECT(p.model, "%s", error.message);
    p.visual = rp_visual_create(s->renderer, p.model, path, NULL);
    return p;
}

static void free_piece(studio *s, piece p) {
    rp_visual_free(s->renderer, p.visual);
    rp_model_free(p.model);
}

static void keep(studio *s, const rp_visual *visual, rp_matrix matrix) {
    rp_keep_model(s->renderer, &(rp_model_draw){.visual = visual, .matrix = matrix});
}

static rp_vec3 random_spot(uint64_t *luck, float reach, float height) {
    const float x = rp_random(luck), y = rp_random(luck), z = rp_random(luck);
    return rp_vec(reach * (2 * x - 1), height * y, reach * (2 * z - 1));
}

RP_TEST(culling_on_and_off_give_the_same_picture_from_100_random_views) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    const piece pieces[] = {load_piece(s, "keep/tower.glb"), load_piece(s, "keep/crate.glb"),
                            load_piece(s, "keep/barrel.glb"), load_piece(s, "keep/wall_window.glb"),
                            load_piece(s, "keep/arch.glb")};
    uint64_t luck = 7;
    for (int i = 0; i < 150; i++) {
        const rp_vec3 at = random_spot(&luck, 14, 1), turn = random_spot(&luck, 0.3f, 6);
        const rp_vec3 scale = {i % 7 ? 1 : -1, 1, i % 5 ? 1 : 2};
        const int kind = i < 5 ? 0 : i < 17 ? 3 + i % 2 : 1 + (i % 8 == 0);
        keep(s, pieces[kind].visual,
             rp_matrix_from_transform((rp_transform){at, rp_quat_euler(turn), scale}));
    }
    s->shot = (rp_shot){.atmosphere = rp_dusk, .shadow_reach = 8, .studio = true};
    int by_view = 0, by_both = 0;
    for (int view = 0; view < 100; view++) {
        static uint8_t whole[sizeof s->pixels];
        s->shot.lens = (rp_lens){.position = random_spot(&luck, 16, 4), .fov = 70};
        s->shot.lens.target = random_spot(&luck, 4, 2);
        s->shot.culling = (rp_culling){.off = true};
        studio_shoot(s);
        RP_EXPECT_EQ(s->stats.culled_parts, 0);
        memcpy(whole, s->pixels, sizeof whole);
        s->shot.culling = (rp_culling){0};
        studio_shoot(s);
        RP_EXPECT(!memcmp(whole, s->pixels, sizeof whole), "view %d", view);
        if (view >= 10) continue;
        by_both += s->stats.culled_parts;
        s->shot.culling.triangles = 1;
        studio_shoot(s);
        by_view += s->stats.culled_parts;
    }
    RP_EXPECT(by_view > 100 && by_both > by_view + 100, "%d, then %d", by_view, by_both);
    for (int i = 0; i < RP_COUNT(pieces); i++) free_piece(s, pieces[i]);
}

// Four strips round a square hole, which is open to whatever lies behind its middle.
static void make_frame(rp_mesh *mesh) {
    static rp_vertex vertices[8];
    static uint32_t indices[4][6];
    static const float corners[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (uint32_t i = 0; i < 8; i++) {
        const float size = i < 4 ? 1 : 0.25f;
        const uint32_t own = i % 4, next = (i + 1) % 4;
        vertices[i] = (rp_vertex){.position = {size * corners[own][0], size * corners[own][1], 0}};
        memcpy(indices[own], (uint32_t[]){own, next, next + 4, own, next + 4, own + 4},
               sizeof *indices);
    }
    *mesh = (rp_mesh){vertices, 8, indices[0], 8, .bounds = mesh->bounds};
}

static bool is_hidden_by_frame(rp_vec3 at, float eye_z, int budget) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    make_frame(&s->cards[0].mesh);
    for (int i = 0; i < 2; i++)
        s->cards[i].visual = rp_visual_create(s->renderer, &s->cards[i].model, "card.glb", NULL);
    keep(s, s->cards[0].visual, placed(0, 0, 0, 2));
    keep(s, s->cards[1].visual, placed(at.x, at.y, at.z, 0.2f));
    s->shot.lens = (rp_lens){.position = {0, 0, eye_z}};
    s->shot.culling.triangles = budget;
    studio_shoot(s);
    return s->stats.culled_parts == 1;
}

RP_TEST(an_open_mesh_hides_with_its_own_triangles_but_not_through_its_hole_or_its_back) {
    const rp_vec3 behind_a_seam = {1.5f, 1.5f, -1};
    RP_EXPECT(is_hidden_by_frame(behind_a_seam, 8, 0));
    RP_EXPECT(!is_hidden_by_frame(behind_a_seam, 8, 7), "past the budget");
    RP_EXPECT(!is_hidden_by_frame(rp_vec(0.6f, 0, -1), 8, 0));
    RP_EXPECT(!is_hidden_by_frame(rp_vec(1.5f, 1.5f, 1), -8, 0));
}

RP_TEST(scenery_behind_the_lens_still_casts_its_shadow) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    s->cards[0].visual = rp_visual_create(s->renderer, &s->cards[0].model, "card.glb", NULL);
    keep(s, s->cards[0].visual, placed(0, 0, 0, 2));
    keep(s, s->cards[0].visual, placed(1, 0, 11, 1));
    studio_shoot(s);
    RP_EXPECT_EQ(s->stats.culled_parts, 1);
    RP_EXPECT(studio_grey(s, 1, 0) < 0.8f * studio_grey(s, -1, 0));
}

RP_TEST(a_mesh_with_a_hole_gets_no_occluder) {
    rp_vec3 corners[8];
    const rp_box box = {.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, .half = {2, 1, 3}};
    const rp_mesh_def def = rp_box_mesh(&box, corners);
    rp_vertex vertices[8];
    uint32_t indices[36];
    memcpy(indices, def.indices, sizeof indices);
    for (int i = 0; i < 8; i++) vertices[i] = (rp_vertex){.position = corners[i]};
    for (uint32_t *t = indices; t < indices + 36; t += 3) { // each to face outward
        if (rp_dot(corners[t[0]], rp_cross(corners[t[1]], corners[t[2]])) < 0)
            memcpy(t, (uint32_t[]){t[1], t[0]}, sizeof(uint32_t[2]));
    }
    rp_mesh mesh = {vertices, 8, indices, 12, .bounds = {{-2, -1, -3}, {2, 1, 3}}};
    rp_occluder found[RP_MESH_OCCLUDERS];
    RP_EXPECT_EQ(rp_mesh_find_occluders(&mesh, found), 1);
    RP_EXPECT_CLOSE(found[0].box.max, box.half, 0.01);
    RP_EXPECT(found[0].box.max.z <= 3 && !found[0].open_below);
    mesh.triangle_count--;
    RP_EXPECT_EQ(rp_mesh_find_occluders(&mesh, found), 0);
}

RP_TEST(a_far_fighter_has_fewer_triangles_and_looks_the_same) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    const piece knight = load_piece(s, "characters/knight.glb");
    int triangles[2];
    float light[2] = {0};
    for (int coarse = 0; coarse < 2; coarse++) {
        s->shot.culling = (rp_culling){.off = true, .lod_error = coarse ? 0 : -1};
        rp_draw_model(s->renderer, &(rp_model_draw){.visual = knight.visual,
                                                    .matrix = rp_matrix_identity,
                                                    .no_shadow = true});
        studio_shoot(s);
        triangles[coarse] = s->stats.triangles;
        for (int y = 0; y < STUDIO_SIZE; y++)
            for (int x = 0; x < STUDIO_SIZE; x++) light[coarse] += (float)s->pixels[y][x][1];
    }
    RP_EXPECT(2 * triangles[1] < triangles[0], "%d of %d", triangles[1], triangles[0]);
    RP_EXPECT(light[0] > 0);
    RP_EXPECT_NEAR(light[1] / light[0], 1, 0.2);
    free_piece(s, knight);
}

// How many poses the player shows in the first 12 ticks of a cut, seen from so far.
static int poses_seen_from(float metres) {
    rp_run *run = sparring_begin(NULL, 5);
    rp_show *show = rp_show_create(run, RP_QUALITY_FAST, NULL, NULL);
    RP_EXPECT(show);
    show->camera.eye = rp_vec(metres, 0, 0);
    const int hand =
        rp_rig_find(rp_show_character(show, rp_run_views(run).items)->model->rig, "grip_r");
    int poses = 0;
    rp_vec3 last = {0};
    for (int tick = 0; tick < 12; tick++) {
        rp_run_tick(run, &(rp_command){.pressed = tick == 0, .held = tick == 0}, (rp_orders){0});
        rp_show_tick(show);
        rp_show_pose(show, rp_run_views(run).items, 1);
        const rp_vec3 now = rp_matrix_column(&show->joints[hand], 3);
        poses += rp_distance(now, last) > 0;
        last = now;
    }
    rp_show_free(show);
    rp_run_close(run, NULL);
    return poses;
}

RP_TEST(a_far_fighter_is_posed_less_often) {
    studio_begin(RP_QUALITY_FAST);
    RP_EXPECT_EQ(poses_seen_from(10), 12);
    RP_EXPECT_EQ(poses_seen_from(200), 3);
}

// Returns the share of its triangles that are left.
static float sift_crowd(bool casts_shadows) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    if (!rp_driver_is_software()) skip();
    const piece knight = load_piece(s, "characters/knight.glb");
    static uint8_t whole[sizeof s->pixels];
    int triangles[2];
    s->shot.lens = (rp_lens){.position = {0, 1.5f, 12}, .target = {0, 1, 0}};
    s->shot.atmosphere.to_sun = rp_vec(1, 1, 0.3f);
    s->shot.shadow_reach = 12;
    for (int is_culled = 0; is_culled < 2; is_culled++) {
        uint64_t luck = 5;
        for (int i = 0; i < 30; i++) {
            const rp_vec3 at = random_spot(&luck, 11, 0);
            rp_draw_model(s->renderer, &(rp_model_draw){.visual = knight.visual,
                                                        .matrix = placed(at.x / 4, 0, at.z, 1),
                                                        .no_shadow = !casts_shadows});
        }
        studio_draw_floor(s, &s->cards[0], 0, 12);
        s->shot.culling.off = !is_culled;
        studio_shoot(s);
        triangles[is_culled] = s->stats.triangles;
        if (!is_culled) memcpy(whole, s->pixels, sizeof whole);
    }
    RP_EXPECT(studio_mean(s) > 5 && !memcmp(whole, s->pixels, sizeof whole));
    free_piece(s, knight);
    return (float)triangles[1] / (float)triangles[0];
}

RP_TEST(a_crowd_is_sifted_to_few_triangles_for_the_same_picture) {
    RP_EXPECT(sift_crowd(false) < 1.0f / 8);
    RP_EXPECT(sift_crowd(true) < 1.0f / 3);
}

RP_TEST(a_shader_that_discards_hides_nothing_from_the_sieve) {
    static char source[] = "void surface(inout Surface s) { if (s.alpha > 0.0) discard; }";
    studio *s = studio_begin(RP_QUALITY_FAST);
    const piece solid = load_piece(s, "characters/knight.glb");
    piece ghost = load_piece(s, "characters/knight.glb");
    for (int i = 0; i < ghost.model->material_count; i++)
        ((rp_material *)ghost.model->materials)[i].shader =
            (rp_image){"ghost.glsl", source, sizeof source - 1, NULL};
    rp_visual_free(s->renderer, ghost.visual);
    ghost.visual = rp_visual_create(s->renderer, ghost.model, "ghost.glb", NULL);
    static uint8_t alone[sizeof s->pixels];
    for (int count = 1; count <= 2; count++) {
        for (int i = 0; i < count; i++)
            rp_draw_model(s->renderer, &(rp_model_draw){.visual = (i ? ghost : solid).visual,
                                                        .matrix = placed(0, -1, (float)(2 * i), 1),
                                                        .no_shadow = true});
        studio_shoot(s);
        if (count == 1) memcpy(alone, s->pixels, sizeof alone);
    }
    RP_EXPECT(studio_mean(s) > 1 && !memcmp(alone, s->pixels, sizeof alone));
    free_piece(s, ghost);
    free_piece(s, solid);
}

RP_TEST(what_moves_out_of_sight_is_drawn_only_if_its_shadow_may_fall_in_sight) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    s->shot.lens = (rp_lens){.position = {0, 9, 0.1f}, .ortho_height = 4};
    s->shot.shadow_reach = 9;
    s->shot.atmosphere.to_sun = rp_vec(1, 1, 0);
    int triangles[2];
    for (int i = 0; i < 3; i++) {
        studio_draw_floor(s, &s->cards[0], 0, 3);
        const rp_transform over = {
            {i < 2 ? -5 : 4, 3, 0}, rp_quat_euler(rp_vec(RP_PI / 2, 0, 0)), {0.5f, 0.5f, 0.5f}};
        studio_draw(s, &s->cards[1], (rp_model_draw){.matrix = rp_matrix_from_transform(over)});
        studio_shoot(s);
        triangles[i == 2] = s->stats.triangles;
    }
    RP_EXPECT_EQ(triangles[1], triangles[0] + 2);
    RP_EXPECT(studio_grey(s, 1, 0) < 0.7f * studio_grey(s, -1, 0));
}
