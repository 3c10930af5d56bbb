#include "recording/columns.h"

#include <string.h>

#define MEMBER(member) (((T *)0)->member)
#define TYPE_OF(member)                                                                            \
    _Generic(MEMBER(member), float                                                                 \
             : RP_CELL_FLOAT, bool                                                                 \
             : RP_CELL_BOOL, int8_t                                                                \
             : RP_CELL_INT8, uint8_t                                                               \
             : RP_CELL_UINT8, int16_t                                                              \
             : RP_CELL_INT16, uint16_t                                                             \
             : RP_CELL_UINT16, int32_t                                                             \
             : RP_CELL_INT32, uint32_t                                                             \
             : RP_CELL_INT32)
// One member of each item of an array.
// NOLINTBEGIN(bugprone-macro-parentheses): the path to a member cannot take them.
#define EACH(name, array, member, names)                                                           \
    {                                                                                              \
        name, offsetof(T, array[0] member), sizeof MEMBER(array)[0], RP_COUNT(MEMBER(array)),      \
            TYPE_OF(array[0] member), names                                                        \
    }
// NOLINTEND(bugprone-macro-parentheses)
#define NAMED(name, member, names)                                                                 \
    { name, offsetof(T, member), 0, 1, TYPE_OF(member), names }
#define PLAIN(name, member) NAMED(name, member, RP_UNNAMED)
#define SPLIT(name, member, part, type, names)                                                     \
    { name, offsetof(T, member), sizeof(part), sizeof MEMBER(member) / (sizeof(part)), type, names }
#define FLOATS(name, member) SPLIT(name, member, float, RP_CELL_FLOAT, RP_UNNAMED)
#define SET(name, member, names) SPLIT(name, member, uint16_t, RP_CELL_BITS, names)
#define BITS(name, member) SET(name, member, RP_UNNAMED)

// A column keeps its name and meaning for good, since stored recordings go by them.
// clang-format off
#define T rp_world_row
static const rp_column world_columns[] = {
    BITS("age", age), BITS("player", player), PLAIN("cutscene.playing", cutscene.playing),
    NAMED("cutscene", cutscene.index, RP_CUTSCENE_NAMES), PLAIN("cutscene.time", cutscene.time),
    BITS("cutscene.cast", cutscene.cast)};
#undef T

#define T rp_view
#define STRIDE(name, member)                                                                       \
    PLAIN(name ".phase", motion.member.phase), PLAIN(name ".speed", motion.member.speed),          \
    PLAIN(name ".heading", motion.member.heading), PLAIN(name ".gait", motion.member.gait)
#define FADE(name, track, member) EACH(name "." #member, motion.fades[track], .member, RP_UNNAMED)
#define FADES(name, track)                                                                         \
    PLAIN(name, motion.fade_counts[track]),                                                        \
    EACH(name ".move", motion.fades[track], .move, RP_NAME_MOVE), FADE(name, track, clip),         \
    FADE(name, track, time), FADE(name, track, step), FADE(name, track, share),                    \
    FADE(name, track, share_before), FADE(name, track, from), FADE(name, track, from_part),        \
    FADE(name, track, own_part)
