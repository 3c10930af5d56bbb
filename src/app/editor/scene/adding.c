// All that can be put in a scene, and what each starts as.
#include "files.h"
#include "path_text.h"
#include "scene_view.h"

#include <stdio.h>

typedef struct addition {
    const char *name, *sign, *help;
    const char *keys; // of a node, with single quotes; NULL for those that `add` makes
    float lift;       // metres above where it is put
    void (*add)(rp_scene_view *s, rp_vec3 at);
} addition;

rp_entry *rp_scene_list(rp_scene_view *s, const char *key, json_type type) {
    rp_entry *root = rp_things_root(&s->things);
    const rp_thing *file = rp_things_find(&s->things, root);
    if (file && !file->is_locked) return rp_entry_need(root, key, type);
    rp_editor_say(s->editor, file ? "This scene is locked. Its dot in the outline unlocks it."
                                  : "There is no scene to add to.");
    return NULL;
}

static void add_route(rp_scene_view *s, rp_vec3 at) {
    char name[RP_FRESH_SIZE];
    rp_entry *routes = rp_scene_list(s, "routes", JSON_OBJECT);
    rp_entry *route =
        rp_entry_put(routes, rp_fresh_key(name, routes, "patrol"),
                     json_pack("{s:[{s:o}, {s:o}]}", "points", "at", rp_json_vector(at), "at",
                               rp_json_vector(rp_add(at, rp_vec(3, 0, 0)))));
    for (int i = 0; route && i < s->chosen_count; i++)
        if (s->chosen[i]->kind == RP_THING_SPAWN)
            rp_entry_put(s->chosen[i]->entry, "route", json_string(name));
    rp_entry *last = rp_entry_at(rp_entry_get(route, "points"), 1);
    rp_scene_welcome(s, &last, 1);
}

static void add_camera(rp_scene_view *s, rp_vec3 at) {
    (void)at;
    enum { TICKS = 120 };
    const rp_thing *group = s->active;
    while (group && group->kind != RP_THING_CUTSCENE) group = group->parent;
    char name[RP_FRESH_SIZE];
    rp_entry *cutscenes = group ? NULL : rp_scene_list(s, "cutscenes", JSON_OBJECT);
    rp_entry *cutscene = group ? group->entry
                               : rp_entry_put(cutscenes, rp_fresh_key(name, cutscenes, "cutscene"),
                                              json_pack("{s:i, s:b}", "ticks", TICKS, "opens",
                                                        cutscenes && !cutscenes->count));
    rp_entry *shots = rp_entry_need(cutscene, "shots", JSON_ARRAY),
             *ticks = rp_entry_get(cutscene, "ticks");
    const double start = shots && shots->count && ticks ? ticks->number : 0;
    if (start > 0) rp_entry_set_number(ticks, start + TICKS);
    rp_entry *shot = rp_entry_insert(shots, NULL,
                                     json_pack("{s:f, s:{s:o}, s:{s:o}, s:f}", "at", start, "eye",
                                               "at", rp_json_vector(s->viewport.lens.position),
                                               "aim", "at", rp_json_vector(s->viewport.pivot),
                                               "fov", (double)s->viewport.lens.fov));
    rp_scene_welcome(s, &shot, 1);
}

static const addition additions[] = {
    {"Light", "\u2600", "A point light.", "{'light': {'color': [8, 6, 4], 'range': 10}}",
     .lift = 2},
    {"Spot light", "\u2600", "A cone of light.",
     "{'light': {'color': [30, 28, 24], 'range': 14, 'cone': 35, 'direction': [0, -1, 0]}}",
     .lift = 4},
    {"Fire", "\u25B2", "A flame, with a light that flickers.",
     "{'flame': 0.6, 'light': {'color': [6, 2.6, 0.8], 'range': 8, 'flicker': 0.3}}", .lift = 0.1f},
    {"Water", "\u2248", "A level sheet of it.", "{'water': {'size': [6, 6]}}", .lift = 0.25f},
    {"Emitter", "\u2733", "Particles, let out for ever.",
     "{'particles': [{'shape': 'smoke', 'count': 16, 'color': [0.4, 0.4, 0.4], 'alpha': 0.5, "
     "'radius': 0.2, "
     "'grow': 4, 'ticks': 150, 'rise': 1.2, 'scatter': 0.3, 'drag': 0.3}]}",
     .lift = 0},
    {"Prop", "\u25C6", "A crate that can be knocked about. Any model will do.",
     "{'model': 'keep/crate.glb', 'prop': {'mass': 20}}", .lift = 0},
    {"Occluder", "\u25A9", "An unseen box that hides what is behind it. Keep it inside a wall.",
     "{'occluder': [3.8, 3.8, 0.4]}", .lift = 0},
    {"Solid box", "\u25A1", "An unseen wall.", "{'size': [2, 2, 2]}", .lift = 0},
    {"Trigger (script region)", "\u25A3",
     "Notices who enters. Scripts, paths, cutscenes and spawn regions know it by its id.",
     "{'id': 'trigger', 'trigger': true, 'size': [3, 2.5, 3]}", .lift = 0},
    {"Spawn region", "\u2694",
     "Brings in characters, when its trigger is entered or a script says.",
     "{'id': 'ambush', 'spawner': {'character': '', 'count': 3, 'team': 1, 'area': [4, 4]}}",
     .lift = 0},
    {"Patrol route", "\u21BB",
     "For the spawns that are selected. Duplicate a point to make it longer.", .add = add_route},
    {"Ladder", "\u2630", "One that can be climbed.",
     "{'model': 'keep/ladder.glb', 'anchor': {'kind': 'ladder', 'yaw': 180, 'span': [0, 4, 0], "
     "'spacing': 0.6}}",
     .lift = 0},
    {"Hold", "\u2630", "A rail to hang from.",
     "{'model': 'keep/handhold.glb', 'ghost': true, 'anchor': {'kind': 'hold', 'at': [-1.2, 0, "
     "0.1], 'yaw': 180, 'span': [2.4, 0, 0]}}",
     .lift = 0},
    {"Cutscene camera", "\u25C9",
     "A shot of what is in view, for the selected cutscene or a new one.", .add = add_camera},
    {"Empty node", "\u25CB", "A place, or a parent for others.", "{'id': 'node'}", .lift = 0},
};

