// Cascades, spot lights, the shadows of lamps, morphs and a material's own GLSL.
#include "sample_game.h"
#include "studio.h"

#include <string.h>

// A wall, and the shadow of a small card on its left half, that far beyond the lens's target.
static void shoot_sun_shadow(studio *s, float beyond) {
    s->shot.shadow_reach = 8;
    s->shot.atmosphere.to_sun = rp_vec(1, 0, 1);
    s->shot.lens.position.z = 100;
    s->shot.lens.target.z = beyond;
    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 2)});
    studio_draw(s, &s->cards[1], (rp_model_draw){.matrix = placed(1, 0, 2, 0.7f)});
    studio_shoot(s);
}

// Pixels down the shadow's middle that are neither lit nor shaded.
static int half_lit(const studio *s) {
    const float lit = studio_grey(s, -1, 1.8f), shaded = studio_grey(s, -1, 0);
    RP_EXPECT(shaded < lit / 2, "%g against %g", shaded, lit);
    int count = 0;
    for (int row = 0; row < STUDIO_SIZE; row++)
        count += rp_abs((float)s->pixels[row][16][0] - (lit + shaded) / 2) < (lit - shaded) / 2 - 6;
    return count;
}

RP_TEST(cascades_are_fine_near_by_and_reach_farther_than_one_map) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    shoot_sun_shadow(s, 0);
    const int near = half_lit(s);
    shoot_sun_shadow(s, 28);
    RP_EXPECT(near >= 1 && half_lit(s) > near, "%d and %d", near, half_lit(s));
    for (int beyond = 2; beyond < 16; beyond += 2) { // across both seams
        shoot_sun_shadow(s, (float)beyond);
        RP_EXPECT(half_lit(s) < 18);
    }
    s = studio_begin(RP_QUALITY_FAST);
    shoot_sun_shadow(s, 28);
    RP_EXPECT_NEAR(studio_grey(s, -1, 0), studio_grey(s, -1, 1.8f), 2);
}

RP_TEST(a_spot_lights_its_cone_and_follows_its_direction) {
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        s->shot.atmosphere.sun = rp_vec(0, 0, 0);
        for (int side = -1; side <= 1; side += 2) {
            const float x = (float)side;
            studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 2)});
            rp_draw_light(s->renderer, rp_vec(0, 0, 2),
                          (rp_light){{3, 3, 3}, .range = 9, .cone = 15, .direction = {x, 0, -2}});
            studio_shoot(s);
            RP_EXPECT(studio_grey(s, x, 0) > 100);
            RP_EXPECT(studio_grey(s, x, 0.9f) == 0 && studio_grey(s, 0, 0) == 0);
        }
    }
}

// A lamp 2 m before a wall, and between them a card whose shadow falls at (1, 0). All is turned.
static float lamp_shadow(studio *s, rp_quat turn, rp_light light, bool still) {
    const rp_matrix turned = rp_matrix_from_transform((rp_transform){{0, 0, 0}, turn, {1, 1, 1}});
    const rp_matrix wall = placed(0, 0, 0, 2), caster = placed(0.5f, 0, 1, 0.2f);
    s->shot.atmosphere.sun = rp_vec(0, 0, 0);
    s->shot.lens.position = rp_rotate(turn, rp_vec(0, 0, 10));
    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = rp_matrix_mul(&turned, &wall)});
    studio_draw(s, &s->cards[1],
                (rp_model_draw){.matrix = rp_matrix_mul(&turned, &caster), .still = still});
    light.direction = rp_rotate(turn, light.direction);
    rp_draw_light(s->renderer, rp_rotate(turn, rp_vec(0, 0, 2)), light);
    studio_shoot(s);
    const rp_rect rect = rp_canvas_rect(s->canvas);
    float x[2], y[2];
    for (int i = 0; i < 2; i++)
        RP_EXPECT(rp_lens_project(&s->shot.lens, rect, rp_rotate(turn, rp_vec(i ? -1 : 1, 0, 0)),
                                  &x[i], &y[i]));
    return (float)s->pixels[(int)y[0]][(int)x[0]][0] / (float)s->pixels[(int)y[1]][(int)x[1]][0];
}

static const rp_light lamp = {.color = {3, 3, 3}, .range = 9};

RP_TEST(a_lamp_casts_a_shadow_that_dims_it_in_all_six_directions) {
    const rp_vec3 turns[] = {{0, 0, 0},   {0, 90, 0}, {0, 180, 0},
                             {0, 270, 0}, {90, 0, 0}, {-90, 0, 0}};
    studio *s = studio_begin(RP_QUALITY_FULL);
    for (int i = 0; i < RP_COUNT(turns); i++) {
        const float share =
            lamp_shadow(s, rp_quat_euler(rp_scale(turns[i], RP_DEGREES)), lamp, i % 2);
        RP_EXPECT(share > 0.1f && share < 0.6f, "turn %d keeps %g", i, share);
    }
    rp_light other = lamp;
    other.cone = 60;
    other.direction.z = -1;
    RP_EXPECT(lamp_shadow(s, rp_quat_identity, other, false) < 0.6f);
    other.no_shadow = true;
    RP_EXPECT_NEAR(lamp_shadow(s, rp_quat_identity, other, false), 1, 0.05);
}

