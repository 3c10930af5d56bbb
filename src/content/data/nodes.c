// An instance starts as a copy of its prefab, and its own keys are read over that. So objects merge
// key by key, and a fault is reported where it was written.
#include "nodes.h"

#include "made_ids.h"
#include "ordering.h"
#include "tables.h"

#include <string.h>

enum { MAX_DEPTH = 256 }; // of nodes, since all that walks them recurses

typedef struct builder {
    rp_reader *reader;
    rp_prefabs *prefabs;
    uint64_t parent;   // the mark of the node whose children are being read
    int depth;         // of that node
    const json_t *own; // the file's prefabs, as written
} builder;

// The caller frees it. NULL if it is not there, or is of another type, which is then reported.
static json_t *take(const builder *b, json_t *object, const char *key, json_type type) {
    json_t *value = json_incref(json_object_get(object, key));
    if (!value) return NULL;
    json_object_del(object, key);
    if (json_typeof(value) == type) return value;
    const size_t length = rp_reader_enter(b->reader, key);
    rp_reader_refuse(b->reader,
                     type == JSON_ARRAY    ? "an array, [...]"
                     : type == JSON_STRING ? "text"
                                           : "an object with a key for each name, {...}",
                     value, "");
    b->reader->key[length] = 0;
    json_decref(value);
    return NULL;
}

static void *copy_of(const builder *b, const void *items, int count, int spare, size_t size) {
    void *copy = rp_bundle_allocate(b->reader->bundle, (size_t)(count + spare) * size);
    return copy && count ? memcpy(copy, items, (size_t)count * size) : copy;
}

static rp_scene_node *children_of(const rp_scene_node *node) {
    return (rp_scene_node *)node->children.items; // they are this reader's own, until it returns
}

static bool may_have_children(const builder *b, int depth) {
    if (depth >= MAX_DEPTH)
        rp_reader_fault(b->reader, RP_ERROR_LIMIT, "nodes may lie at most %d deep", MAX_DEPTH);
    return depth < MAX_DEPTH;
}

// How many generations lie below it.
static int height_of(const rp_scene_node *node) {
    int height = 0;
    for (int i = 0; i < node->children.count; i++) {
        const int own = 1 + height_of(&node->children.items[i]);
        if (own > height) height = own;
    }
    return height;
}

static void copy_children(const builder *b, rp_scene_node *node, int depth) {
    if (node->children.count == 0) return;
    const bool fits = may_have_children(b, depth);
    node->children.items =
        fits ? copy_of(b, node->children.items, node->children.count, 0, sizeof *node) : NULL;
    if (!node->children.items) node->children.count = 0;
    for (int i = 0; i < node->children.count; i++)
        copy_children(b, &children_of(node)[i], depth + 1);
}

// Among some nodes and, if `deep`, all that they carry. `missing` may be NULL.
static rp_scene_node *find(const rp_scene_node *nodes, int count, bool deep, const char *id,
                           rp_suggestion *missing) {
    for (const rp_scene_node *node = nodes; count-- > 0; node++) {
        if (node->id && !strcmp(node->id, id)) return (rp_scene_node *)node;
        if (node->id && missing) rp_suggestion_offer(missing, node->id);
        rp_scene_node *below =
            deep ? find(node->children.items, node->children.count, true, id, missing) : NULL;
        if (below) return below;
    }
    return NULL;
}

// Puts the instance's name before the ids of its parts, and before each mention of one in a path.
static void scope(const builder *b, rp_scene_node *node, const rp_scene_node *prefab,
                  const char *name) {
    rp_bundle *bundle = b->reader->bundle;
    rp_collider_def *own = &node->solid.collider;
    rp_stop_def *stops =
        own->path.count ? copy_of(b, own->path.items, own->path.count, 0, sizeof *stops) : NULL;
    for (int i = 0; stops && i < own->path.count; i++) {
        const char *until = stops[i].until, *id = until ? until + (*until == '!') : NULL;
        if (id && find(prefab->children.items, prefab->children.count, true, id, NULL))
            stops[i].until = rp_bundle_format(bundle, "%s%s/%s", id > until ? "!" : "", name, id);
    }
    if (stops) own->path.items = stops;
    for (rp_scene_node *child = children_of(node);
         child && child < children_of(node) + node->children.count; child++) {
        if (child->id) child->id = rp_bundle_format(bundle, "%s/%s", name, child->id);
        scope(b, child, prefab, name);
    }
}

