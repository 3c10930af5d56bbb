// Sprites under an orthographic lens: a row of the keep's stone, and a fire that circles over it.
// Given a path, it saves one frame there as a PNG, and needs no display.
#include <riposte/draw.h>

#include <stdio.h>
#include <time.h>

static void draw(rp_renderer *renderer, float seconds) {
    for (int x = -7; x <= 7; x += 2)
        rp_draw_sprite(renderer, &(rp_sprite){.image = "keep/textures/masonry_color.png",
                                              .position = {(float)x, -3.5f, 0},
                                              .radius = 1,
                                              .color = {1, 1, 1},
                                              .alpha = 1,
                                              .blended = true});
    const rp_vec3 at = {4 * rp_sin(seconds), 1 + rp_cos(seconds), 0};
    rp_sprite fire = {.position = at, .radius = 3, .color = {3, 0.7f, 0.1f}, .alpha = 0.4f};
    rp_draw_sprite(renderer, &fire);
    fire.shape = RP_SPRITE_FLAME;
    fire.radius = 0.6f;
    fire.height = 2;
    fire.alpha = 1;
    rp_draw_sprite(renderer, &fire);
}

// Since the first call.
static float clock_seconds(void) {
    static time_t start;
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    if (!start) start = now.tv_sec;
    return (float)(now.tv_sec - start) + (float)now.tv_nsec / 1e9f;
}

int main(int argc, char **argv) {
    const rp_lens lens = {.position = {0, 0, 10}, .ortho_height = 9};
    const rp_vec3 night = {0.01f, 0.015f, 0.04f};
    const bool saves = argc > 1;
    rp_error error;
    rp_easel *easel =
        rp_easel_create(&(rp_easel_def){.title = "Sprites", .headless = saves}, &error);
    for (bool going = easel != NULL; going;) {
        const float seconds = saves ? 0 : clock_seconds();
        draw(rp_easel_renderer(easel), seconds);
        going = rp_easel_show(easel, &lens, night, seconds) && !saves;
    }
    const bool done = easel && (!saves || rp_easel_save(easel, argv[1], &error));
    if (!done) fprintf(stderr, "%s\n", error.message);
    rp_easel_free(easel);
    return done ? 0 : 1;
}
