#include "files.h"
#include "sample_game.h"
#include "studio.h"

#include <string.h>

static const uint8_t red[] = {255, 0, 0, 255}, green[] = {0, 255, 0, 255},
                     clear[] = {255, 0, 0, 60};

static void shoot_card(studio *s) {
    studio_draw(s, &s->cards[0], (rp_model_draw){0});
    studio_shoot(s);
}

static bool is_red(rp_vec3 color) {
    return color.x > 100 && color.x > color.y + 60;
}

static bool is_green(rp_vec3 color) {
    return color.y > 100 && color.y > color.x + 60;
}

RP_TEST(a_colour_map_follows_its_transform) {
    for (int flipped = 0; flipped < 2; flipped++) {
        studio *s = studio_begin(RP_QUALITY_FULL);
        rp_texture *map = &s->cards[0].material.color_map;
        *map = card_image(&s->cards[0], red, green);
        if (flipped) memcpy(map->uv_transform[0], (float[]){-1, 0, 1}, sizeof(float[3]));
        shoot_card(s);
        RP_EXPECT(is_red(studio_color(s, flipped ? 0.5f : -0.5f, 0)));
        RP_EXPECT(is_green(studio_color(s, flipped ? -0.5f : 0.5f, 0)));
    }
}

RP_TEST(vertex_colours_tint_and_emission_needs_no_light) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    for (int i = 0; i < 4; i++) s->cards[0].vertices[i].color[1] = 0;
    s->cards[0].material.emissive = rp_vec(0, 0.02f, 0);
    shoot_card(s);
    RP_EXPECT(is_red(studio_color(s, 0, 0)));
    s->shot.atmosphere.sun = rp_vec(0, 0, 0);
    shoot_card(s);
    RP_EXPECT(studio_color(s, 0, 0).y > 25 && studio_color(s, 0, 0).x == 0);
}

RP_TEST(a_normal_map_tilts_the_surface_with_or_without_tangents) {
    static const uint8_t faces_up[] = {128, 218, 218, 255}, faces_right[] = {218, 128, 218, 255};
    for (int tangents = 0; tangents < 2; tangents++) {
        studio *s = studio_begin(RP_QUALITY_FULL);
        card *c = &s->cards[0];
        c->material.normal_map = card_image(c, faces_up, faces_right);
        for (int i = 0; i < 4 && tangents; i++)
            memcpy(c->vertices[i].tangent, (float[]){1, 0, 0, 1}, sizeof(float[4]));
        s->shot.atmosphere.to_sun = rp_vec(0, 1, 0.3f);
        shoot_card(s);
        RP_EXPECT(studio_grey(s, -0.5f, 0) > studio_grey(s, 0.5f, 0) + 40, "lit from above");
        s->shot.atmosphere.to_sun = rp_vec(1, 0, 0.3f);
        shoot_card(s);
        RP_EXPECT(studio_grey(s, 0.5f, 0) > studio_grey(s, -0.5f, 0) + 40, "lit from the right");
    }
}

RP_TEST(a_normal_map_without_tangents_leaves_no_seam_between_triangles) {
    static const uint8_t faces_up[] = {128, 218, 218, 255};
    studio *s = studio_begin(RP_QUALITY_FULL);
    s->cards[0].material.normal_map = card_image(&s->cards[0], faces_up, faces_up);
    s->shot.atmosphere.to_sun = rp_vec(1, 0, 0.3f);
    shoot_card(s);
    for (int i = -12; i < 12; i++)
        RP_EXPECT_NEAR(studio_grey(s, (float)i / 16, 0.3f), studio_grey(s, 0.5f, 0.5f), 2);
}