static void read_node(const builder *b, json_t *value, rp_scene_node *node, const char *name);

// Adds to those that it has.
static void read_children(const builder *b, json_t *array, const char *key, rp_scene_node *node) {
    const int had = node->children.count, added = (int)json_array_size(array);
    rp_scene_node *children = added && may_have_children(b, b->depth)
                                  ? copy_of(b, node->children.items, had, added, sizeof *node)
                                  : NULL;
    if (!children) return;
    const size_t outer = rp_reader_enter(b->reader, key);
    for (int i = 0; i < added; i++) {
        const size_t length = rp_reader_enter_index(b->reader, (size_t)i);
        read_node(b, json_array_get(array, (size_t)i), &children[had + i], NULL);
        b->reader->key[length] = 0;
    }
    b->reader->key[outer] = 0;
    node->children.items = children;
    node->children.count = had + added;
}

static void read_own_keys(const builder *b, json_t *value, rp_scene_node *node, bool amends) {
    b->reader->amends = amends;
    rp_read_object(b->reader, &rp_node_table, value, node);
    b->reader->amends = false;
}

static void read_overrides(const builder *b, json_t *overrides, rp_scene_node *node) {
    const size_t outer = rp_reader_enter(b->reader, "overrides");
    const builder deepest = {b->reader, b->prefabs, b->parent, b->depth + 1 + height_of(node),
                             b->own};
    const char *id;
    json_t *value;
    json_object_foreach(overrides, id, value) {
        if (!strcmp(id, RP_NOTE_KEY)) continue;
        const size_t length = rp_reader_enter(b->reader, id);
        rp_suggestion suggestion = {.given = id};
        rp_scene_node *part =
            find(node->children.items, node->children.count, true, id, &suggestion);
        json_t *children = take(b, value, "children", JSON_ARRAY);
        if (!part)
            rp_reader_fault(b->reader, RP_ERROR_NOT_FOUND, "no part of a prefab here has this id%s",
                            rp_suggestion_text(&suggestion));
        else if (json_object_get(value, "prefab") || json_object_get(value, "overrides"))
            rp_reader_fault(b->reader, RP_ERROR_INVALID,
                            "an override cannot have \"prefab\" or \"overrides\"; name a part of "
                            "an inner instance as \"OUTER/INNER\"");
        else
            read_own_keys(b, value, part, true);
        if (part) read_children(&deepest, children, "children", part);
        json_decref(children);
        b->reader->key[length] = 0;
    }
    b->reader->key[outer] = 0;
}

static const rp_scene_node *take_prefab(const builder *b, json_t *value) {
    json_t *name = take(b, value, "prefab", JSON_STRING);
    if (!name) return NULL;
    rp_suggestion suggestion = {.given = json_string_value(name)};
    const rp_scene_node *nodes = b->prefabs->nodes.items;
    const rp_scene_node *prefab =
        find(nodes, b->prefabs->nodes.count, false, suggestion.given, NULL);
    if (!prefab) {
        find(nodes, b->prefabs->nodes.count, false, suggestion.given, &suggestion);
        const size_t length = rp_reader_enter(b->reader, "prefab");
        if (json_object_get(b->own, suggestion.given))
            rp_reader_fault(b->reader, RP_ERROR_INVALID, "prefabs use one another in a circle");
        else
            rp_reader_fault(b->reader, RP_ERROR_NOT_FOUND,
                            "no prefab \"%s\" here, or in an included scene%s", suggestion.given,
                            rp_suggestion_text(&suggestion));
        b->reader->key[length] = 0;
    }
    json_decref(name);
    return prefab;
}

