// The ship, its enemies and their shots. All sprites lie in one plane, so they are painted in the
// order in which they are listed.
#include "show.h"

static const struct look {
    const char *image;
    float width, rise; // metres; the second is from the thing's middle to the image's
    int frames;
} looks[THING_KINDS] = {
    [THING_SHIP] = {"submarine/ship.png", 3.7f, 0.5f, 1},
    [THING_CHARGE] = {"submarine/charge.png", 0.66f, 0, 1},
    [THING_SUBMARINE] = {"submarine/submarine.png", 2.8f, 0.2f, 1},
    [THING_BIG_SUBMARINE] = {"submarine/big_submarine.png", 5.5f, 0.33f, 1},
    [THING_JELLYFISH] = {"submarine/jellyfish.png", 1.15f, -0.2f, 8},
    [THING_MISSILE] = {"submarine/missile.png", 0.5f, 0, 1},
    [THING_HOMING_MISSILE] = {"submarine/homing_missile.png", 0.56f, 0, 1},
    [THING_MINE] = {"submarine/mine.png", 0.95f, 0, 1},
};

rp_sprite picture_sprite(const char *image, rp_vec3 position, float width) {
    return (rp_sprite){.image = image,
                       .position = position,
                       .radius = width / 2,
                       .color = {1, 1, 1},
                       .alpha = 1,
                       .blended = true};
}

rp_sprite picture_of(thing_kind kind, rp_vec3 position, float tilt) {
    const struct look *look = &looks[kind];
    const rp_vec3 up = {rp_sin(tilt), rp_cos(tilt), 0};
    rp_sprite sprite =
        picture_sprite(look->image, rp_add_scaled(position, up, look->rise), look->width);
    sprite.stretch = rp_scale(up, 0.01f); // short enough only to turn it
    sprite.columns = look->frames;
    return sprite;
}

static void glow(rp_renderer *renderer, rp_vec3 position, float radius, rp_vec3 color,
                 float alpha) {
    // Red that was added to blue water would look white, so it covers.
    rp_draw_sprite(renderer, &(rp_sprite){position, radius, .color = color, .alpha = 1.5f * alpha,
                                          .blended = true});
}

static float tilt_of(const thing *t, float age) {
    switch (t->kind) {
    case THING_MISSILE:
    case THING_HOMING_MISSILE: return rp_atan2(t->velocity.x, t->velocity.y);
    case THING_CHARGE: return 4 * age;
    case THING_MINE: return 0.7f * age;
    case THING_JELLYFISH: return 0.15f * rp_sin(2 * age);
    default: return 0.02f * rp_sin(1.7f * age + t->position.y);
    }
}

// Whatever can sink the ship gives off light, and so does whatever is about to fire.
static void draw_lights(rp_renderer *renderer, const thing *t, rp_vec3 at, float age) {
    const rp_vec3 tail = rp_add_scaled(at, rp_normalize(t->velocity), -0.6f),
                  red = {1.5f, 0.02f, 0.01f};
    const float flicker = 0.85f + 0.15f * rp_sin(50 * age);
    if (t->kind == THING_MISSILE) glow(renderer, tail, 0.8f, rp_vec(2, 0.6f, 0.05f), flicker);
    if (t->kind == THING_HOMING_MISSILE) glow(renderer, tail, 1, rp_vec(2, 0.05f, 0.6f), flicker);
    if (t->kind == THING_MINE) glow(renderer, at, 0.6f, red, 0.55f + 0.35f * rp_sin(7 * age));
    if (t->kind == THING_JELLYFISH) glow(renderer, at, 1.3f, rp_vec(0.8f, 0.3f, 1.5f), 0.2f);
    if (t->reload > 0 && t->reload <= SEA_WARNING_TICKS)
        glow(renderer, rp_add(at, rp_vec(-0.1f, sea_breeds[t->kind].height * 0.8f, 0)), 1.3f, red,
             0.75f + 0.25f * rp_sin(18 * age));
}

static void draw_ship(rp_renderer *renderer, const sea *s, float seconds, float lag) {
    if (s->ships == 0 || s->sinking > 0) return;
    rp_vec3 at = rp_add_scaled(s->ship.position, s->ship.velocity, -lag);
    at.y = 0.05f * rp_sin(2.1f * seconds + 0.4f * at.x);
    const float pitch = 0.025f * rp_sin(1.6f * seconds) - 0.006f * s->ship.velocity.x;
    rp_sprite ship = picture_of(THING_SHIP, at, pitch);
    if (s->shielded > 0) ship.alpha = 0.6f + 0.3f * rp_sin(16 * seconds);
    if (s->stung > 0) ship.color = rp_vec(0.9f, 0.45f, 1.2f);
    if (sea_count(s, THING_CHARGE) == 0) { // the next one hangs under the keel
        const rp_sprite ready = picture_of(THING_CHARGE, rp_add(at, rp_vec(0, -0.45f, 0)), pitch);
        rp_draw_sprite(renderer, &ready);
    }
    rp_draw_sprite(renderer, &ship);
}

void picture_draw_things(rp_renderer *renderer, const sea *s, float seconds, float lag) {
    for (const thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++) {
        if (t->kind == THING_NONE) continue;
        const rp_vec3 at = rp_add_scaled(t->position, t->velocity, -lag);
        const float age = (float)t->age * sea_step - lag;
        rp_sprite sprite = picture_of(t->kind, at, tilt_of(t, age));
        sprite.frame = t->age / 7;
        rp_draw_sprite(renderer, &sprite);
        draw_lights(renderer, t, at, age);
    }
    draw_ship(renderer, s, seconds, lag);
}
