#include "marks.h"

#include <SDL_stdinc.h>
#include <string.h>

static const char separators[] = "-_. ";

// Beside ours are the words that levels made for Unreal and Godot have.
static const struct {
    const char *word;
    rp_mark_kind kind;
} words[] = {
    {"spawn", RP_MARK_SPAWN},   {"trigger", RP_MARK_TRIGGER},
    {"ladder", RP_MARK_LADDER}, {"collision", RP_MARK_COLLISION},
    {"ghost", RP_MARK_GHOST},   {"collider", RP_MARK_COLLISION},
    {"ucx", RP_MARK_COLLISION}, {"colonly", RP_MARK_COLLISION},
};

bool rp_extra_is_on(const json_t *extra) {
    const char *text = json_string_value(extra);
    if (text) return SDL_strcasecmp(text, "false") != 0 && strcmp(text, "0") != 0;
    return json_is_true(extra) || json_number_value(extra) != 0;
}

bool rp_mark_has_mesh(const rp_mark *mark) {
    return mark->bounds.min.x <= mark->bounds.max.x;
}

// How long a name is without the number that a modeller gives a copy: "wall.001", "wall_01".
static size_t unnumbered(const char *name) {
    size_t length = strlen(name);
    while (length > 0 && SDL_isdigit(name[length - 1])) length--;
    while (length > 0 && strchr(separators, name[length - 1])) length--;
    return length;
}

// The name without the word, if that is its first or its last; otherwise NULL.
static const char *without_word(gltf *g, const char *name, const char *word) {
    const size_t end = unnumbered(name), size = strlen(word), room = strlen(name) + 1;
    if (end < size) return NULL;
    if (!SDL_strncasecmp(name, word, size) && (end == size || strchr(separators, name[size])))
        return name + size + strspn(name + size, separators);
    if (end == size || SDL_strncasecmp(name + end - size, word, size) != 0 ||
        !strchr(separators, name[end - size - 1]))
        return NULL;
    char *rest = gltf_scratch(g, room, 1);
    if (rest) SDL_snprintf(rest, room, "%.*s%s", (int)(end - size - 1), name, name + end);
    return rest;
}

// An extra comes before the name, and one that is off takes back what the name says.
static void read_kind(gltf *g, rp_mark *mark) {
    for (int i = 0; i < RP_COUNT(words) && !mark->kind; i++) {
        const json_t *extra = json_object_get(mark->extras, words[i].word);
        if (!extra || (!rp_extra_is_on(extra) && words[i].kind != RP_MARK_COLLISION)) continue;
        mark->kind = rp_extra_is_on(extra) ? words[i].kind : RP_MARK_GHOST;
        const char *rest = without_word(g, mark->name, words[i].word);
        mark->label = json_is_string(extra) ? json_string_value(extra) : rest ? rest : mark->name;
    }
    // "ladder-collision" is the collision of a ladder.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < RP_COUNT(words) && !mark->kind; i++) {
            if ((words[i].kind <= RP_MARK_GHOST) != (pass == 0)) continue;
            const char *rest = without_word(g, mark->name, words[i].word);
            if (!rest || json_object_get(mark->extras, words[i].word)) continue;
            mark->kind = words[i].kind;
            mark->label = rest;
            mark->by_name = true;
        }
    }
}

static void read_nodes(rp_marks *marks) {
    gltf *g = &marks->file;
    for (int i = 0; i < marks->count; i++) {
        const gltf_node *node = &g->nodes[g->order[i]];
        rp_mark *mark = &marks->items[g->order[i]];
        *mark = (rp_mark){.name = node->name,
                          .label = "",
                          .world = node->local,
                          .extras = json_object_get(node->json, "extras"),
                          .bounds = rp_bounds_empty};
        if (node->parent != RP_NONE)
            mark->world = rp_matrix_mul(&marks->items[node->parent].world, &node->local);
        if (node->in_scene) read_kind(g, mark);
        if (!marks->is_level && mark->kind >= RP_MARK_SPAWN) mark->kind = RP_MARK_NONE;
    }
    for (int i = marks->count; i-- > 0;) {
        const gltf_node *node = &g->nodes[g->order[i]];
        rp_mark *mark = &marks->items[g->order[i]];
        for (int part = node->first_part; part < node->first_part + node->part_count; part++)
            mark->bounds = rp_bounds_add_placed(mark->bounds,
                                                g->model->meshes[g->model->parts[part].mesh].bounds,
                                                &rp_matrix_identity);
        if (node->parent == RP_NONE || mark->kind) continue;
        rp_mark *parent = &marks->items[node->parent];
        parent->bounds = rp_bounds_add_placed(parent->bounds, mark->bounds, &node->local);
    }
}

