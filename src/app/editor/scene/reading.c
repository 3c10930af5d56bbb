// Reads one thing from its entry, with the game's own reader.
#include "data/tables.h"
#include "editor/topic.h"
#include "files.h"
#include "things.h"

static const rp_vec3 zero = {0, 0, 0}, ones = {1, 1, 1};

rp_matrix rp_matrix_of(rp_vec3 position, rp_vec3 degrees, rp_vec3 scale) {
    const bool is_turned = degrees.x != 0 || degrees.y != 0 || degrees.z != 0;
    return rp_matrix_from_transform(
        (rp_transform){position, is_turned ? rp_quat_degrees(degrees) : rp_quat_identity, scale});
}

bool rp_thing_is_placed(const rp_thing *thing) {
    return thing->kind != RP_THING_FILE && thing->kind != RP_THING_ROUTE &&
           thing->kind != RP_THING_CUTSCENE;
}

rp_entry *rp_thing_holder(const rp_thing *thing, const char **key) {
    *key = thing->kind == RP_THING_NODE || thing->kind == RP_THING_SPAWN ? "position" : "at";
    return thing->kind == RP_THING_SHOT ? rp_entry_get(thing->entry, "eye") : thing->entry;
}

const rp_table *rp_thing_table(const rp_thing *thing) {
    static const char *const pointers[] = {"",
                                           "/nodes",
                                           "/spawns",
                                           "/routes",
                                           "/routes/-/points",
                                           "/cutscenes",
                                           "/cutscenes/-/shots",
                                           "/cutscenes/-/shots/0/aim"};
    const rp_field *field = rp_pointer_field(&rp_scene_file_table, pointers[thing->kind]);
    return thing->kind == RP_THING_FILE ? &rp_scene_file_table : field ? field->table : NULL;
}

// From the space of a model's joint to the model's. Either may be NULL.
static rp_matrix joint_of(const rp_model *model, const char *name) {
    const int joint = name && model ? rp_rig_find(model->rig, name) : RP_NO_JOINT;
    rp_matrix *rest = joint != RP_NO_JOINT ? rp_model_rest_pose(model, NULL) : NULL;
    const rp_matrix matrix = rest ? rest[joint] : rp_matrix_identity;
    rp_free(rest);
    return matrix;
}

// Where the one of a cutscene's cast begins, on whom a shot's point rides.
static rp_vec3 find_rider(const rp_things *things, const rp_thing *point) {
    const char *key;
    const char *part = rp_entry_text(rp_thing_holder(point, &key), "of");
    while (point->kind != RP_THING_CUTSCENE) point = point->parent;
    const char *who = part ? rp_entry_text(rp_entry_get(point->entry, "cast"), part) : NULL;
    const rp_thing *found = NULL;
    for (int i = 0; who && i < things->count; i++) {
        const rp_thing *spawn = things->all[i];
        if (spawn->kind != RP_THING_SPAWN) continue;
        const char *character = rp_entry_text(spawn->entry, "character");
        if (strcmp(who, "player") ? !found && character && !strcmp(character, who)
                                  : !found || rp_entry_flag(spawn->entry, "player"))
            found = spawn;
    }
    return found ? found->position : zero;
}

static const rp_thing *find_carrier(const rp_things *things, const char *id) {
    for (int i = 0; i < things->count; i++) {
        const rp_thing *spawn = things->all[i];
        const char *own = spawn->kind == RP_THING_SPAWN ? rp_entry_text(spawn->entry, "id") : NULL;
        if (own && !strcmp(own, id)) return spawn;
    }
    return NULL;
}

rp_matrix rp_thing_mount(const rp_things *things, const rp_thing *thing) {
    if (thing->kind == RP_THING_SHOT || thing->kind == RP_THING_AIM)
        return rp_matrix_of(find_rider(things, thing), zero, ones);
    if (!thing->pieces.count) return rp_matrix_identity;
    const rp_scene_node *node = thing->pieces.items->node;
    const rp_thing *base = node->carrier ? find_carrier(things, node->carrier) : thing->parent;
    if (!base || !base->parent) return rp_matrix_identity;
    if (!node->joint) return base->matrix;
    const rp_matrix local =
        joint_of(base->pieces.count ? base->pieces.items->node->model : base->model, node->joint);
    return rp_matrix_mul(&base->matrix, &local);
}

void rp_things_read_prefabs(rp_things *things, rp_editor *editor) {
    things->prefabs = (rp_prefabs){0};
    for (int i = 0; i < things->file_count; i++) {
        json_t *root =
            json_pack("{s:o*}", "prefabs",
                      rp_entry_json(rp_entry_get(rp_document_root(things->files[i]), "prefabs")));
        rp_read_nodes(&(rp_reader){.bundle = editor->library, .file = ""}, &things->prefabs, root);
        json_decref(root);
    }
}

rp_bounds rp_standing_box(rp_vec3 size) {
    return (rp_bounds){{-size.x / 2, 0, -size.z / 2}, {size.x / 2, size.y, size.z / 2}};
}