RP_TEST(from_afar_black_and_white_stripes_give_half_the_light) {
    static const uint8_t black[] = {0, 0, 0, 255}, white[] = {255, 255, 255, 255};
    studio *s = studio_begin(RP_QUALITY_FULL);
    rp_texture *map = &s->cards[0].material.color_map;
    *map = card_image(&s->cards[0], black, white);
    map->uv_transform[0][0] = 1000;
    map->min_filter = 0x2703; // GL_LINEAR_MIPMAP_LINEAR
    for (int i = 0; i < 3; i++) s->cards[1].material.color[i] /= 2;
    for (int i = 0; i < 2; i++)
        studio_draw(s, &s->cards[i], (rp_model_draw){.matrix = placed(i ? 1 : -1, 0, 0, 1)});
    studio_shoot(s);
    RP_EXPECT_NEAR(studio_grey(s, -1, 0), studio_grey(s, 1, 0), 8);
}

// A faint red card, before a green one that gives its own light.
static rp_vec3 through_faint_card(rp_alpha_mode mode) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    s->cards[0].material.color_map = card_image(&s->cards[0], clear, red);
    s->cards[0].material.alpha_mode = mode;
    s->cards[1].material.emissive = rp_vec(0, 1, 0);
    s->cards[1].material.color[0] = 0;
    studio_draw(s, &s->cards[1], (rp_model_draw){.matrix = placed(0, 0, -1, 1)});
    shoot_card(s);
    RP_EXPECT(is_red(studio_color(s, 0.5f, 0)), "the solid half in mode %d", mode);
    return studio_color(s, -0.5f, 0);
}

RP_TEST(alpha_is_ignored_cut_out_or_blended) {
    RP_EXPECT(is_red(through_faint_card(RP_ALPHA_OPAQUE)));
    const rp_vec3 cut = through_faint_card(RP_ALPHA_MASK);
    const rp_vec3 blended = through_faint_card(RP_ALPHA_BLEND);
    RP_EXPECT(is_green(cut));
    RP_EXPECT(blended.x > cut.x + 15 && blended.y < cut.y - 25 && blended.y > 120);
}

RP_TEST(a_back_shows_only_if_double_sided_and_a_mirror_keeps_the_front) {
    const rp_matrix turned = {{{-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}}};
    const rp_matrix mirrored = {{{-1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    studio *s = studio_begin(RP_QUALITY_FULL);
    shoot_card(s);
    const float front = studio_grey(s, 0, 0);
    RP_EXPECT(front > 100);

    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = mirrored});
    studio_shoot(s);
    RP_EXPECT_NEAR(studio_grey(s, 0, 0), front, 1);

    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = turned});
    studio_shoot(s);
    RP_EXPECT_EQ(studio_grey(s, 0, 0), 0);

    s->cards[1].material.double_sided = true;
    studio_draw(s, &s->cards[1], (rp_model_draw){.matrix = turned});
    studio_shoot(s);
    RP_EXPECT_NEAR(studio_grey(s, 0, 0), front, 1);
}

RP_TEST(polished_metal_mirrors_the_sky_above_and_the_ground_below) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    card *c = &s->cards[0];
    c->material.metallic = c->material.color[0] = c->material.color[1] = 1;
    c->material.phong.exponent = 1250;
    for (int i = 0; i < 4; i++) c->vertices[i].normal = rp_vec(0, i / 2 ? 0.6f : -0.6f, 0.8f);
    s->shot.atmosphere = (rp_atmosphere){.zenith = {0, 0.5f, 0}, .ground = {0.5f, 0, 0}};
    shoot_card(s);
    RP_EXPECT(is_green(studio_color(s, 0, 0.7f)) && is_red(studio_color(s, 0, -0.7f)));
}

RP_TEST(dye_takes_only_on_dyed_materials) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    s->cards[0].material.dyed = true;
    for (int i = 0; i < 2; i++)
        studio_draw(s, &s->cards[i],
                    (rp_model_draw){.matrix = placed(i ? 1 : -1, 0, 0, 1), .dye = {0.5f, 0, 0}});
    studio_shoot(s);
    RP_EXPECT(is_red(studio_color(s, -1, 0)));
    RP_EXPECT_EQ(studio_color(s, 1, 0).x, studio_color(s, 1, 0).y);
}

