#include "studio.h"

RP_TEST(a_skin_follows_its_eighth_weight_and_its_thousandth_bone) {
    enum { BONES = 1000 };
    static int joints[BONES] = {[BONES - 1] = 1};
    static rp_matrix binds[BONES];
    for (int i = 0; i < BONES; i++) binds[i] = rp_matrix_identity;
    studio *s = studio_begin(RP_QUALITY_FULL);
    card *c = &s->cards[0];
    c->skin = (rp_skin){joints, binds, BONES};
    c->model.skin_count = 1;
    c->part.skin = 0;
    for (int i = 0; i < 4 * RP_MAX_WEIGHTS; i++) {
        const int w = i % RP_MAX_WEIGHTS;
        c->vertices[i / RP_MAX_WEIGHTS].bones[w] = (uint16_t)(w == 7 ? BONES - 1 : w);
        c->vertices[i / RP_MAX_WEIGHTS].weights[w] = 0.125f;
    }
    studio_draw(s, c, (rp_model_draw){0});
    studio_shoot(s);
    RP_EXPECT(studio_grey(s, -0.9f, 0) > 100 && studio_grey(s, 1.1f, 0) == 0);

    // An eighth of 4 m.
    studio_draw(s, c,
                (rp_model_draw){.joints = (rp_matrix[]){placed(0, 0, 0, 1), placed(4, 0, 0, 1)}});
    studio_shoot(s);
    RP_EXPECT(studio_grey(s, -0.6f, 0) == 0 && studio_grey(s, -0.4f, 0) > 100);
    RP_EXPECT(studio_grey(s, 1.4f, 0) > 100 && studio_grey(s, 1.6f, 0) == 0);

    // It is culled by where its bones put it, not by where its matrix does.
    const rp_matrix back = placed(-50, 0, 0, 1);
    studio_draw(
        s, c, (rp_model_draw){.matrix = placed(50, 0, 0, 1), .joints = (rp_matrix[]){back, back}});
    studio_shoot(s);
    RP_EXPECT(studio_grey(s, 0, 0) > 100);
}

// A wall, and 1 m before it a small card whose shadow falls 1 m to its left.
static void shoot_shadow(studio *s, rp_model_draw caster) {
    s->shot.atmosphere.to_sun = rp_vec(1, 0, 1);
    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 2), .still = true});
    studio_draw(s, &s->cards[1], caster);
    studio_shoot(s);
}

RP_TEST(a_shadow_dims_the_sun_without_cancelling_it) {
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        shoot_shadow(s, (rp_model_draw){.matrix = placed(0, 0, 1, 0.3f)});
        const float lit = studio_grey(s, 1, 0), shaded = studio_grey(s, -1, 0);
        RP_EXPECT(shaded > 10 && shaded < lit / 2, "%g against %g", shaded, lit);
        shoot_shadow(s, (rp_model_draw){.matrix = placed(0, 0, 1, 0.3f), .no_shadow = true});
        RP_EXPECT_NEAR(studio_grey(s, -1, 0), lit, 2);
    }
}

RP_TEST(the_shadow_of_scenery_is_kept_until_the_scenery_moves) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    shoot_shadow(s, (rp_model_draw){.matrix = placed(0, 0, 1, 0.3f), .still = true});
    const int first_calls = s->stats.draw_calls;
    shoot_shadow(s, (rp_model_draw){.matrix = placed(0, 0, 1, 0.3f), .still = true});
    RP_EXPECT_EQ(s->stats.draw_calls, first_calls - 2);
    RP_EXPECT(studio_grey(s, -1, 0) < studio_grey(s, -1, 1) / 2);
    shoot_shadow(s, (rp_model_draw){.matrix = placed(0, 1, 1, 0.3f), .still = true});
    RP_EXPECT(studio_grey(s, -1, 1) < studio_grey(s, -1, 0) / 2);
}

RP_TEST(a_moving_shadow_leaves_nothing_behind) {
    studio *s = studio_begin(RP_QUALITY_FAST);
    shoot_shadow(s, (rp_model_draw){.matrix = placed(0, 0, 1, 0.3f)});
    shoot_shadow(s, (rp_model_draw){.matrix = placed(0, 1, 1, 0.3f)});
    RP_EXPECT(studio_grey(s, -1, 1) < studio_grey(s, -1, 0) / 2);
    RP_EXPECT_NEAR(studio_grey(s, -1, 0), studio_grey(s, -1, -1), 2);
}

