// A body walks outward over a grid, so every place is clear, level enough, and joined to the rest.
#include "crowd.h"
#include "geometry.h"

enum { WIDEST_PERIOD = 4, STEPS_A_CELL = 4 }; // a melee takes two cells each way, of each period

typedef struct cell {
    int x, z;
    rp_walker walker;
} cell;

typedef struct flood {
    const rp_crowd_def *def;
    float pitch; // metres between cells
    int reach;   // cells from the centre to the grid's edge
    int *places; // for each cell of the grid, 1 plus its place in `cells`; 0 if it was not reached
    cell *cells; // nearest first
    int count, capacity;
} flood;

static int *place_of(const flood *f, int x, int z) {
    return &f->places[(z + f->reach) * (2 * f->reach + 1) + x + f->reach];
}

// Whether the body gets all the way, and stands there.
static bool walk(const flood *f, rp_walker *walker, rp_vec3 way) {
    const rp_vec3 goal = rp_add(walker->position, way);
    if (!f->def->level) walker->position = goal;
    for (int i = 0; f->def->level && i < STEPS_A_CELL && walker->grounded; i++)
        rp_level_walk(f->def->kernels, f->def->level, &f->def->capsule, walker,
                      rp_scale(way, 1.0f / STEPS_A_CELL));
    return walker->grounded && rp_flat_length(rp_sub(walker->position, goal)) < 0.02f;
}

static void spread(flood *f, rp_walker start) {
    static const int ways[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    f->cells[f->count++] = (cell){0, 0, start};
    *place_of(f, 0, 0) = 1;
    for (int i = 0; i < f->count; i++) {
        for (int w = 0; w < 4 && f->count < f->capacity; w++) {
            cell next = {f->cells[i].x + ways[w][0], f->cells[i].z + ways[w][1],
                         f->cells[i].walker};
            if (next.x <= -f->reach || next.x >= f->reach || next.z <= -f->reach ||
                next.z >= f->reach || *place_of(f, next.x, next.z))
                continue;
            const rp_vec3 way = {(float)ways[w][0] * f->pitch, 0, (float)ways[w][1] * f->pitch};
            if (!walk(f, &next.walker, way)) continue;
            f->cells[f->count++] = next;
            *place_of(f, next.x, next.z) = f->count;
        }
    }
}

// Fills the places in pairs that face each other, and returns how many it filled.
static int take_places(const flood *f, int period, rp_actor_def *fighters, int count) {
    int placed = 0;
    for (int i = 0; i < f->count && placed < count; i++) {
        const cell *near = &f->cells[i];
        const int across = *place_of(f, near->x, near->z + 1);
        const int offset = f->reach * period; // keeps the remainders from going below zero
        if ((near->x + offset) % period > 1 || (near->z + offset) % period != 0 || !across)
            continue;
        for (int team = 0; team < 2 && placed < count; team++, placed++) {
            fighters[placed].position = (team ? &f->cells[across - 1] : near)->walker.position;
            fighters[placed].yaw = 180.0f * (float)team;
            fighters[placed].team = team;
        }
    }
    return placed;
}

bool rp_crowd_place(const rp_crowd_def *def, rp_actor_def *fighters, int count, rp_error *error) {
    rp_walker start = {.position = rp_flatten(def->center), .grounded = true};
    if (def->level) {
        start = (rp_walker){.position = rp_add(def->center, rp_vec(0, def->capsule.step, 0))};
        rp_level_walk(def->kernels, def->level, &def->capsule, &start, rp_vec(0, -10, 0));
    }
    // At the widest period a fighter takes four cells; as many again allow for walls and the rim.
    const int capacity = 8 * count + 64;
    flood f = {.def = def,
               .pitch = rp_max(1.6f, 2 * def->capsule.radius + 0.3f),
               .reach = 64 + (int)rp_sqrt((float)capacity),
               .capacity = capacity};
    const size_t side = 2 * (size_t)f.reach + 1;
    f.places = rp_allocate(NULL, side * side * sizeof *f.places, error);
    f.cells = f.places ? rp_allocate(NULL, (size_t)capacity * sizeof *f.cells, error) : NULL;
    int placed = 0;
    if (f.cells && start.grounded) spread(&f, start);
    for (int period = WIDEST_PERIOD; f.cells && period >= 2 && placed < count; period--)
        placed = take_places(&f, period, fighters, count);
    if (f.cells && placed < count)
        rp_fail(error, RP_ERROR_LIMIT, "has room for %d fighters, not %d", placed, count);
    rp_free(f.places);
    rp_free(f.cells);
    return placed == count;
}
