// Explosions, bubbles, spray and wrecks, and the sound of each event.
#include "show.h"

static float chance(effects *fx, float low, float high) {
    return rp_mix(low, high, rp_random(&fx->luck));
}

static void add(effects *fx, mote fresh) {
    fx->motes[fx->next] = fresh;
    fx->next = (fx->next + 1) % MAX_MOTES;
}

// Copies of a mote, each up to `speed` metres a second astray and a little different.
static void scatter(effects *fx, int count, float speed, mote model) {
    for (int i = 0; i < count; i++) {
        const float angle = chance(fx, 0, 2 * RP_PI);
        mote copy = model;
        copy.velocity = rp_add_scaled(model.velocity, rp_vec(rp_cos(angle), rp_sin(angle), 0),
                                      chance(fx, 0.2f, 1) * speed);
        copy.radius *= chance(fx, 0.5f, 1.2f);
        copy.life *= chance(fx, 0.6f, 1.2f);
        add(fx, copy);
    }
}

static void bubble(effects *fx, int count, float speed, rp_vec3 at, float radius) {
    scatter(fx, count, speed, (mote){MOTE_BUBBLE, .position = at, .radius = radius, .life = 1.3f});
}

static void splash(effects *fx, int count, float x, float speed) {
    scatter(fx, count, speed / 2,
            (mote){MOTE_SPRAY, .position.x = x, .velocity.y = speed, .radius = 0.11f, .life = 1});
}

static void explode(effects *fx, const thing *t) {
    const rp_vec3 at = t->position;
    const float size = rp_sqrt(sea_breeds[t->kind].width);
    add(fx, (mote){MOTE_RING, .position = at, .radius = 1.7f * size, .life = 0.45f});
    bubble(fx, 18, 4 * size, at, 0.2f);
    if (t->kind == THING_JELLYFISH) return;
    add(fx, (mote){MOTE_WRECK, t->kind, at, rp_scale(t->velocity, 0.5f), .life = 2.2f});
    scatter(fx, 7, 2 * size,
            (mote){MOTE_SMOKE, .position = at, .radius = 0.6f * size, .life = 1.5f});
    scatter(fx, 9, 3 * size,
            (mote){MOTE_FIRE, .position = at, .radius = 0.55f * size, .life = 0.6f});
    if (t->kind == THING_SHIP) splash(fx, 40, at.x, 6);
    fx->shake = rp_max(fx->shake, t->kind == THING_SUBMARINE ? 0.1f : 0.28f);
}

static void show_event(effects *fx, const sea_event *event) {
    const rp_vec3 at = event->thing.position;
    if (event->kind == SEA_KILLED) explode(fx, &event->thing);
    if (event->kind == SEA_STUNG)
        add(fx, (mote){MOTE_RING, .position = at, .radius = 1.2f, .life = 0.3f});
    if (event->kind != SEA_LAUNCHED && event->kind != SEA_SPENT) return;
    if (at.y > -0.1f)
        splash(fx, 14, at.x, 3.5f);
    else
        bubble(fx, 7, 2.5f, at, 0.14f);
}

static void leave_wakes(effects *fx, const sea *s) {
    for (const thing *t = s->things; t < s->things + SEA_MAX_THINGS; t++) {
        const breed *kind = &sea_breeds[t->kind];
        const float speed = rp_length(t->velocity);
        if (t->kind == THING_NONE || chance(fx, 0, 200) > speed * speed) continue;
        const float behind = rp_max(kind->width, kind->height) * 0.55f;
        bubble(fx, 1, 0.5f, rp_add_scaled(t->position, t->velocity, -behind / speed), 0.1f);
    }
    const float speed = s->ship.velocity.x;
    if (chance(fx, 0, 2 * sea_ship_speed) < rp_abs(speed))
        splash(fx, 1, s->ship.position.x + (speed > 0 ? 1.5f : -1.5f), 2);
    if (chance(fx, 0, 30) < 1)
        bubble(fx, 1, 0, rp_vec(chance(fx, -SEA_HALF_WIDTH, SEA_HALF_WIDTH), -12.6f, 0), 0.08f);
}

