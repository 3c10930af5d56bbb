#include "vocabulary.h"

#include "frames.h"

#include <stdio.h>

int rp_editor_find(const rp_editor *editor, rp_name_kind kind, const char *name) {
    return editor->sound && name ? rp_rules_find(editor->sound->rules, kind, name) : RP_NO_NAME;
}

int rp_editor_hero(rp_editor *editor) {
    const rp_entry *spawns = rp_entry_get(rp_editor_scene_root(editor), "spawns");
    const rp_entry *hero = rp_entry_at(spawns, 0);
    for (const rp_entry *spawn = hero; spawn; spawn = spawn->next)
        if (rp_entry_flag(spawn, "player")) hero = spawn;
    const int index = rp_editor_find(editor, RP_NAME_CHARACTER, rp_entry_text(hero, "character"));
    return index == RP_NO_NAME && editor->sound ? rp_frames_dummy(editor->sound->rules) : index;
}

json_t *rp_editor_names(const rp_editor *editor, rp_name_kind kind) {
    json_t *names = json_array();
    for (int i = 0; editor->sound && i < rp_rules_count(editor->sound->rules, kind); i++)
        json_array_append_new(names, json_string(rp_rules_name(editor->sound->rules, kind, i)));
    return names;
}

void rp_join_texts(char *line, size_t size, const json_t *texts, const char *between) {
    for (size_t i = 0; i < json_array_size(texts); i++)
        rp_join_texts(line, size, json_array_get(texts, i), between);
    if (!json_is_string(texts)) return;
    if (*line) SDL_strlcat(line, between, size);
    const size_t used = strlen(line);
    SDL_utf8strlcpy(line + used, json_string_value(texts), size - used);
}

void rp_fresh_name(char *name, size_t size, const json_t *object, const char *stem) {
    SDL_utf8strlcpy(name, stem, size - 12);
    const size_t length = strlen(name);
    for (int i = 2; json_object_get(object, name); i++)
        snprintf(name + length, size - length, "_%d", i);
}

const char *rp_name_choice(rp_editor *editor, rp_gui_id id, rp_rect rect, const char *name,
                           rp_color color, json_t *(*names)(rp_editor *editor, const void *context),
                           const void *context) {
    if (rp_gui_choice(&editor->gui, id, rect, name, color)) {
        json_t *list = names(editor, context);
        rp_pop_names(&editor->gui, id, rect, list);
        json_decref(list);
    }
    return rp_gui_picked_label(&editor->gui, id);
}

json_t *rp_joint_names(const rp_model *model) {
    json_t *names = json_array();
    for (int i = 0; model && i < rp_rig_joint_count(model->rig); i++)
        json_array_append_new(names, json_string(rp_rig_joint(model->rig, i).name));
    return names;
}

json_t *rp_clip_names(const rp_model *model) {
    json_t *names = json_array();
    for (int i = 0; model && i < model->clip_count; i++)
        json_array_append_new(names, json_string(rp_clip_name(model->clips[i])));
    return names;
}

json_t *rp_vocabulary_choices(rp_editor *editor, const rp_field *field, const char *pointer,
                              void *context) {
    static const struct {
        const char *key;
        rp_name_kind kind;
    } kinds[] = {{"shape", RP_NAME_SHAPE}, {"expose", RP_NAME_SHAPE}, {"on", RP_NAME_SIGNAL},
                 {"go", RP_NAME_SLOT},     {"cue", RP_NAME_CUE},      {"tags", RP_NAME_TAG},
                 {"mask", RP_NAME_REGION}, {"press", RP_NAME_BUTTON}, {"hold", RP_NAME_BUTTON},
                 {"use", RP_NAME_BRAIN}};
    const rp_vocabulary *words = context;
    const rp_model *model = words->character ? words->character->model : NULL;
    const char *key = rp_field_key(field);
    for (int i = 0; i < RP_COUNT(kinds); i++)
        if (!strcmp(key, kinds[i].key)) return rp_editor_names(editor, kinds[i].kind);
    if (model && !strcmp(key, "joint")) return rp_joint_names(model);
    if (model && (!strcmp(key, "clip") || strstr(pointer, "/clips/"))) return rp_clip_names(model);
    if (!words->move || strcmp(key, "in") != 0) return NULL;
    json_t *phases = json_array();
    for (int i = 0; i < words->move->phases.count; i++)
        json_array_append_new(phases, json_string(words->move->phases.items[i].name));
    return phases;
}
