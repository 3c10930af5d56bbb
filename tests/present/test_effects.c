// Water, decals, images, emitters and what is done to the whole picture, as a scene's nodes give
// them.
#include "effects/scenery.h"
#include "sample_game.h"
#include "studio.h"

#include <string.h>

static void show_node(studio *s, rp_fixtures fixtures, float x, float y, float z) {
    const rp_matrix matrix = placed(x, y, z, 1);
    rp_draw_fixtures(s->renderer, &fixtures, &matrix, &s->shot.atmosphere, 1, s->shot.seconds);
}

static rp_vec3 color_at(const studio *s, rp_vec3 point) {
    float x, y;
    RP_EXPECT(rp_lens_project(&s->shot.lens, rp_canvas_rect(s->canvas), point, &x, &y));
    RP_EXPECT(x >= 0 && x < STUDIO_SIZE && y >= 0 && y < STUDIO_SIZE);
    const uint8_t *pixel = s->pixels[(int)y][(int)x];
    return rp_vec(pixel[0], pixel[1], pixel[2]);
}

// Since it was last asked.
static int changed_pixels(const studio *s) {
    static uint8_t before[STUDIO_SIZE * STUDIO_SIZE][4];
    int count = 0;
    for (int i = 0; i < RP_COUNT(before); i++) {
        const uint8_t *now = s->pixels[i / STUDIO_SIZE][i % STUDIO_SIZE];
        count += rp_distance(rp_vec(now[0], now[1], now[2]),
                             rp_vec(before[i][0], before[i][1], before[i][2])) > 12;
    }
    memcpy(before, s->pixels, sizeof before);
    return count;
}

static studio *begin_pond(rp_quality quality) {
    studio *s = studio_begin(quality);
    s->shot.lens = (rp_lens){.position = {0, 2, 6}};
    s->shot.atmosphere.sun = rp_vec(0, 0, 0);
    s->cards[0].material.emissive.x = s->cards[1].material.emissive.y = 1;
    return s;
}

// A red card stands over the water on the left, and a green one lies under it.
static void shoot_pond(studio *s, rp_water water, bool red, float depth) {
    if (red) studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(-1, 1, 0, 0.5f)});
    if (depth > 0) studio_draw_floor(s, &s->cards[1], -depth, 1.5f);
    water.size[0] = water.size[1] = 30;
    water.wavelength = 1;
    show_node(s, (rp_fixtures){.water = water}, 0, 0, 0);
    studio_shoot(s);
}

RP_TEST(water_mirrors_what_is_above_it_and_not_what_is_below) {
    studio *s = begin_pond(RP_QUALITY_FULL);
    shoot_pond(s, (rp_water){.clarity = 0.01f}, true, 0);
    RP_EXPECT(color_at(s, rp_vec(-1, -1, 0)).x > 40);
    RP_EXPECT(color_at(s, rp_vec(1, -1, 0)).x < 3 && color_at(s, rp_vec(-1, -0.2f, 0)).x < 3);
    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(1, -0.6f, 0, 0.5f)});
    shoot_pond(s, (rp_water){.clarity = 0.01f}, false, 0);
    RP_EXPECT(studio_mean(s) < 0.3f, "%g", studio_mean(s));
}

RP_TEST(waves_move_the_reflection_and_bend_the_bed) {
    studio *s = begin_pond(RP_QUALITY_FULL);
    for (int bed = 0; bed < 2; bed++) {
        for (int i = 0; i < 4; i++) {
            s->shot.seconds = (float)i;
            shoot_pond(s, (rp_water){.clarity = 9, .waves = i < 2 ? 0 : 0.4f}, !bed, (float)bed);
            const int changed = changed_pixels(s);
            RP_EXPECT(i == 0 || (i == 1 ? changed == 0 : changed > 8), "%d %d: %d", bed, i,
                      changed);
        }
    }
}

// Seen level and edge-on, a flat sheet covers nothing.
RP_TEST(waves_lift_the_surface) {
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        s->shot.atmosphere.horizon = rp_vec(1, 1, 1);
        for (int i = 0; i < 3; i++) {
            s->shot.seconds = (float)i;
            if (i > 0)
                rp_draw_water(
                    s->renderer, &rp_matrix_identity,
                    &(rp_water){
                        {4, 4}, .clarity = 0.01f, .waves = 0.5f * (float)(i - 1), .wavelength = 1});
            studio_shoot(s);
            const int changed = changed_pixels(s);
            RP_EXPECT(i == 0 || (i == 1 ? changed == 0 : changed > 100), "%d: %d", i, changed);
        }
    }
}