static void move_mote(mote *m) {
    // Metres a second gained upward, and the share of its speed lost, in each second.
    static const float lift[] = {[MOTE_BUBBLE] = 5,
                                 [MOTE_SPRAY] = -12,
                                 [MOTE_FIRE] = 2,
                                 [MOTE_SMOKE] = 2,
                                 [MOTE_WRECK] = -2.2f};
    static const float drag[] = {
        [MOTE_BUBBLE] = 4, [MOTE_FIRE] = 5, [MOTE_SMOKE] = 3, [MOTE_WRECK] = 1};
    m->velocity = rp_scale(m->velocity, 1 - drag[m->kind] * sea_step);
    m->velocity.y += lift[m->kind] * sea_step;
    m->position = rp_add_scaled(m->position, m->velocity, sea_step);
    m->age += sea_step;
    if ((m->kind == MOTE_BUBBLE && m->position.y > -0.1f) ||
        (m->kind == MOTE_SPRAY && m->position.y < -0.1f))
        m->age = m->life;
}

void effects_tick(effects *fx, const sea *s) {
    fx->shake *= 0.9f;
    for (int i = 0; i < s->event_count; i++) show_event(fx, &s->events[i]);
    leave_wakes(fx, s);
    for (mote *m = fx->motes; m < fx->motes + MAX_MOTES; m++)
        if (m->age < m->life) move_mote(m);
}

static rp_sprite sprite_of(const mote *m, rp_vec3 at, float gone) {
    const float width = 2 * m->radius, swell = 1 - (1 - gone) * (1 - gone) * (1 - gone);
    rp_sprite sprite;
    switch (m->kind) {
    case MOTE_BUBBLE: return picture_sprite("submarine/bubble.png", at, width);
    case MOTE_RING: return picture_sprite("submarine/ring.png", at, width * swell);
    case MOTE_SPRAY: return picture_sprite("submarine/puff.png", at, width);
    case MOTE_WRECK:
        sprite = picture_of(m->remains, at, -0.7f * gone);
        sprite.color = rp_vec(0.12f, 0.14f, 0.18f);
        return sprite;
    default:
        sprite = picture_sprite("submarine/puff.png", at, width * (0.4f + 0.6f * swell));
        sprite.color = m->kind == MOTE_SMOKE
                           ? rp_vec(0.02f, 0.03f, 0.05f)
                           : rp_vec(1, 0.9f * (1 - swell) + 0.1f, 0.5f * (1 - swell) * (1 - swell));
        return sprite;
    }
}

void effects_draw(const effects *fx, rp_renderer *renderer, float lag, float flashes) {
    for (int i = 0; i < MAX_MOTES; i++) {
        const mote *m = &fx->motes[(fx->next + i) % MAX_MOTES];
        if (m->age >= m->life) continue;
        const float gone = (m->age - lag) / m->life;
        const rp_vec3 at = rp_add_scaled(m->position, m->velocity, -lag);
        rp_sprite sprite = sprite_of(m, at, gone);
        sprite.alpha = (m->kind == MOTE_SMOKE ? 0.6f : 1) * (1 - gone * gone);
        rp_draw_sprite(renderer, &sprite);
        if (m->kind == MOTE_RING)
            rp_draw_sprite(renderer, &(rp_sprite){at, 1.5f * m->radius, .color = {3, 1.6f, 0.6f},
                                                  .alpha = flashes * (1 - gone)});
    }
}

static const char *sound_of(const sea_event *event) {
    const thing *t = &event->thing;
    switch (event->kind) {
    case SEA_LAUNCHED:
        return t->kind == THING_CHARGE ? "submarine/drop.wav" : "submarine/launch.wav";
    case SEA_KILLED:
        return t->kind == THING_JELLYFISH   ? "submarine/pop.wav"
               : t->kind == THING_SUBMARINE ? "submarine/blast.wav"
                                            : "submarine/big_blast.wav";
    case SEA_SPENT: return t->position.y >= 0 ? "submarine/splash.wav" : NULL;
    case SEA_STUNG: return "submarine/sting.wav";
    case SEA_NEW_STAGE: return "submarine/sonar.wav";
    case SEA_NEW_ROUND: return "sounds/victory.wav";
    default: return "sounds/defeat.wav";
    }
}

void effects_sound(const sea *s, rp_player *player) {
    for (const sea_event *event = s->events; event < s->events + s->event_count; event++) {
        const float across = event->thing.position.x / SEA_HALF_WIDTH;
        const bool has_place = event->kind < SEA_NEW_STAGE;
        const rp_player_sound sound = {.path = sound_of(event),
                                       .pitch = has_place ? 1 + 0.08f * rp_sin(99 * across) : 1,
                                       .pan = has_place ? 0.6f * across : 0};
        if (sound.path) rp_player_play(player, &sound);
        if (event->kind == SEA_KILLED)
            rp_player_rumble(player, event->thing.kind == THING_SHIP ? 1 : 0.4f);
    }
}