// "spawn_room" and "ladder_shaft" are rooms: what they name is too broad to be a marker or a
// ladder.
static bool is_scenery(const rp_mark *mark) {
    if (!mark->by_name || !rp_mark_has_mesh(mark)) return false;
    const rp_bounds placed = rp_bounds_add_placed(rp_bounds_empty, mark->bounds, &mark->world);
    const rp_vec3 size = rp_bounds_size(placed);
    const float breadth = rp_max(size.x, size.z);
    if (mark->kind == RP_MARK_LADDER) return breadth > 0.6f * size.y;
    return mark->kind == RP_MARK_SPAWN && breadth > rp_max(3, 1.5f * size.y);
}

// A collision node stands in for its parent, and for the node that it is named after.
static json_t *list_replaced(const rp_marks *marks) {
    json_t *names = json_object();
    for (int i = 0; i < marks->count; i++) {
        const rp_mark *mark = &marks->items[i];
        const int parent = marks->file.nodes[i].parent;
        if (mark->kind != RP_MARK_COLLISION) continue;
        if (parent != RP_NONE) json_object_set_new(names, marks->items[parent].name, json_true());
        json_object_set_new(names, mark->label, json_true());
        const char *number = strrchr(mark->label, '_'); // Unreal's second hull is "UCX_wall_01"
        if (number && number == mark->label + unnumbered(mark->label))
            json_object_setn_new(names, mark->label, (size_t)(number - mark->label), json_true());
    }
    json_object_del(names, "");
    return names;
}

static void settle_roles(rp_marks *marks) {
    const gltf *g = &marks->file;
    json_t *replaced = list_replaced(marks);
    for (int i = 0; i < marks->count; i++) {
        const gltf_node *node = &g->nodes[g->order[i]];
        rp_mark *mark = &marks->items[g->order[i]];
        // A group such as "spawn_points" only holds markers.
        bool holds_marks = false;
        const json_t *children = json_object_get(node->json, "children");
        for (size_t c = 0; c < json_array_size(children); c++)
            holds_marks |=
                marks->items[json_integer_value(json_array_get(children, c))].kind == mark->kind;
        if (is_scenery(mark) || (mark->kind >= RP_MARK_SPAWN && mark->by_name && holds_marks))
            mark->kind = RP_MARK_NONE;
        mark->role =
            mark->kind || node->parent == RP_NONE ? mark->kind : marks->items[node->parent].role;
        // A ladder is not solid, since its rails may stand above the landing and bar the way off.
        mark->is_solid = node->part_count > 0 && node->skin == RP_NONE &&
                         (mark->role == RP_MARK_COLLISION ||
                          (mark->role == RP_MARK_NONE && !json_object_get(replaced, mark->name)));
    }
    json_decref(replaced);
}

bool rp_marks_read(rp_marks *marks, const char *name, const void *bytes, size_t size, bool is_level,
                   rp_error *error) {
    *marks = (rp_marks){.file.path = name, .is_level = is_level};
    gltf *g = &marks->file;
    if (gltf_read(g, (gltf_bytes){bytes, size})) {
        marks->count = (int)gltf_count(g, GLTF_NODES);
        marks->items = gltf_scratch(g, (size_t)marks->count, sizeof *marks->items);
    }
    if (!g->failed) read_nodes(marks);
    if (!g->failed) settle_roles(marks);
    if (g->failed && error) *error = g->error;
    return !g->failed;
}

void rp_marks_free(rp_marks *marks) {
    gltf_close(&marks->file);
}