static void add_pieces(rp_editor *editor, rp_thing *thing, const rp_scene_node *node,
                       rp_matrix matrix) {
    RP_APPEND(editor->library, thing->pieces, (&(rp_piece){node, matrix}));
    const rp_vec3 size = rp_length(node->solid.size) > 0 ? node->solid.size : node->occluder;
    thing->shape = rp_bounds_add_placed(
        thing->shape, node->model ? node->model->bounds : rp_standing_box(size), &matrix);
    // A model that is all collision or occluders would otherwise be neither seen nor picked.
    for (int i = 0; node->model && i < node->model->part_count; i++)
        thing->has_model |= rp_part_is_drawn(&node->model->parts[i]);
    for (int i = 0; i < node->children.count; i++) {
        const rp_scene_node *part = &node->children.items[i];
        const rp_matrix joint = joint_of(node->model, part->joint),
                        mount = rp_matrix_mul(&matrix, &joint);
        const rp_matrix local = rp_node_matrix(part);
        add_pieces(editor, thing, part, rp_matrix_mul(&mount, &local));
    }
}

enum { POSITION, ROTATION, SCALE, CHILDREN, OTHER };

static int role_of(const char *key) {
    static const char *const keys[] = {"position", "rotation", "scale", "children"};
    int role = 0;
    while (role < OTHER && (*key != *keys[role] || strcmp(key, keys[role]) != 0)) role++;
    return role;
}

// Without its place and its children, so what the reader gives for those is its prefab's.
static void read_looks(rp_things *things, rp_editor *editor, rp_thing *thing) {
    json_t *keys = json_object();
    for (const rp_entry *key = thing->entry->first; key; key = key->next)
        if (role_of(key->key) == OTHER) json_object_set_new(keys, key->key, rp_entry_json(key));
    json_t *root = json_pack("{s:[o]}", "nodes", keys);
    things->prefabs.copied = 0;
    const rp_any_list read =
        rp_read_nodes(&(rp_reader){.bundle = editor->library, .file = ""}, &things->prefabs, root);
    json_decref(root);
    thing->pieces.items = NULL;
    thing->pieces.count = 0;
    thing->shape = rp_bounds_empty;
    thing->has_model = false;
    if (read.count) add_pieces(editor, thing, read.items, rp_matrix_identity);
}

static void read_node(rp_things *things, rp_editor *editor, rp_thing *thing, bool afresh) {
    rp_entry *found[OTHER + 1] = {0};
    uint64_t looks = 1;
    for (rp_entry *key = thing->entry->first; key; key = key->next) {
        const int role = role_of(key->key);
        found[role] = key;
        if (role == OTHER) looks = (looks ^ key->revision) * 0x9E3779B97F4A7C15u + 1;
    }
    if (afresh || looks != thing->looks) read_looks(things, editor, thing);
    const rp_scene_node *base = thing->pieces.count ? thing->pieces.items->node : NULL;
    thing->looks = looks;
    thing->rides = base && base->carrier;
    thing->list = found[CHILDREN];
    thing->position = rp_entry_vector(found[POSITION], base ? base->position : zero);
    thing->rotation = rp_entry_vector(found[ROTATION], base ? base->rotation : zero);
    thing->scale = rp_entry_vector(found[SCALE], base ? base->scale : ones);
}

static void read_spawn(const rp_editor *editor, rp_thing *thing) {
    const char *name = rp_entry_text(thing->entry, "character");
    const int index = name ? rp_game_find_character(editor->game, name, NULL) : RP_NO_NAME;
    const rp_character *character =
        index != RP_NO_NAME ? &editor->game->data.characters.items[index] : NULL;
    const rp_entry *yaw = rp_entry_get(thing->entry, "yaw");
    const float height = character ? rp_max(character->def.body.height, 0.5f) : 1.8f;
    thing->model = character ? character->model : NULL;
    thing->has_model = thing->model != NULL;
    thing->rotation.y = yaw ? rp_clamp((float)yaw->number, -3600, 3600) : 0;
    thing->shape = rp_standing_box(rp_vec(0.7f, height, 0.7f));
}

void rp_thing_read(rp_things *things, rp_editor *editor, rp_thing *thing, bool afresh) {
    const char *key;
    const rp_entry *holder = rp_thing_holder(thing, &key);
    if (thing->kind == RP_THING_FILE && !thing->revision) {
        thing->is_locked = !rp_file_is_own(rp_document_path(thing->entry->document));
        thing->is_open = !thing->is_locked;
    }
    thing->revision = thing->entry->revision;
    thing->edition = things->edition;
    if (thing->kind == RP_THING_NODE) {
        read_node(things, editor, thing, afresh);
        return;
    }
    thing->list = rp_entry_get(thing->entry, thing->kind == RP_THING_ROUTE ? "points" : "shots");
    thing->position = rp_entry_vector(rp_entry_get(holder, key), zero);
    thing->scale = ones;
    thing->shape = rp_thing_is_placed(thing) ? rp_standing_box(zero) : rp_bounds_empty;
    if (thing->kind == RP_THING_SPAWN) read_spawn(editor, thing);
}
