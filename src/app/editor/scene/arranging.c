// Deletes, copies and regroups what is selected.
#include "scene_view.h"

#include <stdio.h>

static bool can_be_taken(const rp_thing *thing) {
    return rp_thing_leads(thing) && thing->kind != RP_THING_AIM;
}

void rp_scene_delete(rp_scene_view *s) {
    rp_editor_step(s->editor, "Delete");
    for (int i = 0; i < s->chosen_count; i++)
        if (can_be_taken(s->chosen[i])) rp_entry_remove(s->chosen[i]->entry);
    rp_scene_refresh(s);
}

// "door" and "door_2" both give "door_3", if that is the first that `taken` lacks. That object also
// remembers how far each stem has got.
static const char *fresh_name(char name[RP_FRESH_SIZE], const char *wanted, json_t *taken) {
    size_t stem = strlen(wanted);
    while (stem > 0 && SDL_isdigit(wanted[stem - 1])) stem--;
    stem = stem > 1 && wanted[stem] && wanted[stem - 1] == '_' ? stem - 1 : strlen(wanted);
    SDL_utf8strlcpy(name, wanted, RP_FRESH_SIZE);
    json_t *count = json_object_get(taken, name);
    char start[RP_FRESH_SIZE - 24];
    SDL_utf8strlcpy(start, wanted, SDL_min(stem + 1, sizeof start));
    while (json_object_get(taken, name)) {
        json_integer_set(count, json_integer_value(count) + 1);
        snprintf(name, RP_FRESH_SIZE, "%s_%d", start, (int)json_integer_value(count));
    }
    json_object_set_new(taken, name, json_integer(1));
    return name;
}

// `renamed` gets each old id's new one.
static void rename_nodes(rp_entry *node, json_t *taken, json_t *renamed) {
    char name[RP_FRESH_SIZE];
    const char *id = rp_entry_text(node, "id");
    if (id && strcmp(fresh_name(name, id, taken), id) != 0) {
        json_object_set_new(renamed, id, json_string(name));
        rp_entry_put(node, "id", json_string(name));
    }
    const rp_entry *children = rp_entry_get(node, "children");
    for (rp_entry *child = children ? children->first : NULL; child; child = child->next)
        rename_nodes(child, taken, renamed);
}

// A copy of a door and its plate answers to the copy of the plate.
static void redirect(rp_entry *entry, const json_t *renamed) {
    const bool refers = entry->string && entry->key &&
                        (!strcmp(entry->key, "until") || !strcmp(entry->key, "trigger"));
    const bool is_negated = refers && *entry->string == '!';
    const char *id =
        refers ? json_string_value(json_object_get(renamed, entry->string + is_negated)) : NULL;
    if (id) rp_entry_set(entry, json_sprintf("%s%s", is_negated ? "!" : "", id));
    for (rp_entry *inner = entry->first; inner; inner = inner->next) redirect(inner, renamed);
}

void rp_scene_welcome(rp_scene_view *s, rp_entry *const *entries, int count) {
    json_t *taken = json_object(), *renamed = json_object();
    for (int i = 0; i < s->things.count; i++) {
        const rp_entry *entry = s->things.all[i]->entry;
        const char *id = rp_entry_text(entry, "id");
        if (id && rp_entry_is_present(entry)) json_object_set_new(taken, id, json_integer(1));
    }
    for (int i = 0; i < count; i++) rename_nodes(entries[i], taken, renamed);
    for (int i = 0; i < count && json_object_size(renamed); i++)
        if (entries[i]) redirect(entries[i], renamed);
    json_decref(taken);
    json_decref(renamed);
    rp_scene_select_none(s);
    rp_things_follow(&s->things, s->editor);
    for (int i = 0; i < count; i++) rp_scene_select_entry(s, entries[i]);
    rp_scene_refresh(s);
}

const char *rp_fresh_key(char name[RP_FRESH_SIZE], const rp_entry *object, const char *wanted) {
    json_t *taken = json_object();
    for (const rp_entry *item = object ? object->first : NULL; item && item->key; item = item->next)
        json_object_set_new(taken, item->key, json_integer(1));
    fresh_name(name, wanted, taken);
    json_decref(taken);
    return name;
}

void rp_scene_duplicate(rp_scene_view *s) {
    rp_entry **copies = rp_allocate(NULL, (size_t)s->chosen_count * sizeof *copies, NULL);
    int count = 0;
    rp_editor_step(s->editor, "Duplicate");
    for (int i = 0; copies && i < s->chosen_count; i++) {
        if (!can_be_taken(s->chosen[i])) continue;
        char name[RP_FRESH_SIZE];
        const rp_entry *entry = s->chosen[i]->entry;
        rp_entry *copy =
            rp_entry_copy(entry->parent, entry->next,
                          entry->key ? rp_fresh_key(name, entry->parent, entry->key) : NULL, entry);
        rp_entry_remove(rp_entry_get(copy, "player"));
        copies[count++] = copy;
    }
    if (count) rp_scene_welcome(s, copies, count);
    rp_free(copies);
}