static const addition *find_addition(const char *name) {
    const addition *found = additions;
    while (found + 1 < additions + RP_COUNT(additions) && strcmp(found->name, name) != 0) found++;
    return found;
}

const char *rp_addition_help(const char *name, const char **sign) {
    *sign = find_addition(name)->sign;
    return find_addition(name)->help;
}

static const char props_folder[] = "scenes/props/";

rp_document *rp_scene_spare_prop(rp_scene_view *s, const char *name) {
    for (int i = 0; i < s->things.prefabs.nodes.count; i++)
        if (!strcmp(s->things.prefabs.nodes.items[i].id, name)) return NULL;
    char path[RP_PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s%s.json", props_folder, name);
    rp_document *file = rp_editor_file(s->editor, path);
    return rp_entry_get(rp_entry_get(rp_document_root(file), "prefabs"), name) ? file : NULL;
}

static void list_spare_props(rp_scene_view *s, json_t *names) {
    const json_t *paths = rp_editor_assets(s->editor, ".json");
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        if (strncmp(path, props_folder, strlen(props_folder)) != 0) continue;
        path += strlen(props_folder);
        json_t *name = json_stringn(path, strlen(path) - strlen(".json"));
        if (name && rp_scene_spare_prop(s, json_string_value(name))) json_array_append(names, name);
        json_decref(name);
    }
}

static void include_prop(rp_scene_view *s, const char *name) {
    const rp_document *file = rp_scene_spare_prop(s, name);
    rp_entry *list = file ? rp_scene_list(s, "include", JSON_ARRAY) : NULL;
    if (list) rp_entry_append(list, json_string(rp_document_path(file)));
}

json_t *rp_scene_assets(rp_scene_view *s, rp_asset_kind kind) {
    if (kind == RP_ASSET_MODEL)
        return json_incref((json_t *)rp_editor_assets(s->editor, RP_GLTF_SUFFIXES));
    const rp_game_data *data = &s->editor->game->data;
    json_t *names = json_array();
    for (int i = 0; kind == RP_ASSET_CHARACTER && i < data->characters.count; i++) {
        const rp_character *character = &data->characters.items[i];
        if (character->def.body.radius > 0)
            json_array_append_new(names, json_string(character->def.name));
        else if (character->look.items.count > 0) // a pickup, say, but not an unseen blow
            json_array_insert_new(names, 0, json_string(character->def.name));
    }
    for (int i = 0; kind == RP_ASSET_PREFAB && i < s->things.prefabs.nodes.count; i++)
        json_array_append_new(names, json_string(s->things.prefabs.nodes.items[i].id));
    if (kind == RP_ASSET_PREFAB) list_spare_props(s, names);
    for (int i = 0; kind == RP_ASSET_OTHER && i < RP_COUNT(additions); i++)
        json_array_append_new(names, json_string(additions[i].name));
    return names;
}

static json_t *read_keys(rp_scene_view *s, const char *keys) {
    json_t *node = rp_json_spelt("%s", keys), *characters = rp_scene_assets(s, RP_ASSET_CHARACTER);
    json_object_set(json_object_get(node, "spawner"), "character",
                    json_array_get(characters, json_array_size(characters) - 1));
    json_decref(characters);
    return node;
}

// The first is the player, who faces away from the eye. The rest are its foes, and face it.
static json_t *spawn_keys(const rp_scene_view *s, const char *character, rp_vec3 at) {
    json_t *keys = json_pack("{s:s, s:o}", "character", character, "position", rp_json_vector(at));
    const rp_thing *first = NULL;
    for (int i = s->things.count; i-- > 0;)
        if (s->things.all[i]->kind == RP_THING_SPAWN) first = s->things.all[i];
    const float step = first ? 15 : 90; // degrees
    const float yaw =
        first ? rp_yaw_of(rp_sub(first->position, at)) : rp_wrap_angle(s->viewport.yaw + RP_PI);
    json_object_set_new(keys, "yaw",
                        json_real(step * (float)rp_floor(yaw / RP_DEGREES / step + 0.5f)));
    const bool is_foe = first || strchr(s->scene, '/'); // a subfolder holds parts of other scenes
    json_object_set_new(keys, is_foe ? "team" : "player", is_foe ? json_integer(1) : json_true());
    return keys;
}

