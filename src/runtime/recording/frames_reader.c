#include "recording/frames_reader.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WIDTH = 1024, MAX_CELLS = 32 << 20 }; // of a row and of a table

// From a take's indices to today's, or to RP_NO_NAME.
typedef RP_LIST(int) renaming;

typedef struct table_reader {
    rp_cell_table known;
    int rows, width;
    struct {
        const rp_column *column; // NULL for one that this engine does without
        int index;
    } cells[MAX_WIDTH];
    rp_bytes structs;
} table_reader;

struct rp_frames_reader {
    table_reader tables[RP_FRAME_TABLES];
    renaming lists[RP_NAME_LISTS];
    renaming *clips; // for each of today's characters
    int character_count;
    const char *lost;
    rp_bytes colliders; // in today's order
};

static bool match_columns(table_reader *table, const rp_row_layout *layout, const json_t *columns) {
    for (size_t i = 0; i < json_array_size(columns); i++) {
        const char *name;
        int count;
        if (json_unpack(json_array_get(columns, i), "[s, i]", &name, &count) != 0 || count < 0 ||
            count > MAX_WIDTH - table->width)
            return false;
        const rp_column *own = NULL;
        for (int c = 0; c < layout->columns.count; c++)
            if (!strcmp(layout->columns.items[c].name, name)) own = &layout->columns.items[c];
        for (int index = 0; index < count; index++, table->width++) {
            table->cells[table->width].column = own && index < own->count ? own : NULL;
            table->cells[table->width].index = index;
        }
    }
    return table->width > 0;
}

// `today` has a member for each name, whose value is its index. This frees it.
static bool match_names(renaming *list, const json_t *names, json_t *today) {
    const size_t count = json_array_size(names);
    int *indices = rp_allocate(NULL, (count + 1) * sizeof *indices, NULL);
    for (size_t i = 0; indices && i < count; i++) {
        const json_t *index = json_object_get(today, json_string_value(json_array_get(names, i)));
        indices[i] = index ? (int)json_integer_value(index) : RP_NO_NAME;
    }
    json_decref(today);
    *list = (renaming){indices, (int)count};
    return indices != NULL;
}

static int rename_index(renaming list, int index) {
    return index >= 0 && index < list.count ? list.items[index] : RP_NO_NAME;
}

static bool match_lists(rp_frames_reader *reader, const json_t *names, const rp_in_play *play) {
    for (int list = 0; list < RP_NAME_LISTS; list++) {
        if (!rp_name_list_key(list)) continue;
        json_t *today = json_object();
        for (int i = 0; rp_name_in_list(play, list, i); i++)
            json_object_set_new(today, rp_name_in_list(play, list, i), json_integer(i));
        if (!match_names(&reader->lists[list], json_object_get(names, rp_name_list_key(list)),
                         today))
            return false;
    }
    return true;
}

static bool match_clips(rp_frames_reader *reader, const json_t *names, const rp_game_data *data) {
    reader->clips =
        rp_allocate(NULL, ((size_t)data->characters.count + 1) * sizeof(renaming), NULL);
    if (!reader->clips) return false;
    reader->character_count = data->characters.count;
    const renaming characters = reader->lists[RP_NAME_CHARACTER];
    for (int then = 0; then < characters.count; then++) {
        const int now = characters.items[then];
        if (now == RP_NO_NAME)
            reader->lost = json_string_value(
                json_array_get(json_object_get(names, "characters"), (size_t)then));
        if (now == RP_NO_NAME || reader->clips[now].items) continue;
        const rp_figure *figure = &data->characters.items[now].def.figure;
        json_t *today = json_object();
        for (int i = 0; i < figure->clips.count; i++)
            json_object_set_new(today, rp_clip_name(figure->clips.items[i]), json_integer(i));
        if (!match_names(&reader->clips[now],
                         json_array_get(json_object_get(names, "clips"), (size_t)then), today))
            return false;
    }
    return true;
}