RP_TEST(only_the_nearest_lamps_cast_shadows) {
    for (rp_quality quality = RP_QUALITY_FULL; quality <= RP_QUALITY_MEDIUM; quality++) {
        studio *s = studio_begin(quality);
        for (int nearer = 0; nearer < 2; nearer++) {
            for (int i = 0; i < 4; i++)
                rp_draw_light(s->renderer, rp_vec(0, 0, nearer ? -1 : -8),
                              (rp_light){.range = 0.1f});
            RP_EXPECT_EQ(lamp_shadow(s, rp_quat_identity, lamp, true) > 0.9f, nearer);
        }
    }
}

static rp_vec3 in_grid(int index, float slide) {
    const int column = index % 6, row = index / 6;
    return rp_vec(0.6f * (float)column - 1.5f + slide, 0.6f * (float)row - 1.5f, 0.05f);
}

RP_TEST(three_dozen_moving_lamps_all_light_one_mesh) {
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        s->shot.atmosphere.sun = rp_vec(0, 0, 0);
        for (int moved = 0; moved < 2; moved++) {
            const float slide = 0.3f * (float)moved;
            studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 2)});
            for (int i = 0; i < 36; i++)
                rp_draw_light(s->renderer, in_grid(i, slide), (rp_light){{2, 2, 2}, .range = 0.2f});
            studio_shoot(s);
            for (int i = 0; i < 36; i++) {
                const rp_vec3 lit = in_grid(i, slide), dark = in_grid(i, 0.3f - slide);
                RP_EXPECT(studio_grey(s, lit.x, lit.y) > 100, "lamp %d", i);
                RP_EXPECT_EQ(studio_grey(s, dark.x, dark.y), 0);
            }
        }
    }
}

RP_TEST(morphs_add_up_move_shadows_and_are_not_culled_at_rest) {
    static rp_vec3 right[4], up[4];
    static rp_morph morphs[] = {{.positions = right}, {.positions = up}};
    static float weights[] = {1, 0.5f};
    for (int i = 0; i < 4; i++) right[i].x = 100, up[i].y = 10;
    studio *s = studio_begin(RP_QUALITY_FAST);
    card *c = &s->cards[1];
    c->mesh.morphs = morphs;
    c->mesh.morph_count = 2;
    c->part.morph_weights = weights;
    c->material.color[1] = 0;
    s->shot.atmosphere.to_sun = rp_vec(1, 0, 1);
    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 2)});
    studio_draw(s, c, (rp_model_draw){.matrix = placed(-20, 0, 1, 0.2f)});
    studio_shoot(s);
    RP_EXPECT(studio_color(s, 0, 1).y < 40 && studio_color(s, 0, 0).y > 100);
    RP_EXPECT(studio_grey(s, -1, 1) < studio_grey(s, -1, 0) / 2);
}

static void shoot_shader(studio *s, card *c, char *source) {
    c->material.shader = (rp_image){"own.glsl", source, strlen(source), NULL};
    studio_draw(s, c, (rp_model_draw){0});
    studio_shoot(s);
}

RP_TEST(a_material_brings_its_own_glsl) {
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        s->shot.seconds = 1;
        shoot_shader(s, &s->cards[0],
                     "\xef\xbb\xbfvoid surface(inout Surface s) {\r\n"
                     "    s.color = vec3(0, step(0.5, s.uv.x), 0);\r\n"
                     "    s.emissive.r = seconds * step(0.0, s.position.y);\r\n} // no new line");
        RP_EXPECT(!rp_renderer_warning(s->renderer), "%s", rp_renderer_warning(s->renderer));
        RP_EXPECT(studio_color(s, 0.5f, -0.5f).y > 150 && studio_color(s, -0.5f, -0.5f).y < 40);
        RP_EXPECT(studio_color(s, -0.5f, 0.5f).x > 150 && studio_color(s, -0.5f, -0.5f).x < 40);
    }
    studio *s = studio_begin(RP_QUALITY_FAST);
    shoot_shader(s, &s->cards[0], "void surface(inout Surface s) { s.color = vec3(0, 0, 1); }");
    RP_EXPECT(studio_color(s, 0.5f, 0).z > 150 && studio_color(s, 0.5f, 0).y < 40, "not the first");
}

RP_TEST(a_shader_in_another_encoding_is_named_with_its_line) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    shoot_shader(s, &s->cards[0], "// 熔岩\n// \xC8\xDB\xD1\xD2\nvoid surface(inout Surface s) {}");
    RP_EXPECT_TEXT(rp_renderer_warning(s->renderer), "own.glsl:2: the text is in another encoding");
}

RP_TEST(a_warning_from_the_driver_does_not_hide_the_error_after_it) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    shoot_shader(s, &s->cards[0],
                 "void surface(inout Surface s) {\n    float unset;\n    s.alpha = unset;\n"
                 "    s.color = lava;\n}");
    RP_EXPECT_TEXT(rp_renderer_warning(s->renderer), "lava");
}

RP_TEST(a_shader_error_names_its_file_and_line_and_the_model_is_drawn_without_it) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    shoot_shader(s, &s->cards[0], "void surface(inout Surface s) {\n\n    s.color = lava;\n}");
    RP_EXPECT(rp_renderer_warning(s->renderer));
    RP_EXPECT_TEXT(rp_renderer_warning(s->renderer), "own.glsl: ");
    const char *warning = rp_renderer_warning(s->renderer); // each driver has its way with lines
    RP_EXPECT(strstr(warning, ":3(") || strstr(warning, "(3)") || strstr(warning, ":3:"), "in %s",
              warning);
    RP_EXPECT_TEXT(rp_renderer_warning(s->renderer), "lava");
    RP_EXPECT(studio_grey(s, 0, 0) > 100);
}