RP_TEST(a_broken_texture_is_named_and_the_model_is_drawn_without_it) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    RP_EXPECT(!rp_renderer_warning(s->renderer));
    s->cards[0].material.color_map = card_image(&s->cards[0], red, green);
    s->cards[0].image.size /= 2;
    shoot_card(s);
    const char *warning = rp_renderer_warning(s->renderer);
    RP_EXPECT(warning && strstr(warning, "card.glb") && strstr(warning, "stripes.png"));
    RP_EXPECT(studio_grey(s, 0, 0) > 100);
}

RP_TEST(a_texture_that_two_models_share_outlives_the_first) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    for (int i = 0; i < 2; i++) {
        s->cards[i].material.color_map = card_image(&s->cards[i], red, green);
        studio_draw(s, &s->cards[i], (rp_model_draw){0});
    }
    studio_shoot(s);
    rp_visual_free(s->renderer, s->cards[0].visual);
    s->cards[0].visual = NULL;
    s->cards[2].material.color_map = card_image(&s->cards[2], green, green);
    studio_draw(s, &s->cards[2], (rp_model_draw){.matrix = placed(0, 0, -1, 1)});
    studio_draw(s, &s->cards[1], (rp_model_draw){0});
    studio_shoot(s);
    RP_EXPECT(is_red(studio_color(s, -0.5f, 0)));
}

// In the middle of a card under the sun, and half a metre from there.
static void shoot_phong(studio *s, rp_phong phong, rp_vec3 *middle, rp_vec3 *beside) {
    s->shot.lens = (rp_lens){.position = {0, 0, 2}, .fov = 90};
    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 2), .phong = phong});
    studio_shoot(s);
    *middle = studio_color(s, 0, 0);
    *beside = studio_color(s, 0.7f, 0);
}

RP_TEST(ambient_diffuse_specular_and_exponent_each_do_their_part) {
    const rp_vec3 red = {1, 0, 0}, green = {0, 1, 0};
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        rp_vec3 middle, beside, wide;
        shoot_phong(s, (rp_phong){red, green, .exponent = 1}, &middle, &beside);
        RP_EXPECT(is_green(middle));
        shoot_phong(s, (rp_phong){.specular = {0.1f, 0, 0}, .exponent = 16}, &wide, &beside);
        RP_EXPECT(wide.y < 5 && beside.x > 0.7f * wide.x && beside.x < wide.x);
        shoot_phong(s, (rp_phong){.specular = {0.1f, 0, 0}, .exponent = 600}, &middle, &beside);
        RP_EXPECT(middle.x > wide.x + 30 && beside.x < 10);
        s->shot.atmosphere = (rp_atmosphere){.to_sun.z = 1, .ground = {2, 2, 2}};
        shoot_phong(s, (rp_phong){red, green, .exponent = 1}, &middle, &beside);
        RP_EXPECT(is_red(middle));
    }
}

RP_TEST(a_gloss_map_colours_the_highlight_and_widens_it) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    card *c = &s->cards[0];
    c->material.phong = (rp_phong){.specular = {1, 1, 1}, .exponent = 600};
    c->material.gloss_map = card_image(c, (uint8_t[]){255, 0, 0, 255}, (uint8_t[]){0, 255, 0, 80});
    rp_vec3 middle, beside;
    shoot_phong(s, (rp_phong){0}, &middle, &beside);
    RP_EXPECT(is_green(beside) && is_red(studio_color(s, -0.05f, 0)));
    RP_EXPECT(studio_color(s, -0.8f, 0).x < 20);
}

RP_TEST(a_statue_is_drawn_by_its_path_and_a_missing_one_is_named) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    RP_EXPECT(rp_files_start(NULL, NULL) && rp_files_add(RP_BUILD_DIR "/stock", NULL));
    rp_draw_statue(
        s->renderer,
        &(rp_statue){"keep/crate.glb", placed(0, -1, 0, 2), {.diffuse = {0, 9, 0}, .exponent = 1}});
    rp_draw_statue(s->renderer, &(rp_statue){.model = "keep/crat.glb"});
    studio_shoot(s);
    RP_EXPECT(is_green(studio_color(s, 0.2f, -0.3f)));
    RP_EXPECT_TEXT(rp_renderer_warning(s->renderer), "keep/crat.glb");
}
