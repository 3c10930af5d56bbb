#include "particles.h"

#include <math.h>

static const float streak_seconds = 0.028f; // a spark is drawn as long as it flies in twice this

static rp_vec3 random_direction(uint64_t *luck) {
    const float y = 2 * rp_random(luck) - 1;
    return rp_yaw_rotate(2 * RP_PI * rp_random(luck), rp_vec(0, y, rp_sqrt(1 - y * y)));
}

static float either_way(uint64_t *luck) {
    return 2 * rp_random(luck) - 1;
}

static rp_particle launch(const rp_burst_def *def, const rp_impact *impact, uint64_t *luck) {
    rp_particle p = {
        .def = *def, .origin = impact->point, .born = impact->time, .cause = impact->cause};
    p.origin.x += def->spread.x * either_way(luck);
    p.origin.y += def->spread.y * either_way(luck);
    p.origin.z += def->spread.z * either_way(luck);
    p.floor = rp_min(impact->floor + 0.02f, p.origin.y);
    p.seed = 100 * rp_random(luck);
    const rp_vec3 scatter = rp_scale(random_direction(luck), def->scatter);
    const rp_vec3 along = rp_add_scaled(scatter, impact->direction, def->along);
    p.velocity = rp_scale(along, rp_mix(0.35f, 1, rp_random(luck)));
    p.velocity.y += def->rise;
    if (def->count == 1) return p; // so that a lone flash is just as written
    p.def.ticks *= rp_mix(0.45f, 1, rp_random(luck));
    p.def.radius *= rp_mix(0.6f, 1.2f, rp_random(luck));
    return p;
}

void rp_particles_throw(rp_particles *pool, const rp_burst_def *def, const rp_impact *impact) {
    for (int i = 0; i < def->count; i++) {
        rp_particle *p = &pool->items[pool->next];
        pool->next = (pool->next + 1) % RP_MAX_PARTICLES;
        *p = launch(def, impact, &pool->luck);
        p->born += def->over * (float)i / (float)def->count;
    }
}

void rp_particles_withdraw(rp_particles *pool, uint64_t cause) {
    for (rp_particle *p = pool->items; p < pool->items + RP_MAX_PARTICLES; p++)
        if (p->cause == cause) *p = (rp_particle){0};
}

bool rp_particle_sprite(const rp_particle *particle, double time, rp_sprite *sprite) {
    static const rp_sprite_shape shapes[] = {
        [RP_PARTICLE_SPARK] = RP_SPRITE_SPARK, [RP_PARTICLE_GLOW] = RP_SPRITE_GLOW,
        [RP_PARTICLE_SMOKE] = RP_SPRITE_SMOKE, [RP_PARTICLE_DROP] = RP_SPRITE_SPARK,
        [RP_PARTICLE_RING] = RP_SPRITE_RING,   [RP_PARTICLE_RIPPLE] = RP_SPRITE_RING,
        [RP_PARTICLE_LIGHT] = RP_SPRITE_GLOW,  [RP_PARTICLE_FLAME] = RP_SPRITE_FLAME};
    const rp_burst_def *def = &particle->def;
    const float age = (float)(time - particle->born);
    if (age < 0 || age >= def->ticks) return false;
    // Drag draws its velocity toward that of a steady fall.
    const float seconds = age / RP_TICK_RATE, kept = expf(-def->drag * seconds);
    const rp_vec3 fall = {0, -def->gravity / def->drag, 0};
    const rp_vec3 excess = rp_sub(particle->velocity, fall);
    rp_vec3 position = rp_add_scaled(rp_add_scaled(particle->origin, fall, seconds), excess,
                                     (1 - kept) / def->drag);
    rp_vec3 velocity = rp_add_scaled(fall, excess, kept);
    if (position.y < particle->floor) {
        position.y = particle->floor;
        velocity.y = 0;
    }
    const float spent = age / def->ticks, left = 1 - spent;
    const bool flies = shapes[def->shape] == RP_SPRITE_SPARK && !def->image;
    *sprite =
        (rp_sprite){.position = position,
                    .radius = def->radius * rp_mix(def->grow, 1, left * left),
                    .stretch = rp_scale(velocity, flies ? streak_seconds : 0),
                    .facing = {0, def->shape == RP_PARTICLE_RIPPLE ? 1.0f : 0, 0},
                    .color = def->color,
                    .alpha = def->alpha * (flies ? 1 - spent * spent : left),
                    .shape = shapes[def->shape],
                    .seed = particle->seed,
                    .image = def->image,
                    .blended = def->shape == RP_PARTICLE_SMOKE || def->shape == RP_PARTICLE_DROP};
    return true;
}

