// What the engine does only on a graphics card, in a window whose driver forces multisampling.
// Mesa's software driver can be told to give another name, and so to stand for one.
#include "render/snapshot.h"
#include "studio.h"
#include "unseen.h"

#include <SDL.h>
#include <epoxy/gl.h>
#include <sanitizer/lsan_interface.h>
#include <stdlib.h>

static const uint8_t red[] = {255, 0, 0, 255}, green[] = {0, 255, 0, 255};

// Mesa loses the one byte of the name that it was told to replace.
#pragma weak __lsan_disable
#pragma weak __lsan_enable

static studio *begin(rp_quality quality) {
    if (!SDL_WasInit(SDL_INIT_VIDEO)) {
        setenv("force_gl_renderer", "A graphics card", 1);
        setenv("SDL_VIDEODRIVER", "offscreen", 1);
        if (__lsan_disable) __lsan_disable();
        const int status = SDL_InitSubSystem(SDL_INIT_VIDEO);
        if (!status) SDL_GL_LoadLibrary(NULL);
        if (__lsan_enable) __lsan_enable();
        RP_EXPECT(status == 0, "%s", SDL_GetError());
        SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, 1);
        SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, 4);
    }
    studio *s = studio_begin(quality);
    RP_EXPECT(!rp_driver_is_software());
    return s;
}

// Red above and green below, all over the picture.
static void draw_flag(studio *s) {
    rp_texture *map = &s->cards[0].material.color_map;
    *map = card_image(&s->cards[0], red, green);
    memcpy(map->uv_transform[0], (float[]){0, 1, 0}, sizeof(float[3]));
    map->mag_filter = GL_LINEAR;
    map->min_filter = GL_LINEAR_MIPMAP_LINEAR;
    studio_draw(s, &s->cards[0], (rp_model_draw){.matrix = placed(0, 0, 0, 2)});
    rp_render(s->renderer, s->canvas, &s->shot);
}

static void expect_flag_in_window(const studio *s) {
    int width, height, samples;
    uint8_t top[4], bottom[4];
    rp_window_size(s->window, &width, &height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glGetIntegerv(GL_SAMPLES, &samples);
    glReadPixels(width / 2, height - 4, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, top);
    glReadPixels(width / 2, 3, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, bottom);
    RP_EXPECT_EQ(glGetError(), GL_NO_ERROR);
    RP_EXPECT(samples > 1);
    RP_EXPECT(top[0] > top[1] + 60 && bottom[1] > bottom[0] + 60);
}

RP_TEST(a_picture_reaches_the_window_upright_whether_drawn_there_or_shown_there) {
    STUDIO_EXTREMES(quality) {
        for (int is_direct = 0; is_direct < 2; is_direct++) {
            studio *s = begin(quality);
            const rp_color blue = {0, 0, 1, 1};
            rp_canvas_begin_in(s->canvas, s->window, blue);
            if (!is_direct) RP_EXPECT(rp_canvas_begin(s->canvas, 48, 48, blue, NULL));
            draw_flag(s);
            rp_canvas_show(s->canvas, s->window);
            expect_flag_in_window(s);
        }
    }
}

RP_TEST(a_snapshot_is_the_picture_to_its_very_edges_and_is_given_back) {
    studio *s = begin(RP_QUALITY_FULL);
    draw_flag(s);
    const int objects = count_gl_objects();
    const unsigned snapshot = rp_snapshot_take(s->canvas, rp_canvas_rect(s->canvas));
    RP_EXPECT(rp_canvas_begin(s->canvas, STUDIO_SIZE, STUDIO_SIZE, (rp_color){0}, NULL));
    rp_canvas_image(s->canvas, snapshot, rp_canvas_rect(s->canvas), (rp_color){1, 1, 1, 1});
    rp_snapshot_free(snapshot);
    studio_read(s);
    RP_EXPECT(s->pixels[0][32][0] > s->pixels[0][32][1] + 60);
    RP_EXPECT_NEAR(s->pixels[0][32][1], s->pixels[3][32][1], 2);
    RP_EXPECT_EQ(count_gl_objects(), objects);
    RP_EXPECT_EQ(glGetError(), GL_NO_ERROR);
}
