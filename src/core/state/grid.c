#include "state/world.h"

#include <string.h>

int rp_grid_side(int actor_count) {
    int side = 1;
    while (actor_count > 8 && side * side < 2 * actor_count) side *= 2;
    return side;
}

static int cell_of(const rp_grid *grid, rp_vec3 position) {
    const int mask = grid->side - 1;
    return (rp_grid_coordinate(position.z) & mask) * grid->side +
           (rp_grid_coordinate(position.x) & mask);
}

void rp_outline_actor(const rp_world *world, int slot, rp_outline *outline) {
    const rp_actor *actor = rp_actor_at(world, slot);
    world->plans[slot].replanned = false;
    outline->exists = actor->id.generation != 0;
    outline->is_striking = actor->striking != 0;
    if (!outline->exists) return;
    const bool targetable = rp_character_of(world, actor)->capsule.radius > 0 && !rp_is_dead(actor);
    outline->tags = actor->tags;
    outline->claim = actor->mind.claim;
    outline->turn = actor->mind.turn;
    outline->drift = rp_distance(actor->walker.position, actor->motion.position_before);
    outline->spot = (rp_spot){
        .position = actor->walker.position,
        .yaw = actor->yaw,
        .slot = (uint16_t)slot,
        .character = actor->character,
        .team = actor->team,
        .solid = targetable && !rp_tags_have(&actor->tags, RP_TAG_GHOST),
        .targetable = targetable,
    };
}

// A counting sort, from the back, so that each cell lists its actors in the order of their slots.
void rp_build_grid(rp_world *world) {
    rp_grid *grid = &world->grid;
    const int slots = world->state->slot_count;
    grid->side = rp_grid_side(slots);
    grid->bulk = grid->reach = grid->drift = 0;
    const int cells = grid->side * grid->side;
    memset(grid->starts, 0, (size_t)(cells + 1) * sizeof *grid->starts);
    for (rp_outline *outline = world->outlines; outline < world->outlines + slots; outline++) {
        if (!outline->exists) continue;
        const rp_character *character = &world->rules->characters.rows[outline->spot.character];
        grid->bulk = rp_max(grid->bulk, character->bulk);
        grid->reach = rp_max(grid->reach, character->reach);
        if (character->reach > 0) grid->drift = rp_max(grid->drift, outline->drift);
        outline->cell = cell_of(grid, outline->spot.position);
        grid->starts[outline->cell]++;
    }
    uint16_t total = 0;
    for (int i = 0; i <= cells; i++) grid->starts[i] = total = (uint16_t)(total + grid->starts[i]);
    for (int slot = slots - 1; slot >= 0; slot--) {
        const rp_outline *outline = &world->outlines[slot];
        if (outline->exists) grid->spots[--grid->starts[outline->cell]] = outline->spot;
    }
    world->grid_is_fresh = true;
}

// Where it stands is as it was.
static void outline_again(rp_world *world, int slot) {
    rp_outline *outline = &world->outlines[slot];
    rp_outline_actor(world, slot, outline);
    if (!outline->exists) return;
    rp_spot *spot = &world->grid.spots[world->grid.starts[outline->cell]];
    while (spot->slot != slot) spot++;
    *spot = outline->spot;
}

// Movement leaves a grid that serves the next tick too, unless someone has since come, gone or been
// moved.
void rp_refresh_grid(rp_world *world) {
    if (world->grid_is_fresh && world->slack == 0) {
        for (int slot = 0; slot < world->state->slot_count; slot++)
            if (world->plans[slot].replanned) outline_again(world, slot);
        return;
    }
    for (int slot = 0; slot < world->state->slot_count; slot++)
        rp_outline_actor(world, slot, &world->outlines[slot]);
    rp_build_grid(world);
}
