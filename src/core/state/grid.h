// The broad phase: where every actor stood when the grid was last built, sorted by cell.
// Threads read each other's actors through it while they change their own.
#pragma once

#include <riposte/math.h>

#define RP_CELL_SIZE 2.0f // metres

typedef struct rp_spot {
    rp_vec3 position;
    float yaw;
    uint16_t slot, character;
    uint8_t team;
    bool solid;      // bodies push against it
    bool targetable; // it has a body and is alive
} rp_spot;

// The cells wrap round, so a world of any size needs only about one for each actor.
typedef struct rp_grid {
    int side;         // cells along each axis; a power of two
    uint16_t *starts; // for each cell and one more, its first spot
    rp_spot *spots;
    float bulk, reach, drift; // the most of any actor in it
} rp_grid;

int rp_grid_side(int actor_count);

static inline int rp_grid_coordinate(float metres) {
    return rp_floor(metres * (1 / RP_CELL_SIZE));
}

// Visits, once each, at least every spot within some radius along the ground.
typedef struct rp_nearby {
    const rp_grid *grid;
    const rp_spot *next, *end;
    int x, z, width, rows_left;
    int columns_left; // in this row
} rp_nearby;

static inline rp_nearby rp_grid_near(const rp_grid *grid, rp_vec3 center, float radius) {
    const int x = rp_grid_coordinate(center.x - radius), z = rp_grid_coordinate(center.z - radius);
    const int width = rp_grid_coordinate(center.x + radius) - x + 1;
    const int depth = rp_grid_coordinate(center.z + radius) - z + 1;
    return (rp_nearby){.grid = grid,
                       .x = x,
                       .z = z - 1,
                       .width = width < grid->side ? width : grid->side,
                       .rows_left = depth < grid->side ? depth : grid->side};
}

// NULL when there are no more.
static inline const rp_spot *rp_nearby_next(rp_nearby *nearby) {
    const rp_grid *grid = nearby->grid;
    while (nearby->next == nearby->end) {
        if (nearby->columns_left == 0) {
            if (nearby->rows_left-- <= 0) return NULL;
            nearby->z++;
            nearby->columns_left = nearby->width;
        }
        const int column = (nearby->x + nearby->width - nearby->columns_left) & (grid->side - 1);
        const int to_edge = grid->side - column;
        const int run = nearby->columns_left < to_edge ? nearby->columns_left : to_edge;
        const uint16_t *starts =
            grid->starts + (nearby->z & (grid->side - 1)) * grid->side + column;
        nearby->next = grid->spots + starts[0];
        nearby->end = grid->spots + starts[run];
        nearby->columns_left -= run;
    }
    return nearby->next++;
}