static void shoot_lamps(studio *s, float flicker) {
    s->shot.atmosphere.sun = rp_vec(0, 0, 0);
    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 2)});
    rp_draw_light(s->renderer, rp_vec(-1, 0, 0.3f),
                  (rp_light){.color = {1, 0, 0}, .range = 1, .flicker = flicker});
    rp_draw_light(s->renderer, rp_vec(1, 0, 0.3f), (rp_light){.color = {0, 1, 0}, .range = 1});
    for (int i = 0; i < 100; i++) // more than a frame takes, none of which reaches the card
        rp_draw_light(s->renderer, rp_vec(0, 0, -10 - (float)i),
                      (rp_light){.color = {9, 9, 9}, .range = 1});
    studio_shoot(s);
}

RP_TEST(point_lights_light_what_is_in_range_and_flicker) {
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        shoot_lamps(s, 0);
        const float steady = studio_color(s, -1, 0).x;
        RP_EXPECT(steady > 120 && studio_color(s, -1, 0).y == 0);
        RP_EXPECT(studio_color(s, 1, 0).y > 120 && studio_color(s, 1, 0).x == 0);
        RP_EXPECT(studio_color(s, -1, 0.6f).x < steady - 40);
        RP_EXPECT_EQ(studio_grey(s, -1, 1.2f), 0);
        float widest_swing = 0;
        for (int i = 0; i < 4; i++) {
            s->shot.seconds = (float)i / 10;
            shoot_lamps(s, 0.8f);
            widest_swing = rp_max(widest_swing, rp_abs(studio_color(s, -1, 0).x - steady));
        }
        RP_EXPECT(widest_swing > 8);
    }
}

RP_TEST(repeats_share_a_call_and_what_is_out_of_sight_is_culled) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    for (int i = -10; i <= 10; i++)
        studio_draw(s, &s->cards[0],
                    (rp_model_draw){.matrix = placed((float)i, 0, 0, 0.3f), .no_shadow = true});
    studio_shoot(s);
    RP_EXPECT_EQ(s->stats.draw_calls, 1);
    RP_EXPECT_EQ(s->stats.culled_parts, 16);
    for (int i = -1; i <= 1; i++) RP_EXPECT(studio_grey(s, (float)i, 0) > 100);
    RP_EXPECT(studio_grey(s, 1.9f, 0) > 100, "one that is half in sight");
    RP_EXPECT_EQ(studio_grey(s, 0.5f, 0), 0);
}

static float mean_grey(studio *s, rp_model_draw draw) {
    studio_draw(s, &s->cards[0], draw);
    studio_shoot(s);
    float sum = 0;
    for (int row = 0; row < STUDIO_SIZE; row++)
        for (int column = 0; column < STUDIO_SIZE; column++)
            sum += (float)s->pixels[row][column][2];
    return sum / (STUDIO_SIZE * STUDIO_SIZE);
}

RP_TEST(a_model_flashes_dissolves_hides_parts_and_sinks_into_fog) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    const float plain = mean_grey(s, (rp_model_draw){0});
    RP_EXPECT(mean_grey(s, (rp_model_draw){.flash = {2, 2, 2}}) > 1.2f * plain);
    RP_EXPECT_NEAR(mean_grey(s, (rp_model_draw){.fade = 0.5f}), plain / 2, plain / 3);
    RP_EXPECT_EQ(mean_grey(s, (rp_model_draw){.fade = 1}), 0);
    RP_EXPECT_EQ(mean_grey(s, (rp_model_draw){.hidden = (bool[]){true}}), 0);
    s->shot.atmosphere.fog = 0.1f;
    RP_EXPECT(mean_grey(s, (rp_model_draw){0}) < plain / 2);
}

RP_TEST(sprites_add_or_cover_and_walls_hide_them) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    const rp_sprite glow = {.radius = 0.4f, .color = {1, 0, 0}, .alpha = 1};
    rp_sprite sprites[] = {glow, glow, glow};
    sprites[0].position = rp_vec(-0.5f, 0.5f, 1);
    sprites[1].position = rp_vec(0.5f, 0.5f, 1);
    sprites[1].blended = true;
    sprites[2].position = rp_vec(0.5f, -0.5f, -1);
    for (int i = 0; i < RP_COUNT(sprites); i++) rp_draw_sprite(s->renderer, &sprites[i]);
    studio_draw(s, &s->cards[0], (rp_model_draw){0});
    studio_shoot(s);
    const rp_vec3 wall = studio_color(s, -0.5f, -0.5f), added = studio_color(s, -0.5f, 0.5f);
    RP_EXPECT(added.x > wall.x + 50 && added.y == wall.y);
    RP_EXPECT(studio_color(s, 0.5f, 0.5f).y < wall.y / 2);
    RP_EXPECT_NEAR(studio_color(s, 0.5f, -0.5f).x, wall.x, 1);
}

