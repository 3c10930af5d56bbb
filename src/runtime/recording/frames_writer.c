#include "recording/frames_writer.h"

#include <stdlib.h>
#include <string.h>

// One table of one frame, on its way out.
typedef struct table_writer {
    rp_bytes *bytes;
    rp_cell_table *known;
    const rp_row_layout *layout;
    size_t head_at; // in `bytes`
    rp_table_head head;
    size_t next; // cell
    uint16_t passed;
    bool failed;
} table_writer;

static table_writer begin_table(rp_frames_writer *writer, rp_frame_table table, int rows) {
    table_writer t = {.bytes = &writer->bytes,
                      .known = &writer->known[table],
                      .layout = &rp_row_layouts[table],
                      .head_at = writer->bytes.size,
                      .head.rows = (uint32_t)rows};
    size_t width = 0;
    for (int i = 0; i < t.layout->columns.count; i++)
        width += (size_t)t.layout->columns.items[i].count;
    t.failed = !rp_cell_table_resize(t.known, width * (size_t)rows) ||
               !rp_bytes_add(t.bytes, &t.head, sizeof t.head);
    return t;
}

static void write_cell(table_writer *t, float value) {
    float *last = &t->known->cells[t->next++];
    if (value == *last && t->passed < UINT16_MAX) {
        t->passed++;
        return;
    }
    char change[RP_CHANGE_SIZE];
    memcpy(change, &t->passed, sizeof t->passed);
    memcpy(change + sizeof t->passed, &value, sizeof value);
    t->failed |= !rp_bytes_add(t->bytes, change, sizeof change);
    t->head.changes++;
    t->passed = 0;
    *last = value;
}

static void write_row(table_writer *t, const void *row) {
    for (int c = 0; c < t->layout->columns.count && !t->failed; c++) {
        const rp_column *column = &t->layout->columns.items[c];
        for (int i = 0; i < column->count; i++) write_cell(t, rp_cell_get(column, row, i));
    }
}

static bool end_table(const table_writer *t) {
    if (!t->failed) memcpy(t->bytes->data + t->head_at, &t->head, sizeof t->head);
    return !t->failed;
}

static bool write_table(rp_frames_writer *writer, rp_frame_table table, const void *rows,
                        int count) {
    table_writer t = begin_table(writer, table, count);
    for (int i = 0; i < count; i++) write_row(&t, (const char *)rows + (size_t)i * t.layout->size);
    return end_table(&t);
}

static bool write_colliders(rp_frames_writer *writer, const rp_world *world) {
    table_writer t = begin_table(writer, RP_COLLIDER_ROWS, rp_world_collider_count(world));
    for (uint32_t i = 0; i < t.head.rows; i++) {
        const rp_collider_view view = rp_world_collider(world, (int)i);
        write_row(&t, &view);
    }
    return end_table(&t);
}

bool rp_frames_write(rp_frames_writer *writer, const rp_in_play *play, rp_views views) {
    const rp_world *world = play->world;
    const rp_world_row row = {rp_world_age(world), play->player, rp_world_cutscene(world)};
    const rp_events events = rp_world_events(world);
    return views.items && write_table(writer, RP_WORLD_ROW, &row, 1) &&
           write_table(writer, RP_ACTOR_ROWS, views.items, views.count) &&
           write_colliders(writer, world) &&
           write_table(writer, RP_EVENT_ROWS, events.items, events.count);
}

void rp_frames_writer_reset(rp_frames_writer *writer) {
    writer->bytes.size = 0;
    for (int i = 0; i < RP_FRAME_TABLES; i++) writer->known[i].count = 0;
}

void rp_frames_writer_free(rp_frames_writer *writer) {
    rp_bytes_free(&writer->bytes);
    for (int i = 0; i < RP_FRAME_TABLES; i++) free(writer->known[i].cells);
    *writer = (rp_frames_writer){0};
}
