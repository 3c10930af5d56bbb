// Rays, casts and overlaps of the level and the colliders together.
#include "base/float_mode.h"
#include "collide/cast.h"
#include "collide/level.h"
#include "state/world.h"

typedef struct gathering {
    const rp_world *world;
    bool triggers;
    rp_near_colliders *near;
} gathering;

static void gather(const int32_t *items, int count, void *context) {
    const gathering *g = context;
    rp_near_colliders *near = g->near;
    for (int i = 0; i < count; i++) {
        if (g->world->colliders.defs[items[i]].trigger != g->triggers) continue;
        int at = near->count;
        for (; at > 0 && near->items[at - 1] > items[i]; at--)
            if (at < RP_MAX_NEAR) near->items[at] = near->items[at - 1];
        if (at < RP_MAX_NEAR) near->items[at] = (uint16_t)items[i];
        if (near->count < RP_MAX_NEAR) near->count++;
    }
}

void rp_find_colliders(const rp_world *world, rp_bounds bounds, bool triggers,
                       rp_near_colliders *near) {
    near->count = 0;
    rp_octree_visit_box(
        world->kernels, world->colliders.octree, bounds,
        &(rp_visitor){.items = gather, .context = &(gathering){world, triggers, near}});
}

typedef struct casting {
    const rp_world *world;
    rp_cast cast;
} casting;

static void cast_colliders(const int32_t *items, int count, void *context) {
    casting *c = context;
    for (int i = 0; i < count; i++) {
        const rp_collider_def *def = &c->world->colliders.defs[items[i]];
        const rp_matrix place = rp_frame_matrix(c->world->colliders.states[items[i]].frame);
        if (!def->trigger) {
            rp_cast_level(&c->cast, def->shape, &place, items[i]);
        } else if (c->cast.filter.layers & RP_LAYER_TRIGGERS) {
            const rp_box box = rp_box_of_bounds(def->shape->bounds);
            const rp_hull volume = rp_hull_of_box(&box, &place);
            rp_cast_hull(&c->cast, &volume, items[i]);
        }
    }
}

// As much of the endless floor as the cast could touch.
static void cast_floor(rp_cast *cast) {
    const float reach =
        rp_length(cast->shape.box.half) + cast->shape.radius + rp_length(cast->motion) + 1;
    const rp_box slab = rp_box_of_bounds(
        rp_bounds_around(rp_flatten(cast->shape.box.center), rp_vec(reach, 0, reach)));
    const rp_hull floor = rp_hull_of_box(&slab, &rp_matrix_identity);
    if (cast->filter.layers & RP_LAYERS_SOLID) rp_cast_hull(cast, &floor, RP_NO_COLLIDER);
}

static int cast_all(const rp_world *world, rp_cast cast) {
    const rp_float_mode callers = rp_float_mode_enter();
    casting c = {world, cast};
    c.cast.kernels = world->kernels;
    if (rp_cast_begin(&c.cast)) {
        if (world->level)
            rp_cast_level(&c.cast, world->level, &rp_matrix_identity, RP_NO_COLLIDER);
        else if (!world->controller.walk)
            cast_floor(&c.cast);
        if (world->colliders.count)
            rp_cast_visit(&c.cast, world->colliders.octree,
                          &(rp_visitor){.items = cast_colliders, .context = &c});
    }
    rp_float_mode_leave(callers);
    return c.cast.count;
}

bool rp_world_cast_shape(const rp_world *world, const rp_solid *shape, rp_vec3 motion,
                         rp_filter filter, rp_level_hit *hit) {
    return cast_all(world, (rp_cast){.shape = *shape,
                                     .motion = motion,
                                     .filter = filter,
                                     .hits = hit,
                                     .capacity = 1}) > 0;
}

int rp_world_overlap(const rp_world *world, const rp_solid *shape, rp_filter filter,
                     rp_level_hit *touches, int capacity) {
    return cast_all(world, (rp_cast){.shape = *shape,
                                     .filter = filter,
                                     .hits = touches,
                                     .capacity = capacity,
                                     .lists = true});
}

typedef struct ray {
    const rp_world *world;
    rp_vec3 from, to;
    uint16_t layers;
    bool found;
    rp_level_hit *hit;
} ray;

static void ray_colliders(const int32_t *items, int count, void *context) {
    ray *r = context;
    const rp_collider_set *colliders = &r->world->colliders;
    for (int i = 0; i < count; i++) {
        const rp_level *placed = colliders->fixtures[items[i]].placed;
        rp_level_hit hit;
        if (colliders->defs[items[i]].trigger || !(placed->layers & r->layers) ||
            !rp_collide_kernels_of(r->world->kernels)->ray(placed, r->from, r->to, r->layers, &hit))
            continue;
        hit.collider = items[i];
        if (!r->found || rp_hit_precedes(&hit, r->hit)) *r->hit = hit;
        r->found = true;
    }
}

static bool ray_floor(rp_vec3 from, rp_vec3 to, rp_level_hit *hit) {
    if (from.y < 0 || to.y >= 0 || !rp_vec_is_finite(rp_sub(to, from))) return false;
    const float fraction = from.y / (from.y - to.y);
    *hit = (rp_level_hit){.fraction = fraction,
                          .point = rp_lerp(from, to, fraction),
                          .normal = {0, 1, 0},
                          .collider = RP_NO_COLLIDER};
    return true;
}

static bool cast_ray(const rp_world *world, rp_vec3 from, rp_vec3 to, uint16_t layers,
                     rp_level_hit *hit) {
    if (!world->level) return !world->controller.walk && ray_floor(from, to, hit);
    ray r = {world,
             from,
             to,
             layers,
             rp_collide_kernels_of(world->kernels)->ray(world->level, from, to, layers, hit),
             hit};
    if (world->colliders.count)
        rp_octree_visit_ray(world->kernels, world->colliders.octree, from, to, rp_vec(0, 0, 0),
                            &(rp_visitor){.items = ray_colliders, .context = &r});
    return r.found;
}

bool rp_world_cast_ray(const rp_world *world, rp_vec3 from, rp_vec3 to, rp_filter filter,
                       rp_level_hit *hit) {
    if (filter.depth || filter.layers & RP_LAYER_TRIGGERS) { // these are volumes, not surfaces
        const rp_solid point = rp_solid_ball(from, 0);
        return rp_world_cast_shape(world, &point, rp_sub(to, from), filter, hit);
    }
    const rp_float_mode callers = rp_float_mode_enter();
    const bool found = cast_ray(world, from, to, rp_filter_layers(filter), hit);
    rp_float_mode_leave(callers);
    return found;
}

bool rp_blow_ray(const rp_world *world, rp_vec3 from, rp_vec3 to, rp_level_hit *hit) {
    return cast_ray(world, from, to, RP_STOPS_BLOWS, hit);
}

void rp_note_ground(const rp_world *world, rp_event *event) {
    const rp_vec3 reach = {0, 0.5f, 0};
    rp_level_hit ground;
    if (!world->level || !(world->level->has_materials || world->colliders.count) ||
        !cast_ray(world, rp_add(event->point, reach), rp_sub(event->point, reach), RP_STOPS_BODIES,
                  &ground))
        return;
    event->collider = (int16_t)ground.collider;
    event->material = ground.material;
}