RP_TEST(murky_water_hides_its_bed_and_deep_water_more_so) {
    STUDIO_EXTREMES(quality) {
        studio *s = begin_pond(quality);
        shoot_pond(s, (rp_water){.clarity = 20}, false, 0.1f);
        RP_EXPECT(color_at(s, rp_vec(0, -0.1f, 0)).y > 100);
        shoot_pond(s, (rp_water){.clarity = 0.05f}, false, 0.1f);
        RP_EXPECT(color_at(s, rp_vec(0, -0.1f, 0)).y < 10);
    }
    studio *s = begin_pond(RP_QUALITY_FULL);
    shoot_pond(s, (rp_water){.clarity = 1}, false, 0.1f);
    const float shallow = color_at(s, rp_vec(0, -0.1f, 0)).y;
    shoot_pond(s, (rp_water){.clarity = 1}, false, 1);
    RP_EXPECT(color_at(s, rp_vec(0, -1, 0)).y < shallow / 3);
}

RP_TEST(a_decal_marks_the_scenery_and_not_what_stands_on_it_or_lies_beyond) {
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        const rp_decal_def red = {.shape = RP_DECAL_SCORCH, .color = {1, 0, 0}, .radius = 1.6f};
        studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, -2, 0, 2), .still = true});
        studio_draw(
            s, &s->cards[0],
            (rp_model_draw){.matrix = placed(0, 0, -2, 2), .still = true, .no_shadow = true});
        studio_draw(s, &s->cards[1],
                    (rp_model_draw){.matrix = placed(1, -0.2f, 0.02f, 0.8f), .no_shadow = true});
        rp_draw_decal(s->renderer, &(rp_decal){.def = red, .normal.z = 1});
        studio_shoot(s);
        const rp_vec3 bare = studio_color(s, -1.8f, -1.8f), marked = studio_color(s, -0.1f, -0.2f);
        RP_EXPECT(marked.y < bare.y / 2 && rp_abs(marked.x - bare.x) < 6, "%g %g", marked.y,
                  bare.y);
        RP_EXPECT_NEAR(studio_color(s, 0.3f, -0.2f).y, bare.y, 6);
        RP_EXPECT_NEAR(studio_color(s, -0.1f, 0.2f).y, studio_color(s, -0.1f, 0.2f).x, 1);
    }
}

RP_TEST(each_decal_shape_is_its_own_and_fades_to_nothing) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    s->shot.lens = (rp_lens){.position = {0, 4, 1}};
    s->shot.atmosphere.to_sun = rp_vec(0, 1, 0);
    studio_draw_floor(s, &s->cards[0], 0, 4);
    studio_shoot(s);
    const float bare = studio_mean(s);
    changed_pixels(s);
    for (rp_decal_shape shape = 0; shape < RP_DECAL_SHAPES; shape++) {
        studio_draw_floor(s, &s->cards[0], 0, 4);
        show_node(s, (rp_fixtures){.decal = {.shape = shape, .radius = 1.5f}}, 0, 0, 0);
        studio_shoot(s);
        RP_EXPECT(changed_pixels(s) > 30 && studio_mean(s) < bare - 1, "shape %d", shape);
    }
    studio_draw_floor(s, &s->cards[0], 0, 4);
    rp_draw_decal(s->renderer, &(rp_decal){.def.radius = 1.5f, .normal.y = 1, .fade = 0.999f});
    studio_shoot(s);
    RP_EXPECT_NEAR(studio_mean(s), bare, 0.1);
}

// Red and green over blue and a clear white.
static const uint8_t quarters[] = {200, 0, 0,   255, 0,   200, 0,   255,
                                   0,   0, 200, 255, 255, 255, 255, 0};

RP_TEST(an_image_is_drawn_upright_in_its_own_colours_over_what_is_behind) {
    studio_write_image("quarters.png", quarters, 2, 2);
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        rp_sprite sprite = {.image = "quarters.png",
                            .radius = 1,
                            .color = {1, 1, 1},
                            .alpha = 1,
                            .blended = true,
                            .crisp = true};
        rp_draw_sprite(s->renderer, &sprite);
        sprite.position = rp_vec(1, -1, -0.01f);
        rp_draw_sprite(s->renderer, &sprite);
        studio_shoot(s);
        RP_EXPECT_CLOSE(studio_color(s, -0.5f, 0.5f), rp_vec(200, 0, 0), 2);
        RP_EXPECT_CLOSE(studio_color(s, 0.1f, 0.1f), rp_vec(0, 200, 0), 2);
        RP_EXPECT_CLOSE(studio_color(s, -0.5f, -0.5f), rp_vec(0, 0, 200), 2);
        RP_EXPECT_CLOSE(studio_color(s, 0.5f, -0.5f), rp_vec(200, 0, 0), 2);
        RP_EXPECT_EQ(studio_grey(s, -1.1f, 0.5f), 0);
    }
}