// What is put on a wall has its back to it. The wall is felt in several places, since one may be a
// joint between stones.
static void face_out(const rp_scene_view *s, rp_vec3 at, json_t *keys) {
    const rp_vec3 eye = s->viewport.lens.position;
    rp_vec3 normal = {0};
    for (int i = -4; i <= 4; i++) {
        const rp_vec3 aside = rp_add(s->viewport.projection.right, s->viewport.projection.up);
        const rp_vec3 point = rp_add_scaled(at, aside, 0.05f * (float)i);
        const rp_pick pick = rp_things_cast(
            &s->things, (rp_sight_line){eye, rp_normalize(rp_sub(point, eye))}, false);
        const bool is_near = pick.thing && rp_distance(pick.point, at) < 1;
        normal = rp_add(normal, is_near ? pick.normal : rp_vec(0, 1, 0));
    }
    if (rp_abs(rp_normalize(normal).y) > 0.5f) return;
    const float yaw = 45 * (float)rp_floor(rp_yaw_of(normal) / RP_DEGREES / 45 + 0.5f);
    if (yaw != 0) json_object_set_new(keys, "rotation", rp_json_vector(rp_vec(0, yaw, 0)));
}

void rp_scene_add(rp_scene_view *s, rp_asset_kind kind, const char *name, rp_vec3 at) {
    const addition *other = kind == RP_ASSET_OTHER ? find_addition(name) : NULL;
    char step[64];
    snprintf(step, sizeof step, "Add %.56s", name);
    rp_editor_step(s->editor, step);
    if (other && other->add) {
        other->add(s, at);
        return;
    }
    if (kind == RP_ASSET_PREFAB) include_prop(s, name);
    json_t *keys = other ? read_keys(s, other->keys)
                   : kind == RP_ASSET_CHARACTER
                       ? spawn_keys(s, name, at)
                       : json_pack("{s:s}", kind == RP_ASSET_MODEL ? "model" : "prefab", name);
    at.y += other ? other->lift : 0;
    json_object_set_new(keys, "position", rp_json_vector(at));
    if (kind == RP_ASSET_MODEL || kind == RP_ASSET_PREFAB) face_out(s, at, keys);
    rp_entry *entry = rp_entry_insert(
        rp_scene_list(s, kind == RP_ASSET_CHARACTER ? "spawns" : "nodes", JSON_ARRAY), NULL, keys);
    if (entry) rp_scene_welcome(s, &entry, 1);
}

static const char *const prefixes[RP_ASSET_KINDS] = {"Model: ", "Spawn: ", "Prefab: ", ""};

static void open_list(rp_scene_view *s, rp_gui_id id, rp_rect anchor) {
    json_t *labels = json_array();
    for (int kind = RP_ASSET_KINDS; kind-- > 0;) {
        json_t *names = rp_scene_assets(s, (rp_asset_kind)kind);
        for (size_t i = 0; i < json_array_size(names); i++)
            json_array_append_new(
                labels,
                json_sprintf("%s%s", prefixes[kind], json_string_value(json_array_get(names, i))));
        json_decref(names);
    }
    const size_t count = json_array_size(labels);
    rp_gui_item *items = rp_allocate(NULL, count * sizeof *items, NULL);
    for (size_t i = 0; items && i < count; i++)
        items[i] = (rp_gui_item){json_string_value(json_array_get(labels, i)),
                                 .help = i < RP_COUNT(additions) ? additions[i].help : NULL};
    if (items) rp_gui_pop(&s->editor->gui, id, anchor, items, (int)count, true);
    rp_free(items);
    json_decref(labels);
}

void rp_scene_add_list(rp_scene_view *s, bool opens, rp_rect anchor) {
    rp_gui *gui = &s->editor->gui;
    const rp_gui_id id = rp_gui_of(&s->add_at);
    const rp_rect view = s->viewport.rect;
    if (opens && rp_rect_holds(view, gui->x, gui->y)) {
        s->add_at = rp_scene_spot(s, gui->x, gui->y);
        open_list(s, id, (rp_rect){gui->x + 12, gui->y, 0, 0});
    } else if (opens) {
        s->add_at = rp_scene_spot(s, view.x + view.width / 2, view.y + view.height / 2);
        open_list(s, id, anchor);
    }
    const char *label = rp_gui_picked_label(gui, id);
    if (!label) return;
    int kind = 0;
    while (strncmp(label, prefixes[kind], strlen(prefixes[kind])) != 0) kind++;
    rp_scene_add(s, (rp_asset_kind)kind, label + strlen(prefixes[kind]), s->add_at);
}
