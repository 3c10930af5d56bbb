// A game's own code, which shows a form and draws lines in each picture.
#include "program.h"
#include "sample_game.h"

#include <SDL_image.h>
#include <riposte/app.h>

enum { WIDTH = 240, HEIGHT = 135 };

static int pictures;

// Each picture of the strip has one more thing in it, and the last has a form over them all.
static void frame(const rp_app_frame *frame) {
    static float share = 1;
    const rp_vec3 green = {0, 20, 0};
    rp_view hero;
    RP_EXPECT(rp_actor_view(frame->world, frame->player, &hero));
    const rp_vec3 at = rp_add(hero.position, rp_vec(0, 1, 1));
    if (pictures >= 1) rp_draw_sphere(frame->renderer, at, 0.4f, green);
    if (pictures >= 2) rp_draw_arrow(frame->renderer, at, rp_add(at, rp_vec(-1.5f, 0, 0)), green);
    if (pictures++ >= 3)
        RP_EXPECT(rp_ui_bind_float(frame->ui, "own", &share) && rp_ui_open(frame->ui, "own", NULL));
}

RP_TEST(the_frame_hook_draws_lines_and_shows_a_form_of_the_games) {
    const char *game = game_begin();
    game_data("ui/own.json",
              "'forms': {'own': {'children': [{'name': 'bar', 'kind': 'bar', 'bind': 'own', "
              "'size': [900, 200], 'color': [0, 1, 0, 1]}]}}");
    const char *arguments[] = {
        test_riposte, "play",     game, "--headless",   "--size",
        "240x135",    "--frames", "4",  "--screenshot", test_scratch("strip.png")};
    RP_EXPECT_EQ(rp_main(RP_COUNT(arguments), (char **)arguments, &(rp_app_def){.frame = frame}),
                 0);
    SDL_Surface *strip = IMG_Load(test_scratch("strip.png"));
    RP_EXPECT(strip && strip->w == 4 * WIDTH && strip->format->BytesPerPixel == 4);
    int greens[4] = {0};
    const uint8_t *pixel = strip->pixels;
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i++, pixel += 4)
        greens[i / WIDTH % 4] += pixel[1] > pixel[0] + 30 && pixel[1] > pixel[2] + 30;
    SDL_FreeSurface(strip);
    RP_EXPECT(greens[0] == 0 && greens[1] > 20 && greens[2] > greens[1] + 10 && greens[3] > 5000,
              "%d, %d, %d, %d", greens[0], greens[1], greens[2], greens[3]);
}