RP_TEST(a_crisp_sprite_leaves_its_image_smooth_in_a_menu) {
    studio_write_image("quarters.png", quarters, 2, 2);
    studio *s = studio_begin(RP_QUALITY_FAST);
    rp_draw_sprite(s->renderer,
                   &(rp_sprite){.image = "quarters.png", .radius = 1, .alpha = 1, .crisp = true});
    studio_shoot(s);
    rp_paint_image(s->renderer, s->canvas, "quarters.png", rp_canvas_rect(s->canvas),
                   (rp_color){1, 1, 1, 1});
    studio_read(s);
    RP_EXPECT_CLOSE(studio_color(s, 0, 1.5f), rp_vec(100, 100, 0), 10);
}

RP_TEST(a_billboard_faces_the_lens_plays_its_frames_and_may_stay_upright) {
    studio_write_image("quarters.png", quarters, 2, 2);
    studio *s = studio_begin(RP_QUALITY_FAST);
    rp_billboard_def board = {"quarters.png", {3, 1},    {1, 1, 1},  1,
                              .columns = 2,   .rows = 2, .ticks = 60};
    s->shot.lens.position = rp_vec(9, 0, 0);
    for (int frame = 0; frame < 3; frame++) {
        s->shot.seconds = (float)frame;
        show_node(s, (rp_fixtures){.billboard = board}, 0, 0, 0);
        studio_shoot(s);
        RP_EXPECT_NEAR(s->pixels[32][32][frame], 200, 20);
        RP_EXPECT(studio_grey(s, 1.4f, 0) > 0 && studio_grey(s, 0, 0.6f) == 0);
    }
    const float whole = studio_mean(s);
    s->shot.lens.position = rp_vec(5, 8.66f, 0);
    for (int upright = 0; upright < 2; upright++) {
        board.upright = upright;
        show_node(s, (rp_fixtures){.billboard = board}, 0, 0, 0);
        studio_shoot(s);
        RP_EXPECT_NEAR(studio_mean(s) / whole, upright ? 0.5 : 1, 0.1);
    }
}

RP_TEST(a_missing_image_is_named_and_the_rest_is_drawn) {
    studio_write_image("quarters.png", quarters, 2, 2);
    studio *s = studio_begin(RP_QUALITY_FAST);
    rp_draw_sprite(s->renderer, &(rp_sprite){.image = "lost.png", .radius = 1, .alpha = 1});
    studio_draw(s, &s->cards[0], (rp_model_draw){0});
    studio_shoot(s);
    RP_EXPECT(rp_renderer_warning(s->renderer) && studio_grey(s, 0.9f, 0.9f) > 100);
    RP_EXPECT_TEXT(rp_renderer_warning(s->renderer), "lost.png");
}

RP_TEST(an_emitter_runs_for_ever_or_ends_by_itself) {
    rp_burst_def sparks = {.count = 30,
                           .color = {1, 1, 1},
                           .alpha = 1,
                           .radius = 0.1f,
                           .grow = 1,
                           .ticks = 60,
                           .rise = 1.5f,
                           .drag = 0.1f,
                           .spread.x = 1};
    studio *s = studio_begin(RP_QUALITY_FAST);
    for (int i = 0; i < 4; i++) {
        const bool late = i % 2, ends = i / 2;
        s->shot.seconds = late ? 3.1f : 1.5f;
        sparks.over = ends ? 120 : 0;
        show_node(s, (rp_fixtures){.particles = {&sparks, 1}}, 0, 0, 0);
        studio_shoot(s);
        RP_EXPECT(late && ends ? studio_mean(s) == 0 : studio_mean(s) > 0.2f, "%d", i);
        RP_EXPECT(changed_pixels(s) > 10);
    }
}

RP_TEST(a_fire_stands_on_its_node_and_moves) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    for (int i = 0; i < 2; i++) {
        s->shot.seconds = 0.3f * (float)i;
        show_node(s, (rp_fixtures){.flame = 2}, 0, -1, 0);
        studio_shoot(s);
        const rp_vec3 heart = studio_color(s, 0, -0.5f);
        RP_EXPECT(heart.x > 200 && heart.z < heart.x - 50 && studio_grey(s, 0, -1.6f) < 50);
        RP_EXPECT(changed_pixels(s) > 30);
    }
}

