// The sky, the water and the sea bed.
#include "show.h"

static const float width = 2 * SEA_HALF_WIDTH, top = 4.6f, bottom = -13.4f;
static const float margin = 1; // metres that are painted beyond the frame, for when it shakes

rp_lens scenery_lens(float aspect, rp_vec3 shake) {
    const rp_vec3 middle = rp_add(rp_vec(0, (top + bottom) / 2, 0), shake);
    return (rp_lens){.position = rp_add(middle, rp_vec(0, 0, 20)),
                     .target = middle,
                     .ortho_height = rp_max(top - bottom, width / aspect)};
}

// Stretched right across, between two heights.
static void draw_band(rp_renderer *renderer, const char *image, float high, float low) {
    rp_sprite band = picture_sprite(image, rp_vec(0, (high + low) / 2, 0), width + 2 * margin);
    band.height = high - low;
    rp_draw_sprite(renderer, &band);
}

// Repeated right across, and moved to the left by `drift` metres.
static void draw_row(rp_renderer *renderer, rp_sprite tile, float drift) {
    const float step = 2 * tile.radius, shift = drift - step * (float)rp_floor(drift / step);
    for (int i = 0; (float)i * step - shift < width + 2 * margin; i++) {
        tile.position.x = ((float)i + 0.5f) * step - shift - SEA_HALF_WIDTH - margin;
        rp_draw_sprite(renderer, &tile);
    }
}

// They fan out from under the sun, and each swells and fades in its own time.
static void draw_rays(rp_renderer *renderer, float seconds) {
    for (int i = 0; i < 8; i++) {
        const float n = (float)i, x = 3.7f * n - 12 + rp_sin(0.21f * seconds + 2.4f * n);
        const rp_vec3 up = rp_scale(rp_normalize(rp_vec(8 - x, 42, 0)), 5.5f + rp_sin(5 * n));
        rp_sprite ray = picture_sprite("submarine/ray.png", rp_sub(rp_vec(x, 0, 0), up),
                                       2.6f + 1.2f * rp_sin(3.3f * n));
        ray.stretch = up;
        ray.height = 1;
        ray.alpha = 0.6f + 0.35f * rp_sin(0.6f * seconds + 1.9f * n);
        rp_draw_sprite(renderer, &ray);
    }
}

static void draw_kelp(rp_renderer *renderer, float seconds) {
    static const float roots[] = {-15,  -14.2f, -12.9f, -6.5f, -5.8f,
                                  1.5f, 9.4f,   13.3f,  14.1f, 15.2f};
    for (int i = 0; i < RP_COUNT(roots); i++) {
        const float sway = 0.09f * rp_sin(0.9f * seconds + roots[i]);
        const rp_vec3 up = rp_scale(rp_vec(sway, 1, 0), 1.3f + 0.4f * rp_sin(7 * roots[i]));
        rp_sprite kelp =
            picture_sprite("submarine/kelp.png", rp_add(rp_vec(roots[i], bottom, 0), up), 0.8f);
        kelp.stretch = up;
        kelp.height = 1;
        rp_draw_sprite(renderer, &kelp);
    }
}

void scenery_draw_behind(rp_renderer *renderer, float seconds) {
    draw_band(renderer, "submarine/sky.png", top + margin, -0.4f);
    draw_row(renderer, picture_sprite("submarine/clouds.png", rp_vec(0, 2.5f, 0), 24),
             0.15f * seconds);
    draw_band(renderer, "submarine/water.png", -0.1f, bottom - margin);
    const float swell = 0.05f * rp_sin(1.3f * seconds);
    draw_row(renderer, picture_sprite("submarine/swell.png", rp_vec(0, swell - 0.25f, 0), 9),
             -0.5f * seconds);
    draw_band(renderer, "submarine/bed.png", -8.4f, bottom - margin);
    draw_kelp(renderer, seconds);
    draw_rays(renderer, seconds);
}

// A window of another shape has black bars, so that it shows no more of the sea.
static void draw_bars(rp_renderer *renderer) {
    const float size = 200, reach = (size + width) / 2 + 0.3f;
    const rp_vec3 middles[] = {{-reach, 0, 0},
                               {reach, 0, 0},
                               {0, top + 0.3f + size / 2, 0},
                               {0, bottom - 0.3f - size / 2, 0}};
    for (int i = 0; i < RP_COUNT(middles); i++) {
        rp_sprite bar = picture_sprite("submarine/water.png", middles[i], size);
        bar.height = size;
        bar.color = rp_vec(0, 0, 0);
        rp_draw_sprite(renderer, &bar);
    }
}

void scenery_draw_in_front(rp_renderer *renderer, float seconds) {
    const float swell = 0.04f * rp_sin(1.7f * seconds + 2);
    draw_row(renderer, picture_sprite("submarine/waves.png", rp_vec(0, swell - 0.42f, 0), 8),
             0.9f * seconds);
    draw_bars(renderer);
}