RP_TEST(every_sprite_shape_draws_something_of_its_own_inside_its_square) {
    uint64_t last = 0;
    for (rp_sprite_shape shape = RP_SPRITE_GLOW; shape <= RP_SPRITE_RING; shape++) {
        studio *s = studio_begin(RP_QUALITY_FULL);
        rp_draw_sprite(s->renderer,
                       &(rp_sprite){.radius = 1, .color = {1, 1, 1}, .alpha = 1, .shape = shape});
        studio_shoot(s);
        RP_EXPECT(studio_grey(s, 0, shape == RP_SPRITE_RING ? 0.82f : -0.2f) > 50, "%d", shape);
        RP_EXPECT_EQ(studio_grey(s, 0.95f, 0.95f), 0);
        const uint64_t hash = rp_hash(s->pixels, sizeof s->pixels, 0);
        RP_EXPECT(hash != last);
        last = hash;
    }
}

RP_TEST(a_ribbon_is_brightest_outward_and_a_hidden_line_shows_faintly) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    const rp_ribbon_rung rungs[] = {{{-1, 1, 0}, {-1, 2, 0}, {1, 1, 1}, 1},
                                    {{1, 1, 0}, {1, 2, 0}, {1, 1, 1}, 1}};
    rp_draw_ribbon(s->renderer, rungs, RP_COUNT(rungs), false);
    rp_draw_line(s->renderer, rp_vec(-2, -0.03f, -1), rp_vec(2, -0.03f, -1), rp_vec(1, 1, 1));
    studio_draw(s, &s->cards[0], (rp_model_draw){.darken = 1});
    studio_shoot(s);
    RP_EXPECT(studio_grey(s, 0, 1.85f) > studio_grey(s, 0, 1.2f) + 80);
    const float bare = studio_grey(s, 1.5f, -0.03f), hidden = studio_grey(s, 0, -0.03f);
    RP_EXPECT(bare > 150 && hidden > 20 && hidden < bare / 2, "%g and %g", bare, hidden);
}

RP_TEST(the_dusk_sky_is_warm_toward_the_sun_and_cool_away_from_it) {
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        s->shot =
            (rp_shot){.lens.target = rp_dusk.to_sun, .atmosphere = rp_dusk, .shadow_reach = 1};
        studio_shoot(s);
        const rp_vec3 sunward = studio_color(s, 0.5f, 0);
        s->shot.lens.target = rp_mul(rp_dusk.to_sun, rp_vec(-1, 3, -1));
        studio_shoot(s);
        const rp_vec3 away = studio_color(s, 0, 0);
        RP_EXPECT(sunward.x > sunward.z + 20 && away.z > away.x && sunward.x > away.x + 50);
    }
}

RP_TEST(a_point_projects_to_the_pixel_that_shows_it) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    s->shot.lens = (rp_lens){.position = {1, 2, 5}, .target = {0, 0.5f, 0}, .roll = 30};
    s->shot.rect = (rp_rect){16, 8, 48, 40};
    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(1, 1.5f, 0, 0.25f)});
    studio_shoot(s);
    float x, y;
    RP_EXPECT(rp_lens_project(&s->shot.lens, s->shot.rect, rp_vec(1, 1.5f, 0), &x, &y));
    RP_EXPECT(s->pixels[(int)y][(int)x][0] > 100 && s->pixels[(int)y + 5][(int)x][0] == 0);
    RP_EXPECT(!rp_lens_project(&s->shot.lens, s->shot.rect, rp_vec(1, 2, 9), &x, &y));
}

RP_TEST(lighting_a_fine_mesh_at_its_vertices_looks_the_same) {
    rp_vec3 colors[RP_QUALITIES];
    STUDIO_EXTREMES(quality) {
        studio *s = studio_begin(quality);
        s->shot.atmosphere = rp_dusk;
        s->shot.atmosphere.to_sun = rp_vec(1, 1, 1);
        rp_draw_light(s->renderer, rp_vec(0, 1, 2), (rp_light){.color = {0, 2, 0}, .range = 6});
        studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 0.4f)});
        studio_shoot(s);
        colors[quality] = studio_color(s, 0, 0);
    }
    RP_EXPECT(colors[RP_QUALITY_FULL].y > 100);
    RP_EXPECT_CLOSE(colors[RP_QUALITY_FAST], colors[RP_QUALITY_FULL], 10);
}

RP_TEST(a_sprite_can_lie_on_a_surface) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    rp_draw_sprite(
        s->renderer,
        &(rp_sprite){.radius = 1.9f, .facing = {0, 4, 1}, .color = {1, 1, 1}, .alpha = 1});
    studio_shoot(s);
    RP_EXPECT(studio_grey(s, 0.6f, 0) > 60 && studio_grey(s, 0, 0.6f) == 0);
}