RP_TEST(a_shaft_runs_with_the_sunlight_and_dies_away) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    s->shot.atmosphere.to_sun = rp_vec(1, 1, 0);
    show_node(s, (rp_fixtures){.shaft = {4, 0.5f, .color = {1, 1, 1}}}, 1, 1, 0);
    studio_shoot(s);
    RP_EXPECT(studio_grey(s, 0.1f, 0.1f) > studio_grey(s, -1.5f, -1.5f) + 30);
    RP_EXPECT(studio_grey(s, 1.4f, 1.4f) == 0 && studio_grey(s, -1, 1) == 0);
}

// With the effects on the whole picture, before a black wall that hides the sky.
static void shoot_outdoors(studio *s) {
    s->shot.studio = false;
    memset(s->cards[2].material.color, 0, sizeof(float[3]));
    studio_draw(s, &s->cards[2],
                (rp_model_draw){.matrix = placed(0, 0, -8, 20), .darken = 1, .no_shadow = true});
    studio_shoot(s);
}

RP_TEST(only_what_is_bright_glows) {
    for (int bright = 0; bright < 2; bright++) {
        studio *s = studio_begin(RP_QUALITY_FULL);
        s->cards[0].material.emissive.x = bright ? 9 : 0;
        studio_draw(s, &s->cards[0], (rp_model_draw){0});
        shoot_outdoors(s);
        RP_EXPECT(bright ? studio_color(s, 1.3f, 0).x > 10 : studio_color(s, 1.3f, 0).x == 0);
    }
}

RP_TEST(a_lamp_flares_until_something_hides_it) {
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        s->shot.lens = (rp_lens){.position.z = 5};
        for (int hidden = 0; hidden < 2; hidden++) {
            studio_draw(
                s, &s->cards[0],
                (rp_model_draw){.matrix = placed(0, 0, hidden ? 1 : -1, 0.2f), .darken = 1});
            show_node(s, (rp_fixtures){.flare = {2, 2, 2}}, 0, 0, 0);
            shoot_outdoors(s);
            RP_EXPECT(hidden ? studio_mean(s) == 0 : studio_grey(s, 0.15f, 0) > 40);
        }
    }
}

RP_TEST(the_sun_flares_across_the_picture_unless_it_is_hidden_or_behind) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    s->shot = (rp_shot){.lens.position.z = 5,
                        .shadow_reach = 1,
                        .atmosphere = {.to_sun = {0.25f, 0.25f, -1}, .sun = {1, 1, 1}}};
    for (int i = 0; i < 3; i++) {
        if (i == 2) s->shot.lens.target.z = 10;
        for (int flare = 0; flare < 2; flare++) {
            s->shot.atmosphere.flare = 5 * (float)flare;
            changed_pixels(s);
            (i == 1 ? shoot_outdoors : studio_shoot)(s);
        }
        RP_EXPECT(i == 0 ? changed_pixels(s) > 100 : changed_pixels(s) == 0, "%d", i);
    }
}

static float band_grey(const studio *s, int first_column) {
    int sum = 0;
    for (int i = 0; i < 16 * 24; i++) sum += s->pixels[36 + i / 16][first_column + i % 16][0];
    return (float)sum / (16 * 24);
}

RP_TEST(the_air_glows_where_the_sun_reaches_it) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    s->shot.shadow_reach = 24;
    s->shot.atmosphere.to_sun = rp_vec(0, 1, 0);
    for (int dusty = 0; dusty < 2; dusty++) {
        const rp_transform roof = {
            {-20, 3, 0}, rp_quat_axis_angle(rp_vec(1, 0, 0), RP_PI / 2), {20, 20, 20}};
        s->shot.atmosphere.shafts = 3 * (float)dusty;
        studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = rp_matrix_from_transform(roof)});
        shoot_outdoors(s);
        RP_EXPECT(band_grey(s, 8) < 2, "%g", band_grey(s, 8));
        RP_EXPECT(dusty ? band_grey(s, 40) > 20 : band_grey(s, 40) == 0, "%g", band_grey(s, 40));
    }
}

RP_TEST(the_screen_takes_a_tint_at_its_edges_goes_grey_and_smears) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    s->cards[0].material.color[0] = 0;
    s->shot.edge = (rp_color){1, 0, 0, 1};
    s->shot.desaturate = 1;
    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 1.6f)});
    shoot_outdoors(s);
    RP_EXPECT(studio_color(s, 1.95f, 1.95f).x > 200 && studio_color(s, 1.95f, 1.95f).y < 9);
    RP_EXPECT(studio_color(s, 0, 0).x > 80 && studio_color(s, 0, 0).x == studio_color(s, 0, 0).y);
    s->shot.edge.a = 0;
    for (int blur = 0; blur < 2; blur++) {
        s->shot.blur = (float)blur;
        studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 1.6f)});
        shoot_outdoors(s);
        RP_EXPECT_EQ(studio_grey(s, 1.66f, 1.2f) > 20, blur);
    }
}