rp_frames_reader *rp_frames_reader_create(const json_t *take, const rp_in_play *play,
                                          rp_error *error) {
    rp_frames_reader *reader = rp_allocate(NULL, sizeof *reader, error);
    if (!reader) return NULL;
    const json_t *columns = json_object_get(take, "columns"),
                 *names = json_object_get(take, "names");
    bool is_sound = true;
    for (int i = 0; i < RP_FRAME_TABLES && is_sound; i++)
        is_sound = match_columns(&reader->tables[i], &rp_row_layouts[i],
                                 json_object_get(columns, rp_row_layouts[i].name)) ||
                   rp_fail(error, RP_ERROR_SYNTAX, "its list of columns is damaged");
    if (is_sound &&
        ((match_lists(reader, names, play) && match_clips(reader, names, &play->game->data)) ||
         rp_fail(error, RP_ERROR_MEMORY, "out of memory")))
        return reader;
    rp_frames_reader_free(reader);
    return NULL;
}

void rp_frames_reader_free(rp_frames_reader *reader) {
    if (!reader) return;
    for (int i = 0; i < RP_FRAME_TABLES; i++) {
        free(reader->tables[i].known.cells);
        rp_bytes_free(&reader->tables[i].structs);
    }
    for (int i = 0; i < RP_NAME_LISTS; i++) rp_free((void *)reader->lists[i].items);
    for (int i = 0; i < reader->character_count; i++) rp_free((void *)reader->clips[i].items);
    rp_free(reader->clips);
    rp_bytes_free(&reader->colliders);
    rp_free(reader);
}

void rp_frames_reader_reset(rp_frames_reader *reader) {
    for (int i = 0; i < RP_FRAME_TABLES; i++) reader->tables[i].known.count = 0;
}

static bool read_table(table_reader *table, int most_rows, const char **at, const char *end) {
    rp_table_head head;
    if ((size_t)(end - *at) < sizeof head) return false;
    memcpy(&head, *at, sizeof head);
    *at += sizeof head;
    const uint64_t cells = (uint64_t)head.rows * (uint64_t)table->width;
    if (head.rows > (uint32_t)most_rows || cells > MAX_CELLS ||
        head.changes > (size_t)(end - *at) / RP_CHANGE_SIZE ||
        !rp_cell_table_resize(&table->known, (size_t)cells))
        return false;
    table->rows = (int)head.rows;
    for (size_t next = 0; head.changes > 0; head.changes--, *at += RP_CHANGE_SIZE) {
        uint16_t passed;
        memcpy(&passed, *at, sizeof passed);
        next += passed;
        if (next >= cells) return false;
        memcpy(&table->known.cells[next++], *at + sizeof passed, sizeof(float));
    }
    return true;
}

bool rp_frames_read(rp_frames_reader *reader, const char **at, const char *end) {
    static const int most_rows[RP_FRAME_TABLES] = {1, RP_MAX_ACTORS, RP_MAX_COLLIDERS,
                                                   5 * RP_MAX_ACTORS};
    for (int i = 0; i < RP_FRAME_TABLES; i++)
        if (!read_table(&reader->tables[i], most_rows[i], at, end)) return false;
    return reader->tables[RP_WORLD_ROW].rows == 1;
}

static void rename_bits(renaming list, const rp_column *column, void *row, int index, float value) {
    enum { CELL_BITS = 16 };
    unsigned bits = value > 0 && value <= UINT16_MAX ? (unsigned)value : 0;
    for (int bit = index * CELL_BITS; bits; bit++, bits >>= 1) {
        const int now = bits & 1 ? rename_index(list, bit) : RP_NO_NAME;
        if (now == RP_NO_NAME || now >= column->count * CELL_BITS) continue;
        const unsigned others = (unsigned)rp_cell_get(column, row, now / CELL_BITS);
        rp_cell_set(column, row, now / CELL_BITS, (float)(others | 1u << now % CELL_BITS));
    }
}

