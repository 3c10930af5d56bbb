#include "studio.h"

#include <SDL_image.h>

static const rp_color white = {1, 1, 1, 1};

// Round the pixels that are not black.
static rp_bounds ink(studio *s) {
    rp_bounds bounds = rp_bounds_empty;
    studio_read(s);
    for (int y = 0; y < STUDIO_SIZE; y++)
        for (int x = 0; x < STUDIO_SIZE; x++)
            if (s->pixels[y][x][0] > 40)
                bounds = rp_bounds_add(bounds, rp_vec((float)x, (float)y, 0));
    return bounds;
}

RP_TEST(a_rectangle_covers_its_pixels_and_smooths_its_corners) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    rp_canvas_shape(s->canvas, &(rp_shape){.rect = {8, 4, 40, 20}, .color = white, .radius = 8});
    const rp_bounds drawn = ink(s);
    RP_EXPECT_CLOSE(drawn.min, rp_vec(8, 4, 0), 0);
    RP_EXPECT_CLOSE(drawn.max, rp_vec(47, 23, 0), 0);
    RP_EXPECT_EQ(s->pixels[4][8][0], 0);
    RP_EXPECT(s->pixels[6][10][0] > 60 && s->pixels[6][10][0] < 230);
    RP_EXPECT_EQ(s->pixels[14][28][0], 255);
}

RP_TEST(gradients_run_outlines_are_hollow_and_later_drawing_covers_earlier) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    rp_canvas_shape(s->canvas, &(rp_shape){.rect = {0, 0, 64, 8},
                                           .color = {1, 0, 0, 1},
                                           .end_color = {0, 0, 1, 1},
                                           .gradient = RP_GRADIENT_ACROSS});
    rp_canvas_shape(s->canvas, &(rp_shape){.rect = {8, 16, 20, 20}, .color = white, .outline = 2});
    rp_canvas_circle(s->canvas, 48, 48, 10, white);
    rp_canvas_line(s->canvas, 32, 32, 64, 64, 4, (rp_color){0, 0, 0, 0.5f});
    studio_read(s);
    RP_EXPECT(s->pixels[4][2][0] > 240 && s->pixels[4][61][2] > 240 && s->pixels[4][61][0] < 15);
    RP_EXPECT(s->pixels[26][9][0] == 255 && s->pixels[26][11][0] == 0);
    RP_EXPECT_NEAR(s->pixels[44][44][0], 128, 1);
    RP_EXPECT_EQ(s->pixels[44][52][0], 255);
}

RP_TEST(text_is_as_wide_as_it_measures_and_centred_where_asked) {
    for (rp_font font = 0; font < RP_FONT_COUNT; font++) {
        studio *s = studio_begin(RP_QUALITY_FULL);
        rp_text text = {"HΩH", 32, 32, 20, white, font, RP_ALIGN_CENTER, 0, false};
        const float width = rp_canvas_text_width(s->canvas, &text);
        rp_canvas_text(s->canvas, &text);
        const rp_bounds drawn = ink(s);
        RP_EXPECT_NEAR(drawn.max.x + 1 - drawn.min.x, width - 2, 3);
        RP_EXPECT_CLOSE(rp_lerp(drawn.min, drawn.max, 0.5f), rp_vec(31.5f, 31.5f, 0), 1.5);
        text.spacing = 5; // between three letters, not four bytes
        RP_EXPECT_NEAR(rp_canvas_text_width(s->canvas, &text), width + 10, 0.01);
    }
}

// Draws two letters, with others out of sight between them.
static uint64_t hash_of_letters_round(const char *others) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    rp_canvas_text(s->canvas, &(rp_text){"A", .x = 4, .y = 32, .size = 30, .color = white});
    rp_canvas_text(s->canvas, &(rp_text){others, .x = 200, .size = 900, .color = white});
    rp_canvas_text(s->canvas, &(rp_text){"é", .x = 34, .y = 32, .size = 30, .color = white});
    const rp_bounds drawn = ink(s);
    RP_EXPECT(drawn.min.x < 10 && drawn.max.x > 45);
    return rp_hash(s->pixels, sizeof s->pixels, 0);
}

RP_TEST(text_survives_more_letters_than_the_atlas_holds) {
    const uint64_t alone = hash_of_letters_round("");
    RP_EXPECT(hash_of_letters_round("ABCDEFGHIJKLMNOPQRSTUVWXYZ \xff") == alone);
}

RP_TEST(a_saved_picture_is_upright_and_opaque) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    rp_canvas_shape(s->canvas, &(rp_shape){.rect = {0, 0, 4, 4}, .color = {1, 0, 0, 0.5f}});
    RP_EXPECT(rp_canvas_save(s->canvas, test_scratch("shot.png"), NULL));
    SDL_Surface *image = IMG_Load(test_scratch("shot.png"));
    RP_EXPECT(image && image->w == STUDIO_SIZE && image->format->format == SDL_PIXELFORMAT_RGBA32);
    const uint8_t *first = image->pixels;
    RP_EXPECT(first[0] > 120 && first[1] == 0 && first[3] == 255);
    SDL_FreeSurface(image);
}

RP_TEST(an_impossible_size_or_path_is_refused) {
    studio *s = studio_begin(RP_QUALITY_FULL);
    rp_error error;
    RP_EXPECT(!rp_canvas_begin(s->canvas, 1 << 20, 1, white, &error));
    RP_EXPECT_EQ(error.code, RP_ERROR_LIMIT);
    RP_EXPECT(!rp_canvas_save(s->canvas, test_scratch("nowhere/shot.png"), &error));
    RP_EXPECT(strstr(error.message, "nowhere/shot.png"));
}
