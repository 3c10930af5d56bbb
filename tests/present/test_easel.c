// The public way to draw, which has a window of its own and so a program of its own.
#include "studio.h"

#include <riposte/draw.h>

#include <SDL_image.h>

static rp_vec3 saved_color(rp_easel *easel, int x, int y) {
    RP_EXPECT(rp_easel_save(easel, test_scratch("frame.png"), NULL));
    SDL_Surface *file = IMG_Load(test_scratch("frame.png"));
    RP_EXPECT(file && file->w == 80 && file->h == 40);
    const uint8_t *pixel = (const uint8_t *)file->pixels + (ptrdiff_t)y * file->pitch +
                           (ptrdiff_t)x * file->format->BytesPerPixel;
    const rp_vec3 color = {pixel[0], pixel[1], pixel[2]};
    SDL_FreeSurface(file);
    return color;
}

RP_TEST(an_orthographic_sprite_keeps_its_size_and_colour_at_any_distance) {
    studio_write_image("art/dot.png", (uint8_t[]){10, 120, 240, 255}, 1, 1);
    rp_error error = {0};
    rp_easel *easel = rp_easel_create(
        &(rp_easel_def){.folder = test_scratch("art"), .width = 80, .height = 40, .headless = true},
        &error);
    RP_EXPECT(easel, "%s", error.message);
    for (int depth = 1; depth <= 101; depth += 100) {
        rp_draw_sprite(rp_easel_renderer(easel), &(rp_sprite){.image = "dot.png",
                                                              .position = {20, 10, (float)-depth},
                                                              .radius = 5,
                                                              .color = {1, 1, 1},
                                                              .alpha = 1,
                                                              .blended = true});
        RP_EXPECT(rp_easel_show(easel, &(rp_lens){.target.z = -1, .ortho_height = 40},
                                rp_vec(0, 0, 0), 0));
        RP_EXPECT_CLOSE(saved_color(easel, 55, 5), rp_vec(10, 120, 240), 1);
        RP_EXPECT_CLOSE(saved_color(easel, 54, 5), rp_vec(0, 0, 0), 1);
    }
    rp_easel_free(easel);
}
