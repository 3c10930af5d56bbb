// Making a world: all the memory that it will ever need, in one piece.
#include "ai/brain.h"
#include "base/block.h"
#include "base/float_mode.h"
#include "base/kernels.h"
#include "collide/level.h"
#include "engine/def_checks.h"
#include "move/move.h"
#include "world/cutscene.h"

enum { MAX_WORKERS = 256, MAX_GAME_BYTES = 1 << 20, MAX_ACTOR_BYTES = 1 << 12 };

static size_t round_up(size_t bytes) {
    return (bytes + 7) / 8 * 8;
}

static void *carve_scratch(size_t size, void *memory) {
    return rp_carve(memory, 1, size);
}

static void lay_out_colliders(rp_collider_set *colliders, rp_carver *memory) {
    if (colliders->count == 0) return;
    colliders->octree = rp_carve(memory, 1, rp_octree_size(colliders->count));
    colliders->fixtures = rp_carve(memory, colliders->count, sizeof *colliders->fixtures);
    for (int i = 0; i < colliders->count; i++) {
        const rp_collider_def *def = &colliders->defs[i];
        rp_level *placed = rp_carve(memory, 1, def->shape->instances);
        int16_t *awaited = rp_carve(memory, def->path.count, sizeof *awaited);
        if (colliders->fixtures)
            colliders->fixtures[i] = (rp_fixture){.placed = placed, .awaited = awaited};
    }
}

// The poses and searches are carved too. Measuring them means letting their creation fail.
static void lay_out(rp_world *world, rp_carver *memory) {
    const int actors = world->max_actors, side = rp_grid_side(actors);
    const size_t bytes = sizeof(rp_state) + round_up(world->hooks.world_bytes);
    const size_t own = bytes + round_up((size_t)world->variable_count * sizeof(float));
    const size_t head = own + round_up((size_t)world->colliders.count * sizeof(rp_collider));
    world->state = rp_carve(memory, 1, head + (size_t)actors * world->actor_stride);
    world->actors = world->state ? (char *)world->state + head : NULL;
    world->variables = world->state ? (float *)((char *)world->state + bytes) : NULL;
    world->rails = rp_carve(memory, world->rail_count, sizeof *world->rails);
    world->colliders.states = world->state ? (rp_collider *)((char *)world->state + own) : NULL;
    lay_out_colliders(&world->colliders, memory);
    world->cutscenes = rp_carve(memory, world->cutscene_count, sizeof *world->cutscenes);
    world->beats = rp_carve(memory, world->beat_count, sizeof *world->beats);
    world->routes = rp_carve(memory, world->route_count, sizeof *world->routes);
    world->waypoints = rp_carve(memory, world->waypoint_count, sizeof *world->waypoints);
    world->route_ops = rp_carve(memory, world->route_op_count, sizeof *world->route_ops);
    world->besiegers = rp_carve(memory, actors, sizeof *world->besiegers);
    world->commands = rp_carve(memory, actors, sizeof *world->commands);
    world->plans = rp_carve(memory, actors, sizeof *world->plans);
    world->outlines = rp_carve(memory, actors, sizeof *world->outlines);
    world->next_outlines = rp_carve(memory, actors, sizeof *world->outlines);
    world->reactions = rp_carve(memory, actors, sizeof *world->reactions);
    world->attackers = rp_carve(memory, actors, sizeof *world->attackers);
    world->vanishing = rp_carve(memory, actors, sizeof *world->vanishing);
    world->grid.starts = rp_carve(memory, side * side + 1, sizeof *world->grid.starts);
    world->grid.spots = rp_carve(memory, actors, sizeof *world->grid.spots);
    world->contacts = rp_carve(memory, world->contact_capacity, sizeof *world->contacts);
    world->events = rp_carve(memory, world->event_capacity, sizeof *world->events);
    world->workers = rp_carve(memory, world->tasks.worker_count, sizeof *world->workers);

    const rp_allocator inside = {.allocate = carve_scratch, .context = memory};
    const int joints = world->rules->max_joints ? world->rules->max_joints : 1;
    for (int i = 0; i < world->tasks.worker_count; i++) {
        rp_pose *attacker = rp_pose_create(joints, world->kernels, &inside, NULL);
        rp_pose *victim = rp_pose_create(joints, world->kernels, &inside, NULL);
        rp_nav_search *search =
            world->navmesh ? rp_nav_search_create(world->navmesh, &inside, NULL) : NULL;
        if (world->workers) world->workers[i] = (rp_worker){attacker, victim, search};
    }
}

