// A frame is four tables of numbers: a row for the world, and one for each actor, collider and
// event. A recording lists its columns and its names, so that a reader can match them to its own.
#pragma once

#include "growing.h"
#include "in_play.h"

#include <jansson.h>

typedef enum rp_frame_table {
    RP_WORLD_ROW,
    RP_ACTOR_ROWS,
    RP_COLLIDER_ROWS,
    RP_EVENT_ROWS,
    RP_FRAME_TABLES
} rp_frame_table;

typedef struct rp_world_row {
    uint32_t age;
    rp_actor_id player;
    rp_cutscene_view cutscene;
} rp_world_row;

// The lists of names that an index may be into: the rules' kinds, and then the scene's.
enum {
    RP_UNNAMED = -1,
    RP_COLLIDER_NAMES = RP_NAME_KINDS,
    RP_MATERIAL_NAMES,
    RP_CUTSCENE_NAMES,
    RP_NAME_LISTS
};

typedef enum rp_cell_type {
    RP_CELL_FLOAT,
    RP_CELL_BOOL,
    RP_CELL_INT8,
    RP_CELL_UINT8,
    RP_CELL_INT16,
    RP_CELL_UINT16,
    RP_CELL_INT32,
    RP_CELL_BITS, // sixteen of a set, or of a number too long for a float
} rp_cell_type;

// Some cells of a row, and the members of a struct that they stand for.
typedef struct rp_column {
    const char *name;
    size_t offset, stride;
    int count;
    rp_cell_type type;
    int names; // the list that its values, or its bits, are indices into
} rp_column;

typedef struct rp_row_layout {
    const char *name;
    size_t size; // of the struct
    RP_LIST(rp_column) columns;
} rp_row_layout;

extern const rp_row_layout rp_row_layouts[RP_FRAME_TABLES];

float rp_cell_get(const rp_column *column, const void *row, int index);
// Any bits will do: the value is brought into its type's range.
void rp_cell_set(const rp_column *column, void *row, int index, float value);

// What a recording calls a list, or NULL for one that no column uses.
const char *rp_name_list_key(int list);
// NULL past the last.
const char *rp_name_in_list(const rp_in_play *play, int list, int index);

// {"actors": [["position", 3], ...], ...}
json_t *rp_describe_columns(void);
// {"moves": ["cut", ...], ..., "clips": [["idle", ...], ...]}, with clips for each character.
json_t *rp_describe_names(const rp_in_play *play);

// A table's cells, row by row, as of the last frame. Starts zeroed.
typedef struct rp_cell_table {
    float *cells;
    size_t count;
    size_t room; // bytes
} rp_cell_table;

// New cells are 0.
bool rp_cell_table_resize(rp_cell_table *known, size_t count);

// In a frame, each table is a head and then that many changes, each a uint16_t of cells to pass
// over and the float that the next becomes.
typedef struct rp_table_head {
    uint32_t rows, changes;
} rp_table_head;

enum { RP_CHANGE_SIZE = sizeof(uint16_t) + sizeof(float) };
