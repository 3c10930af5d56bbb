// The bone map: for each bone of the stock skeleton, the joint of the model's file.
#include "characters_view.h"

static const rp_model *source_of(rp_editor *editor, const rp_characters_view *view) {
    const char *path = rp_json_text_or(rp_topic_merged(editor, &view->topic), "model", NULL);
    return path ? rp_editor_model(editor, path) : NULL;
}

static void recognise(const rp_editor *editor, rp_characters_view *view, const rp_model *source) {
    const rp_gui_id stamp = rp_gui_nth(rp_gui_of(source), editor->library_loads);
    if (view->recognised == stamp) return;
    view->recognised = stamp;
    view->why_not = (rp_error){0};
    bool has_stock_names = true;
    for (int bone = 0; bone < RP_BONES; bone++) {
        view->humanoid.joints[bone] = rp_rig_find(source->rig, rp_bone_names[bone]);
        has_stock_names &= view->humanoid.joints[bone] != RP_NO_JOINT;
    }
    if (has_stock_names || rp_humanoid_find(source, &view->humanoid, &view->why_not)) return;
    for (int bone = 0; bone < RP_BONES; bone++) view->humanoid.joints[bone] = RP_NO_JOINT;
}

static const char *bone_pointer(char pointer[RP_POINTER_SIZE], int bone) {
    SDL_snprintf(pointer, RP_POINTER_SIZE, "/skeleton/bones/%s", rp_bone_names[bone]);
    return pointer;
}

// As it is stated, or else recognised; "" for none.
static const char *joint_for(rp_editor *editor, const rp_characters_view *view,
                             const rp_model *source, int bone) {
    char pointer[RP_POINTER_SIZE];
    const json_t *stated =
        rp_pointer_get(rp_topic_merged(editor, &view->topic), bone_pointer(pointer, bone));
    const int joint = view->humanoid.joints[bone];
    return json_is_string(stated) ? json_string_value(stated)
           : joint == RP_NO_JOINT ? ""
                                  : rp_rig_joint(source->rig, joint).name;
}

static json_t *joints_of(rp_editor *editor, const void *source) {
    (void)editor;
    json_t *names = rp_joint_names(source);
    json_array_insert_new(names, 0, json_string("(recognised)"));
    json_array_insert_new(names, 1, json_string("(none)"));
    return names;
}

static void rename_joint(rp_entry *entry, const char *old, const char *name) {
    if (entry->string && entry->key && !strcmp(entry->key, "joint") && !strcmp(entry->string, old))
        rp_entry_set(entry, json_string(name));
    for (rp_entry *inner = entry->first; inner; inner = inner->next) rename_joint(inner, old, name);
}

// A joint that becomes a bone takes the bone's name and axes, so what named it follows, and its
// hurtbox is fitted again.
static void follow_renaming(rp_editor *editor, const rp_characters_view *view, const char *joint,
                            int bone) {
    for (int i = 0; i < RP_BONES; i++)
        if (!strcmp(joint, rp_bone_names[i])) return;
    rp_entry *own = rp_topic_own(editor, &view->topic, "");
    if (own) rename_joint(own, joint, rp_bone_names[bone]);
    rp_entry_remove(rp_entry_get(rp_entry_get(own, "hurtboxes"), joint));
}

static void map_bone(rp_editor *editor, rp_characters_view *view, int bone, const char *joint) {
    char pointer[RP_POINTER_SIZE];
    bone_pointer(pointer, bone);
    rp_editor_step(editor, "Map a bone");
    if (!strcmp(joint, "(recognised)")) {
        rp_topic_revert(editor, &view->topic, pointer);
        return;
    }
    rp_topic_set(editor, &view->topic, pointer, json_string(strcmp(joint, "(none)") ? joint : ""));
    follow_renaming(editor, view, joint, bone);
}

static void table(rp_editor *editor, rp_characters_view *view, const rp_model *source,
                  rp_rect area) {
    rp_gui *gui = &editor->gui;
    rp_gui_paragraph(gui, rp_grown(rp_cut_bottom(&area, 54), -8, -4),
                     view->why_not.code ? view->why_not.message
                                        : "Faint joints are recognised. To overrule one, pick from "
                                          "its list, or Shift-click a joint.",
                     rp_gui_faint, RP_SMALL);
    rp_rows rows = rp_rows_begin(gui, &view->scroll, area);
    for (int bone = 0; bone < RP_BONES; bone++) {
        char pointer[RP_POINTER_SIZE];
        rp_rect row = rp_rows_next(&rows);
        const rp_rect name = rp_cut_left(&row, row.width * 0.42f);
        if (rp_gui_row(gui, rp_rows_id(&rows, "bone"), name, view->bone == bone).pressed)
            view->bone = bone;
        rp_gui_text(gui, rp_grown(name, -6, 0), rp_bone_names[bone], rp_gui_ink, 0);
        const char *joint = joint_for(editor, view, source, bone);
        const char *picked = rp_name_choice(
            editor, rp_rows_id(&rows, "joint"), rp_grown(row, -1, -1), *joint ? joint : "(none)",
            rp_characters_color(editor, view, bone_pointer(pointer, bone)), joints_of, source);
        if (picked) map_bone(editor, view, view->bone = bone, picked);
    }
    rp_rows_end(&rows);
}

void rp_characters_bones(rp_editor *editor, rp_characters_view *view, rp_rect area) {
    const rp_model *source = source_of(editor, view);
    rp_puppet *puppet = &view->puppet;
    if (!source || puppet->joint_count == 0) {
        rp_studio_excuse(editor, area, "It has no model.");
        return;
    }
    recognise(editor, view, source);
    table(editor, view, source, rp_characters_side(editor, view, &area));
    rp_puppet_play(puppet, NULL, 0);
    rp_characters_picture(editor, view, area);
    // Once a model is adapted, a joint that is a bone goes by the bone's name.
    int lit = rp_puppet_find(puppet, rp_bone_names[view->bone]);
    if (lit == RP_NO_JOINT)
        lit = rp_puppet_find(puppet, joint_for(editor, view, source, view->bone));
    const int joint = rp_puppet_bones(editor, puppet, &view->viewport, lit);
    if (joint == RP_NO_JOINT) return;
    const char *name = rp_rig_joint(puppet->character->model->rig, joint).name;
    int bone = 0;
    while (bone < RP_BONES && strcmp(rp_bone_names[bone], name) != 0) bone++;
    if (editor->gui.mods & RP_SHIFT)
        map_bone(editor, view, view->bone,
                 bone < RP_BONES ? joint_for(editor, view, source, bone) : name);
    else if (bone < RP_BONES)
        view->bone = bone;
}