static bool check_def(const rp_world_def *def, rp_error *error) {
    if (!def->rules) return rp_fail(error, RP_ERROR_INVALID, "a world needs rules");
    if (def->max_actors < 0 || def->max_actors > RP_MAX_ACTORS)
        return rp_fail(error, RP_ERROR_LIMIT, "max_actors: must be from 0 to %d, not %d",
                       RP_MAX_ACTORS, def->max_actors);
    if (def->tasks.run && (def->tasks.worker_count < 1 || def->tasks.worker_count > MAX_WORKERS))
        return rp_fail(error, RP_ERROR_LIMIT, "tasks.worker_count: must be from 1 to %d, not %d",
                       MAX_WORKERS, def->tasks.worker_count);
    if (def->hooks.world_bytes > MAX_GAME_BYTES || def->hooks.actor_bytes > MAX_ACTOR_BYTES)
        return rp_fail(error, RP_ERROR_LIMIT,
                       "hooks: a game may keep %d bytes in the world and %d in each actor",
                       MAX_GAME_BYTES, MAX_ACTOR_BYTES);
    if (def->timers < 0 || def->timers > RP_MAX_TIMERS)
        return rp_fail(error, RP_ERROR_LIMIT, "timers: must be from 0 to %d, not %d", RP_MAX_TIMERS,
                       def->timers);
    int faulty;
    if (!rp_colliders_check(def->colliders, &faulty, error))
        return rp_fail_in(error, "colliders[%d]", faulty);
    if (def->colliders.count && !def->level)
        return rp_fail(error, RP_ERROR_INVALID, "colliders: they need a level");
    return rp_check_anchors(def->anchors, error) && rp_check_routes(def, error) &&
           rp_check_cutscenes(def, error);
}

static uint64_t content_hash(const rp_world *world) {
    const uint64_t parts[] = {world->rules->hash,
                              world->level ? ((const rp_block *)world->level)->hash : 0,
                              world->navmesh ? ((const rp_block *)world->navmesh)->hash : 0,
                              rp_colliders_hash(&world->colliders),
                              rp_hash_cutscenes(world),
                              rp_hash_routes(world),
                              world->hooks.world_bytes,
                              (uint64_t)world->variable_count,
                              world->actor_stride};
    return rp_hash(
        parts, sizeof parts,
        rp_hash(world->rails, (size_t)world->rail_count * sizeof *world->rails, world->hooks.hash));
}

static void describe(rp_world *world, const rp_world_def *def) {
    world->rules = def->rules;
    world->level = def->level;
    world->navmesh = def->navmesh;
    world->rail_count = def->anchors.count;
    world->colliders =
        (rp_collider_set){.count = def->colliders.count, .defs = def->colliders.items};
    world->kernels = rp_kernels_or_widest(def->kernels);
    world->tasks = def->tasks.run ? def->tasks : (rp_tasks){.worker_count = 1};
    world->hooks = def->hooks;
    world->variable_count = def->rules->variables.count + def->timers;
    world->cutscene_count = def->cutscenes.count;
    world->beat_count = rp_count_beats(def->cutscenes);
    rp_measure_routes(world, def->routes);
    rp_list_doors(world);
    world->controller = def->controller;
    world->slack = def->no_shortcuts ? 6 : 0;
    world->max_actors = def->max_actors ? def->max_actors : 64;
    world->actor_stride = sizeof(rp_actor) + round_up(def->hooks.actor_bytes);
    world->contact_capacity = 256 + 2 * world->max_actors;
    world->event_capacity = 256 + 4 * world->max_actors;
}

rp_world *rp_world_create(const rp_world_def *def, const rp_allocator *allocator, rp_error *error) {
    if (!check_def(def, error)) return NULL;
    rp_world measured = {0};
    rp_carver memory = {.size = sizeof measured};
    describe(&measured, def);
    lay_out(&measured, &memory);

    if (memory.size > UINT32_MAX) {
        rp_fail(error, RP_ERROR_LIMIT, "a world may take 4 GB; its colliders' shapes need more");
        return NULL;
    }
    rp_world *world = rp_allocate(allocator, memory.size, error);
    if (!world) return NULL;
    describe(world, def);
    lay_out(world, &(rp_carver){(char *)world, sizeof *world});
    rp_lay_cutscenes(world, def);
    world->memory = memory.size;
    rp_lay_rails(world, def->anchors);
    rp_lay_routes(world, def->routes);
    *world->state = (rp_state){.content = content_hash(world), .seed = def->seed};
    const rp_float_mode mode = rp_float_mode_enter();
    rp_begin_variables(world);
    rp_begin_colliders(world);
    rp_float_mode_leave(mode);
    return world;
}

const rp_rules *rp_world_rules(const rp_world *world) {
    return world->rules;
}

const rp_navmesh *rp_world_navmesh(const rp_world *world) {
    return world->navmesh;
}

size_t rp_world_memory(const rp_world *world) {
    return world->memory;
}

uint32_t rp_world_age(const rp_world *world) {
    return world->state->tick;
}

void *rp_world_bytes(const rp_world *world) {
    return world->state + 1;
}

void *rp_actor_bytes(const rp_world *world, rp_actor_id actor) {
    rp_actor *found = rp_actor_find(world, actor);
    return found ? found + 1 : NULL;
}
