// The properties of what is selected, or else of the scene.
#include "data/tables.h"
#include "scene_view.h"

#include <stdio.h>

static json_t *keys_of_prefab(const rp_scene_view *s, const char *name, int depth) {
    const rp_entry *prefab = NULL;
    for (int i = 0; name && i < s->things.file_count && !prefab; i++)
        prefab = rp_entry_get(rp_entry_get(rp_document_root(s->things.files[i]), "prefabs"), name);
    if (!prefab || prefab->type != JSON_OBJECT || depth > 16) return NULL;
    json_t *own = rp_entry_json(prefab),
           *keys = keys_of_prefab(s, rp_entry_text(prefab, "prefab"), depth + 1);
    if (!keys) keys = json_object();
    json_object_update_recursive(keys, own);
    json_decref(own);
    json_object_del(keys, "id");
    json_object_del(keys, "overrides");
    return keys;
}

static json_t *inherits(const rp_entry *entry, void *context) {
    rp_scene_view *s = context;
    json_decref(s->prefab_keys);
    s->prefab_keys = keys_of_prefab(s, rp_entry_text(entry, "prefab"), 0);
    if (entry != rp_things_root(&s->things)) return s->prefab_keys;
    // A scene's settings go over those of the scenes that it includes.
    static const char *const settings[] = {"atmosphere", "navigation", "training", "music",
                                           "ambience"};
    json_decref(s->prefab_keys);
    s->prefab_keys = json_object();
    for (int i = 0; i < s->things.file_count - 1; i++) {
        for (int k = 0; k < RP_COUNT(settings); k++) {
            json_t *one = json_pack(
                "{s:o*}", settings[k],
                rp_entry_json(rp_entry_get(rp_document_root(s->things.files[i]), settings[k])));
            json_object_update_recursive(s->prefab_keys, one);
            json_decref(one);
        }
    }
    return s->prefab_keys;
}

static json_t *names_of(const rp_scene_view *s, rp_thing_kind kind, const char *noun) {
    json_t *names = json_array();
    for (int i = 0; i < s->things.count; i++) {
        const rp_thing *thing = s->things.all[i];
        if (thing->kind != kind) continue;
        const char *name =
            thing->entry->key ? thing->entry->key : rp_entry_text(thing->entry, "id");
        if (name && !strcmp(rp_thing_badge(thing).noun, noun))
            json_array_append_new(names, json_string(name));
    }
    return names;
}

static json_t *choices(rp_editor *editor, const rp_field *field, const char *pointer,
                       void *context) {
    (void)pointer;
    rp_scene_view *s = context;
    const char *key = rp_field_key(field);
    if (!strcmp(key, "prefab")) return rp_scene_assets(s, RP_ASSET_PREFAB);
    if (!strcmp(key, "scene")) return rp_editor_scenes(editor);
    if (!strcmp(key, "route")) return names_of(s, RP_THING_ROUTE, "route");
    if (!strcmp(key, "trigger") || (!strcmp(key, "until") && field->kind == RP_FIELD_TEXT))
        return names_of(s, RP_THING_NODE, "trigger");
    return NULL;
}

static void heading(rp_scene_view *s, const rp_thing *thing, rp_rect rect) {
    rp_editor *editor = s->editor;
    const rp_badge badge = rp_thing_badge(thing);
    char name[128], count[32];
    rp_gui_text(&editor->gui, rp_cut_left(&rect, 20), badge.sign, badge.color, 0);
    snprintf(count, sizeof count, "%d selected", s->entry_count);
    rp_gui_text(&editor->gui, rp_cut_right(&rect, 96), s->entry_count > 1 ? count : badge.noun,
                rp_gui_faint, RP_RIGHT);
    if (!thing->entry->key || thing->kind == RP_THING_AIM) {
        rp_gui_text(&editor->gui, rect, rp_thing_name(thing, name), rp_gui_ink, RP_BOLD);
        return;
    }
    const char *old = thing->entry->key;
    const char *typed = rp_gui_field(&editor->gui, rp_gui_of(&s->prefab_keys),
                                     rp_grown(rect, 0, -3), old, NULL, rp_gui_ink);
    if (!typed || !*typed) return;
    rp_editor_step(editor, "Rename");
    if (!rp_entry_rename(thing->entry, typed)) {
        rp_editor_say(editor, "The name \"%s\" is taken.", typed);
        return;
    }
    for (int i = 0; thing->kind == RP_THING_ROUTE && i < s->things.count; i++) {
        const char *route = rp_entry_text(s->things.all[i]->entry, "route");
        if (route && !strcmp(route, old) && !s->things.all[i]->is_fixed)
            rp_entry_put(s->things.all[i]->entry, "route", json_string(typed));
    }
}

void rp_scene_inspector(rp_scene_view *s, rp_rect area) {
    // These are in the outline.
    static const char *const hidden[] = {"children", "nodes", "spawns",  "routes",  "cutscenes",
                                         "points",   "shots", "version", "$schema", NULL};
    rp_entry *root = rp_things_root(&s->things);
    const rp_thing *thing = s->active ? s->active : rp_things_find(&s->things, root);
    if (!thing) return;
    heading(s, thing, rp_grown(rp_cut_top(&area, 28), -8, 0));
    if (thing->is_fixed) {
        rp_gui_text(&s->editor->gui, rp_cut_top(&area, 60), "It is locked.", rp_gui_faint,
                    RP_CENTERED);
        return;
    }
    static const char *const leading[] = {"id",  "position", "rotation",   "scale",
                                          "yaw", "team",     "atmosphere", NULL};
    s->panel.hidden = hidden;
    s->panel.leading = leading;
    s->panel.choices = choices;
    s->panel.context = s;
    const rp_topic topic = {rp_thing_table(thing), .entries = s->active ? s->entries : &root,
                            .count = s->active ? s->entry_count : 1, .inherits = inherits,
                            .context = s};
    rp_properties_run(s->editor, &s->panel, &topic, area);
}
