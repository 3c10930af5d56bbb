// Khronos's sample models, which show red crosses or the wrong shape where a renderer is at fault.
#include "studio.h"

#include "files.h"

#include <stdio.h>

enum { SIDE = 160 };

static studio *s;
static rp_model *model;
static uint8_t pixels[SIDE][SIDE][4];

static void open_sample(const char *name, const char *suffix) {
    char path[256];
    rp_error error = {0};
    const char *folder = test_corpus("gltf-samples");
    s = studio_begin(RP_QUALITY_FAST);
    rp_model_free(model);
    snprintf(path, sizeof path, "%s/%s.%s", name, name, suffix);
    RP_EXPECT(rp_files_start(NULL, &error) && rp_files_add(folder, &error), "%s", error.message);
    model = rp_model_load(path, &error);
    RP_EXPECT(model, "%s", error.message);
    s->cards[0].visual = rp_visual_create(s->renderer, model, path, &error);
    RP_EXPECT(s->cards[0].visual && !rp_renderer_warning(s->renderer));
    const rp_vec3 middle = rp_lerp(model->bounds.min, model->bounds.max, 0.5f);
    const float size = rp_model_size(model);
    s->shot.lens = (rp_lens){.position = rp_add(middle, rp_vec(0, 0, 2 * size)),
                             .target = middle,
                             .ortho_height = 1.05f * size,
                             .near_clip = size / 9,
                             .far_clip = 4 * size};
    s->shot.atmosphere = (rp_atmosphere){
        .to_sun = {0, 0.5f, 1}, .sun = {0.7f, 0.7f, 0.7f}, .zenith = {0.5f, 0.5f, 0.5f}};
}

static void shoot(const rp_layer *layer) {
    RP_EXPECT(rp_canvas_begin(s->canvas, SIDE, SIDE, (rp_color){0}, NULL));
    studio_draw(s, &s->cards[0],
                (rp_model_draw){.layers = layer, .layer_count = layer != NULL, .no_shadow = true});
    rp_render(s->renderer, s->canvas, &s->shot);
    rp_canvas_read(s->canvas, (uint8_t *)pixels);
}

enum { RED = 1, GREEN = 2, BLUE = 4, ANY = 7 };

// Pixels in which those channels are strong and the others weak; or, for ANY, that are not black.
static int count(int channels) {
    int found = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const uint8_t *pixel = pixels[i / SIDE][i % SIDE];
        bool matches = true;
        for (int c = 0; c < 3; c++) matches &= channels >> c & 1 ? pixel[c] > 120 : pixel[c] < 70;
        found += channels == ANY ? pixel[0] + pixel[1] + pixel[2] > 12 : matches;
    }
    return found;
}

RP_TEST(the_charts_show_green_ticks_and_no_red_crosses) {
    static const char *const charts[] = {"NegativeScaleTest", "TextureSettingsTest"};
    for (int i = 0; i < RP_COUNT(charts); i++) {
        open_sample(charts[i], "glb");
        shoot(NULL);
        RP_EXPECT(count(GREEN) > 20 && count(RED) == 0, "%s: %d, %d", charts[i], count(GREEN),
                  count(RED));
    }
}

RP_TEST(vertex_colours_filter_out_the_crosses) {
    open_sample("VertexColorTest", "glb");
    shoot(NULL);
    RP_EXPECT(count(RED) > 50 && count(GREEN) > 50);
    RP_EXPECT_EQ(count(RED | GREEN) + count(GREEN | BLUE) + count(RED | BLUE), 0);
}

RP_TEST(texture_offsets_pick_the_green_blue_and_cyan_quarters) {
    open_sample("TextureTransformTest", "gltf");
    shoot(NULL);
    RP_EXPECT(count(GREEN) > 1200 && count(BLUE) > 1200 && count(GREEN | BLUE) > 1200);
    RP_EXPECT(count(RED) < 100);
}

RP_TEST(the_morph_cube_thins_and_slants_and_comes_back) {
    open_sample("AnimatedMorphCube", "glb");
    const rp_clip *clip = model->clips[0];
    s->shot.lens.position = rp_add(s->shot.lens.target, rp_vec(2 * rp_model_size(model), 0, 0));
    shoot(NULL);
    const int whole = count(ANY);
    int least = whole, between = 0;
    for (int i = 0; i <= 12; i++) {
        shoot(&(rp_layer){.clip = clip, .time = rp_clip_ticks(clip) * (float)i / 12, .weight = 1});
        if (count(ANY) < least) least = count(ANY);
        between += count(ANY) > whole * 3 / 10 && count(ANY) < whole * 9 / 10;
    }
    RP_EXPECT(least < whole / 4 && between >= 3, "%d of %d, %d", least, whole, between);
    RP_EXPECT_NEAR(count(ANY), whole, whole / 20.0);
    const rp_layer half = {.clip = clip, .time = 60, .weight = 0.5f},
                   all = {.clip = clip, .time = 60, .weight = 1};
    RP_EXPECT(rp_model_morph_weight(model, 0, 0, &all, 1) > 0.2f);
    RP_EXPECT_NEAR(rp_model_morph_weight(model, 0, 0, &half, 1),
                   rp_model_morph_weight(model, 0, 0, &all, 1) / 2, 1e-6);
}

RP_TEST(plain_shapes_cover_what_they_should) {
    const double square = SIDE * SIDE / (1.05 * 1.05);
    open_sample("TriangleWithoutIndices", "gltf");
    shoot(NULL);
    RP_EXPECT_NEAR(count(ANY) / square, 0.5, 0.02);
    open_sample("BoxInterleaved", "glb");
    shoot(NULL);
    RP_EXPECT_NEAR(count(RED) / square, 1, 0.02);
    open_sample("SimpleSparseAccessor", "gltf"); // a strip 6 by 1, with peaks 1, 2 and 3 above it
    shoot(NULL);
    RP_EXPECT_NEAR(count(ANY) / square, 12.0 / 36, 0.02);
}

RP_TEST(images_with_awkward_names_are_found) {
    open_sample("Unicode❤♻Test", "gltf");
    shoot(NULL);
    RP_EXPECT(count(RED) > 300 && count(GREEN) > 100, "%d %d", count(RED), count(GREEN));
    open_sample("Box With Spaces", "gltf");
    RP_EXPECT_EQ(model->image_count, 3);
}