// Gives a copy of a node the keys that stand it where the node stands, on another mount.
static void remount(rp_entry *copy, const rp_thing *thing, const rp_matrix *mount) {
    if (!memcmp(mount, &thing->mount, sizeof *mount)) return;
    const rp_matrix inverse = rp_matrix_inverse(mount),
                    local = rp_matrix_mul(&inverse, &thing->matrix);
    const rp_transform place = rp_matrix_to_transform(&local);
    rp_entry_remove(rp_entry_get(copy, "joint"));
    rp_write_vector(copy, "position", thing->position, place.translation);
    rp_write_vector(copy, "rotation", thing->rotation, rp_degrees_of(place.rotation));
    rp_write_vector(copy, "scale", thing->scale, place.scale);
}

static void move_into(rp_scene_view *s, rp_entry *list, const rp_matrix *mount) {
    for (int i = 0; i < s->things.count; i++) { // in the scene's order
        const rp_thing *thing = s->things.all[i];
        if (thing->kind != RP_THING_NODE || !rp_thing_leads(thing)) continue;
        rp_entry *copy = rp_entry_copy(list, NULL, NULL, thing->entry);
        if (!copy) continue;
        remount(copy, thing, mount);
        rp_entry_remove(thing->entry);
    }
}

void rp_scene_reparent(rp_scene_view *s, rp_thing *parent) {
    if (parent->is_fixed || (parent->kind != RP_THING_NODE && parent->kind != RP_THING_FILE))
        return;
    for (const rp_thing *above = parent; above->parent; above = above->parent)
        if (above->is_selected) return;
    if (!s->active || s->active->kind != RP_THING_NODE) return;
    rp_editor_step(s->editor, "Change parent");
    rp_entry *list =
        rp_entry_need(parent->entry, parent->parent ? "children" : "nodes", JSON_ARRAY);
    const int kept = list ? list->count : 0;
    int left = 0; // of those, that are moved within it
    for (int i = 0; i < s->chosen_count; i++) left += s->chosen[i]->entry->parent == list;
    move_into(s, list, &parent->matrix);
    rp_scene_select_none(s);
    rp_things_follow(&s->things, s->editor);
    for (const rp_entry *moved = rp_entry_at(list, kept - left); moved; moved = moved->next)
        rp_scene_select_entry(s, moved);
    rp_scene_refresh(s);
}

void rp_scene_group(rp_scene_view *s) {
    const rp_thing *first = s->active;
    while (first && first->parent && !rp_thing_leads(first)) first = first->parent;
    if (!first || first->kind != RP_THING_NODE) return;
    rp_editor_step(s->editor, "Group");
    rp_entry *group = rp_entry_insert(
        first->entry->parent, first->entry,
        json_pack("{s:s, s:o}", "id", "group", "position", rp_json_vector(first->position)));
    const rp_matrix local = rp_matrix_of(first->position, rp_vec(0, 0, 0), rp_vec(1, 1, 1));
    const rp_matrix mount = rp_matrix_mul(&first->parent->matrix, &local);
    rp_entry *children = rp_entry_need(group, "children", JSON_ARRAY);
    move_into(s, children, &mount);
    rp_scene_welcome(s, &group, 1);
}

// As part of a scene file, so that it can be pasted into a text editor as well.
void rp_scene_copy(rp_scene_view *s) {
    rp_project *scrap = rp_project_create(NULL);
    rp_document *file = scrap ? rp_project_add(scrap, "", "{\n}", 3, NULL) : NULL;
    for (int i = 0; file && i < s->things.count; i++) {
        const rp_thing *thing = s->things.all[i];
        if (!rp_thing_leads(thing) || thing->kind > RP_THING_SPAWN) continue;
        rp_entry *list = rp_entry_need(
            rp_document_root(file), thing->kind == RP_THING_NODE ? "nodes" : "spawns", JSON_ARRAY);
        remount(rp_entry_copy(list, NULL, NULL, thing->entry), thing, &rp_matrix_identity);
    }
    size_t size;
    char *text = file ? rp_document_print(file, &size, NULL) : NULL;
    if (text) SDL_SetClipboardText(text);
    rp_free(text);
    rp_project_free(scrap);
}

void rp_scene_paste(rp_scene_view *s) {
    char *text = SDL_GetClipboardText();
    rp_project *scrap = text ? rp_project_create(NULL) : NULL;
    const rp_entry *root =
        scrap ? rp_document_root(rp_project_add(scrap, "", text, strlen(text), NULL)) : NULL;
    const rp_entry *lists[] = {rp_entry_get(root, "nodes"), rp_entry_get(root, "spawns")};
    const int most = (lists[0] ? lists[0]->count : 0) + (lists[1] ? lists[1]->count : 0);
    rp_entry **copies = most ? rp_allocate(NULL, (size_t)most * sizeof *copies, NULL) : NULL;
    int count = 0;
    rp_editor_step(s->editor, "Paste");
    for (int i = 0; copies && i < RP_COUNT(lists); i++)
        for (const rp_entry *item = lists[i] ? lists[i]->first : NULL; item; item = item->next)
            copies[count++] =
                rp_entry_copy(rp_scene_list(s, lists[i]->key, JSON_ARRAY), NULL, NULL, item);
    if (count) rp_scene_welcome(s, copies, count);
    if (!count) rp_editor_say(s->editor, "The clipboard has no nodes or spawns.");
    rp_free(copies);
    rp_project_free(scrap);
    SDL_free(text);
}