static const rp_column actor_columns[] = {
    BITS("id", id), NAMED("character", character, RP_NAME_CHARACTER), PLAIN("team", team),
    PLAIN("player", player), PLAIN("grounded", grounded), PLAIN("locked", locked),
    FLOATS("position", position), FLOATS("position_before", motion.position_before),
    PLAIN("yaw", yaw), PLAIN("yaw_before", motion.yaw_before), PLAIN("pitch", pitch),
    PLAIN("height", height), BITS("target", target),
    FLOATS("anchor.position", anchor.position), PLAIN("anchor.yaw", anchor.yaw),
    PLAIN("anchor.from_start", anchor.from_start), PLAIN("anchor.to_end", anchor.to_end),
    PLAIN("anchor.depth", anchor.depth), PLAIN("anchor.drop", anchor.drop),
    NAMED("anchor.kind", anchor.kind, RP_NAME_ANCHOR), PLAIN("anchor.held", anchor.held),
    NAMED("move", move, RP_NAME_MOVE), NAMED("masked_move", masked_move, RP_NAME_MOVE),
    PLAIN("move_time", move_time), PLAIN("stop", stop), SET("striking", striking, RP_NAME_SHAPE),
    PLAIN("stick_x", command.stick_x), PLAIN("stick_z", command.stick_z),
    PLAIN("look", command.look), PLAIN("look_pitch", command.pitch), PLAIN("aims", command.aims),
    SET("held", command.held, RP_NAME_BUTTON), SET("pressed", command.pressed, RP_NAME_BUTTON),
    SET("tags", tags, RP_NAME_TAG),
    PLAIN("effect_count", effect_count), EACH("effects", effects, , RP_NAME_EFFECT),
    PLAIN("stat_count", stat_count), EACH("stats", stats, .name, RP_NAME_STAT),
    EACH("stats.value", stats, .value, RP_UNNAMED),
    STRIDE("stride", stride), STRIDE("stride_before", stride_before),
    FADES("fades", 0), FADES("masked_fades", 1)};
#undef T

#define T rp_collider_view
static const rp_column collider_columns[] = {
    FLOATS("position", frame.position), FLOATS("rotation", frame.rotation),
    FLOATS("position_before", frame_before.position),
    FLOATS("rotation_before", frame_before.rotation), PLAIN("on", on)};
#undef T

#define T rp_event
static const rp_column event_columns[] = {
    BITS("id", id), PLAIN("kind", kind), BITS("actor", actor), BITS("other", other),
    BITS("maker", maker), NAMED("move", move, RP_NAME_MOVE), NAMED("cue", cue, RP_NAME_CUE),
    NAMED("blow", blow, RP_NAME_CUE), NAMED("signal", signal, RP_NAME_SIGNAL),
    PLAIN("joint", joint), PLAIN("stop", stop), NAMED("collider", collider, RP_COLLIDER_NAMES),
    NAMED("material", material, RP_MATERIAL_NAMES), PLAIN("damage", damage),
    FLOATS("point", point), FLOATS("direction", direction)};
#undef T
// clang-format on

const rp_row_layout rp_row_layouts[RP_FRAME_TABLES] = {
    {"world", sizeof(rp_world_row), {world_columns, RP_COUNT(world_columns)}},
    {"actors", sizeof(rp_view), {actor_columns, RP_COUNT(actor_columns)}},
    {"colliders", sizeof(rp_collider_view), {collider_columns, RP_COUNT(collider_columns)}},
    {"events", sizeof(rp_event), {event_columns, RP_COUNT(event_columns)}},
};

typedef union cell {
    float real;
    bool flag;
    int8_t int8;
    uint8_t uint8;
    int16_t int16;
    uint16_t uint16;
    int32_t int32;
} cell;

static const struct {
    size_t size;
    float least, most;
} types[] = {
    [RP_CELL_FLOAT] = {4, -1e6f, 1e6f},          [RP_CELL_BOOL] = {1, 0, 1},
    [RP_CELL_INT8] = {1, INT8_MIN, INT8_MAX},    [RP_CELL_UINT8] = {1, 0, UINT8_MAX},
    [RP_CELL_INT16] = {2, INT16_MIN, INT16_MAX}, [RP_CELL_UINT16] = {2, 0, UINT16_MAX},
    [RP_CELL_INT32] = {4, -1e6f, 1e6f},          [RP_CELL_BITS] = {2, 0, UINT16_MAX},
};

float rp_cell_get(const rp_column *column, const void *row, int index) {
    const char *place = (const char *)row + column->offset + (size_t)index * column->stride;
    cell own;
    switch (column->type) {
    case RP_CELL_FLOAT: return *(const float *)place;
    case RP_CELL_BOOL: return *(const bool *)place;
    case RP_CELL_INT8: return *(const int8_t *)place;
    case RP_CELL_UINT8: return *(const uint8_t *)place;
    case RP_CELL_INT16: return *(const int16_t *)place;
    case RP_CELL_INT32: return (float)*(const int32_t *)place;
    default: memcpy(&own.uint16, place, sizeof own.uint16); return own.uint16;
    }
}