// `name` is that of the prefab being defined, or NULL. Its parts keep their plain ids.
static void read_node(const builder *b, json_t *value, rp_scene_node *node, const char *name) {
    const rp_scene_node *prefab = take_prefab(b, value);
    json_t *children = take(b, value, "children", JSON_ARRAY);
    json_t *overrides = take(b, value, "overrides", JSON_OBJECT);
    if (prefab)
        *node = *prefab;
    else
        rp_table_defaults(&rp_node_table, node);
    node->id = NULL;
    copy_children(b, node, b->depth + 1);
    read_own_keys(b, value, node, prefab != NULL);
    if (overrides) read_overrides(b, overrides, node);
    rp_bundle *bundle = b->reader->bundle;
    const uint64_t mark =
        rp_node_mark(bundle, name ? &(rp_scene_node){.id = name} : node, b->parent);
    if (prefab && prefab->children.count > 0 && !name)
        scope(b, node, prefab, node->id ? node->id : rp_made_id(bundle, b->prefabs->made, mark));
    read_children(&(builder){b->reader, b->prefabs, mark, b->depth + 1, b->own}, children,
                  "children", node);
    if (name) node->id = rp_bundle_format(b->reader->bundle, "%s", name);
    json_decref(children);
    json_decref(overrides);
}

static void read_prefabs(const builder *b, json_t *definitions) {
    const size_t outer = rp_reader_enter(b->reader, "prefabs");
    const char *name;
    json_t *value;
    json_object_foreach(definitions, name, value) {
        if (!strcmp(name, RP_NOTE_KEY)) continue;
        const size_t length = rp_reader_enter(b->reader, name);
        rp_scene_node node = {0};
        if (find(b->prefabs->nodes.items, b->prefabs->nodes.count, false, name, NULL))
            rp_reader_fault(b->reader, RP_ERROR_INVALID, "an included scene has a prefab so named");
        read_node(b, value, &node, name);
        RP_APPEND(b->reader->bundle, b->prefabs->nodes, &node);
        b->reader->key[length] = 0;
    }
    b->reader->key[outer] = 0;
}

static int size_below(const rp_scene_node *node) {
    int count = node ? node->children.count : 0;
    for (int i = 0; node && i < node->children.count; i++)
        count += size_below(&node->children.items[i]);
    return count;
}

// How many nodes will lie below this one, until too many have been copied. `sizes` has the same for
// each prefab that is yet to be made.
static int count_below(rp_prefabs *prefabs, const json_t *sizes, json_t *node) {
    if (prefabs->copied > RP_MAX_NODES) return 0;
    const char *name = json_string_value(json_object_get(node, "prefab"));
    const json_t *size = json_object_get(sizes, name);
    int count =
        name && !size
            ? size_below(find(prefabs->nodes.items, prefabs->nodes.count, false, name, NULL))
            : (int)json_integer_value(size);
    prefabs->copied += count;
    size_t index;
    json_t *part;
    json_array_foreach(json_object_get(node, "children"), index, part) {
        count += 1 + count_below(prefabs, sizes, part);
    }
    json_object_foreach(json_object_get(node, "overrides"), name, part) {
        count += count_below(prefabs, sizes, part);
    }
    return count;
}

// A dozen lines can ask for billions, so they are counted before any is made.
static bool copies_fit(rp_prefabs *prefabs, json_t *definitions, json_t *nodes) {
    const char *name;
    size_t index;
    json_t *node, *sizes = json_object();
    json_object_foreach(definitions, name, node)
        json_object_set_new(sizes, name, json_integer(count_below(prefabs, sizes, node)));
    json_array_foreach(nodes, index, node) count_below(prefabs, sizes, node);
    json_decref(sizes);
    return prefabs->copied <= RP_MAX_NODES;
}

rp_any_list rp_read_nodes(rp_reader *reader, rp_prefabs *prefabs, json_t *root) {
    builder b = {.reader = reader, .prefabs = prefabs};
    json_t *definitions = rp_order_prefabs(take(&b, root, "prefabs", JSON_OBJECT));
    b.own = definitions;
    json_t *nodes = take(&b, root, "nodes", JSON_ARRAY);
    rp_scene_node top = {0};
    if (copies_fit(prefabs, definitions, nodes)) {
        read_prefabs(&b, definitions);
        read_children(&b, nodes, "nodes", &top);
    } else {
        rp_bundle_fault(reader->bundle, RP_ERROR_LIMIT, reader->file, "prefabs",
                        "prefabs may add at most %d nodes to a scene", RP_MAX_NODES);
    }
    json_decref(definitions);
    json_decref(nodes);
    return (rp_any_list){children_of(&top), top.children.count};
}