static void fill_row(const rp_frames_reader *reader, const table_reader *table, const float *cells,
                     void *row) {
    for (int i = 0; i < table->width; i++) {
        const rp_column *column = table->cells[i].column;
        const int index = table->cells[i].index;
        if (!column) continue;
        if (column->names == RP_UNNAMED) {
            rp_cell_set(column, row, index, cells[i]);
        } else if (column->type == RP_CELL_BITS) {
            rename_bits(reader->lists[column->names], column, row, index, cells[i]);
        } else {
            const int then = cells[i] >= 0 && cells[i] < 1e6f ? (int)cells[i] : RP_NO_NAME;
            rp_cell_set(column, row, index,
                        (float)rename_index(reader->lists[column->names], then));
        }
    }
}

static bool fill_table(rp_frames_reader *reader, rp_frame_table kind) {
    table_reader *table = &reader->tables[kind];
    table->structs.size = 0;
    for (int i = 0; i < table->rows; i++) {
        union {
            rp_view view;
            rp_world_row world;
            rp_collider_view collider;
            rp_event event;
        } row = {0};
        fill_row(reader, table, table->known.cells + (size_t)i * (size_t)table->width, &row);
        if (!rp_bytes_add(&table->structs, &row, rp_row_layouts[kind].size)) return false;
    }
    return true;
}

static void rename_clips(const rp_frames_reader *reader, rp_view *view) {
    if (view->character < 0 || view->character >= reader->character_count) return;
    const renaming clips = reader->clips[view->character];
    for (int track = 0; track < RP_COUNT(view->motion.fades); track++) {
        for (int i = 0; i < RP_MAX_FADES; i++) {
            rp_fade *fade = &view->motion.fades[track][i];
            fade->clip = (int16_t)rename_index(clips, fade->clip);
            fade->from = (int16_t)rename_index(clips, fade->from);
        }
    }
}

static bool order_colliders(rp_frames_reader *reader, const rp_world *world) {
    reader->colliders.size = 0;
    for (int i = 0; i < rp_world_collider_count(world); i++) {
        const rp_collider_view view = rp_world_collider(world, i);
        if (!rp_bytes_add(&reader->colliders, &view, sizeof view)) return false;
    }
    const table_reader *table = &reader->tables[RP_COLLIDER_ROWS];
    for (int then = 0; then < table->rows; then++) {
        const int now = rename_index(reader->lists[RP_COLLIDER_NAMES], then);
        if (now != RP_NO_NAME)
            ((rp_collider_view *)reader->colliders.data)[now] =
                ((const rp_collider_view *)table->structs.data)[then];
    }
    return true;
}

bool rp_frames_show(rp_frames_reader *reader, rp_world *world, rp_actor_id *player,
                    rp_error *error) {
    bool is_filled = true;
    for (int i = 0; i < RP_FRAME_TABLES; i++) is_filled &= fill_table(reader, (rp_frame_table)i);
    if (!is_filled || !order_colliders(reader, world))
        return rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    const table_reader *actors = &reader->tables[RP_ACTOR_ROWS],
                       *events = &reader->tables[RP_EVENT_ROWS];
    rp_view *views = (rp_view *)actors->structs.data;
    for (int i = 0; i < actors->rows; i++) rename_clips(reader, &views[i]);
    const rp_world_row *row = (const rp_world_row *)reader->tables[RP_WORLD_ROW].structs.data;
    rp_world_stage(world,
                   &(rp_tableau){.age = row->age,
                                 .actors = {views, actors->rows},
                                 .colliders = {(const rp_collider_view *)reader->colliders.data,
                                               rp_world_collider_count(world)},
                                 .events = {(const rp_event *)events->structs.data, events->rows},
                                 .cutscene = row->cutscene});
    *player = row->player;
    return true;
}

const char *rp_frames_lost_character(const rp_frames_reader *reader) {
    return reader->lost;
}