void rp_cell_set(const rp_column *column, void *row, int index, float value) {
    const float least = types[column->type].least, most = types[column->type].most;
    cell own = {.real = value >= least ? rp_min(value, most) : value < least ? least : 0};
    if (column->type != RP_CELL_FLOAT) own.int32 = (int32_t)own.real; // whose low bytes come first
    memcpy((char *)row + column->offset + (size_t)index * column->stride, &own,
           types[column->type].size);
}

const char *rp_name_list_key(int list) {
    static const char *const keys[RP_NAME_LISTS] = {[RP_NAME_BUTTON] = "buttons",
                                                    [RP_NAME_SIGNAL] = "signals",
                                                    [RP_NAME_MOVE] = "moves",
                                                    [RP_NAME_EFFECT] = "effects",
                                                    [RP_NAME_CHARACTER] = "characters",
                                                    [RP_NAME_TAG] = "tags",
                                                    [RP_NAME_STAT] = "stats",
                                                    [RP_NAME_SHAPE] = "shapes",
                                                    [RP_NAME_CUE] = "cues",
                                                    [RP_NAME_ANCHOR] = "anchors",
                                                    [RP_COLLIDER_NAMES] = "colliders",
                                                    [RP_MATERIAL_NAMES] = "materials",
                                                    [RP_CUTSCENE_NAMES] = "cutscenes"};
    return keys[list];
}

const char *rp_name_in_list(const rp_in_play *play, int list, int index) {
    const rp_stage *stage = play->stage;
    const rp_rules *rules = play->game->rules;
    switch (list) {
    case RP_COLLIDER_NAMES:
        if (index >= rp_world_collider_count(play->world)) return NULL;
        return stage->colliders.items[index].name ? stage->colliders.items[index].name : "";
    case RP_MATERIAL_NAMES:
        return index < stage->materials.count ? stage->materials.items[index] : NULL;
    case RP_CUTSCENE_NAMES:
        return index < stage->cutscenes.count ? stage->cutscenes.items[index].name : NULL;
    default:
        return index < rp_rules_count(rules, (rp_name_kind)list)
                   ? rp_rules_name(rules, (rp_name_kind)list, index)
                   : NULL;
    }
}

json_t *rp_describe_columns(void) {
    json_t *tables = json_object();
    for (const rp_row_layout *t = rp_row_layouts; t < rp_row_layouts + RP_FRAME_TABLES; t++) {
        json_t *list = json_array();
        for (int i = 0; i < t->columns.count; i++)
            json_array_append_new(
                list, json_pack("[s, i]", t->columns.items[i].name, t->columns.items[i].count));
        json_object_set_new(tables, t->name, list);
    }
    return tables;
}

// One that is not UTF-8 still takes its place.
static void add_name(json_t *list, const char *name) {
    json_t *text = json_string(name);
    json_array_append_new(list, text ? text : json_null());
}

json_t *rp_describe_names(const rp_in_play *play) {
    json_t *lists = json_object(), *clips = json_array();
    for (int list = 0; list < RP_NAME_LISTS; list++) {
        if (!rp_name_list_key(list)) continue;
        json_t *names = json_array();
        for (int i = 0; rp_name_in_list(play, list, i); i++)
            add_name(names, rp_name_in_list(play, list, i));
        json_object_set_new(lists, rp_name_list_key(list), names);
    }
    const rp_game_data *data = &play->game->data;
    for (int c = 0; c < data->characters.count; c++) {
        const rp_figure *figure = &data->characters.items[c].def.figure;
        json_t *names = json_array();
        for (int i = 0; i < figure->clips.count; i++)
            add_name(names, rp_clip_name(figure->clips.items[i]));
        json_array_append_new(clips, names);
    }
    json_object_set_new(lists, "clips", clips);
    return lists;
}

bool rp_cell_table_resize(rp_cell_table *known, size_t count) {
    if (!rp_make_room((void *)&known->cells, &known->room, count * sizeof(float))) return false;
    for (size_t i = known->count; i < count; i++) known->cells[i] = 0;
    known->count = count;
    return true;
}