static void draw_particle(rp_renderer *renderer, const rp_particle *particle, double time,
                          float strength) {
    rp_sprite sprite;
    if (!rp_particle_sprite(particle, time, &sprite)) return;
    sprite.alpha *= strength;
    if (particle->def.shape != RP_PARTICLE_LIGHT)
        rp_draw_sprite(renderer, &sprite);
    else
        rp_draw_light(renderer, sprite.position,
                      (rp_light){.color = rp_scale(sprite.color, sprite.alpha),
                                 .range = sprite.radius,
                                 .no_shadow = true});
}

void rp_particles_draw(const rp_particles *pool, rp_renderer *renderer, double time) {
    for (const rp_particle *p = pool->items; p < pool->items + RP_MAX_PARTICLES; p++)
        draw_particle(renderer, p, time, 1);
}

// Each of its particles is let out again after the longest life, by another path every time.
void rp_draw_emitter(rp_renderer *renderer, const rp_burst_def *def, const rp_impact *place,
                     uint64_t seed) {
    for (int i = 0; i < def->count; i++) {
        const double phase = (double)i / def->count, lap = floor(place->time / def->ticks - phase);
        const double born = (lap + phase) * def->ticks, key[] = {i, lap};
        if (def->over > 0 && (born < 0 || born > def->over)) continue;
        uint64_t luck = rp_hash(key, sizeof key, seed);
        rp_particle particle = launch(def, place, &luck);
        particle.born = born;
        // It fades in, since nothing has struck to excuse its being there at once.
        const float spent = (float)(place->time - born) / particle.def.ticks;
        draw_particle(renderer, &particle, place->time, rp_min(6 * spent, 1));
    }
}

// Each ember rises again and again, by another path every time.
static void draw_ember(rp_renderer *renderer, rp_vec3 base, float height, int seed, float seconds) {
    uint64_t luck = (uint64_t)seed;
    const float pace = rp_mix(0.35f, 0.6f, rp_random(&luck));
    const float laps = seconds * pace + rp_random(&luck), share = laps - floorf(laps);
    luck += (uint64_t)laps;
    const rp_vec3 drift = rp_flatten(random_direction(&luck));
    const float sway = share * (1 + 0.3f * rp_sin(9 * share + (float)seed));
    const rp_vec3 way = rp_add_scaled(rp_vec(0, 0.4f + 2.6f * share, 0), drift, 0.7f * sway);
    rp_draw_sprite(renderer, &(rp_sprite){.position = rp_add_scaled(base, way, height),
                                          .radius = 0.018f,
                                          .color = {4, 1.1f, 0.15f},
                                          .alpha = (1 - share) * rp_min(8 * share, 1),
                                          .shape = RP_SPRITE_SPARK});
}

void rp_draw_fire(rp_renderer *renderer, rp_vec3 base, float height, int seed, float seconds) {
    enum { EMBERS = 5 };
    const rp_vec3 middle = rp_add(base, rp_vec(0, 0.55f * height, 0));
    rp_draw_sprite(renderer, &(rp_sprite){.position = middle,
                                          .radius = 0.35f * height,
                                          .stretch = {0, 0.6f * height, 0},
                                          .color = {3, 0.7f, 0.1f},
                                          .alpha = 1,
                                          .shape = RP_SPRITE_FLAME,
                                          .seed = (float)(seed % 97)});
    rp_draw_sprite(renderer,
                   &(rp_sprite){.position = middle,
                                .radius = 2 * height,
                                .color = {1, 0.3f, 0.05f},
                                .alpha = 0.4f + 0.04f * rp_sin(11 * seconds + (float)seed)});
    for (int i = 0; i < EMBERS; i++) draw_ember(renderer, base, height, seed * EMBERS + i, seconds);
}
