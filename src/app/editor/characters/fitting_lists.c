// The pages of hurtboxes, hitboxes, and sockets with the items that hang from them.
#include "characters_view.h"

static void item(rp_editor *editor, rp_characters_view *view, rp_rows *rows, rp_fitting_kind kind,
                 const char *name, const char *remark) {
    rp_fitting *picked = &view->fitting;
    char pointer[RP_POINTER_SIZE];
    SDL_strlcpy(pointer, rp_fitting_list(kind), sizeof pointer);
    rp_pointer_enter(pointer, name, 0);
    if (!rp_rows_item(rows, name, remark, rp_characters_color(editor, view, pointer),
                      picked->kind == kind && !strcmp(picked->name, name)))
        return;
    picked->kind = kind;
    SDL_utf8strlcpy(picked->name, name, sizeof picked->name);
}

static void written(rp_editor *editor, rp_characters_view *view, rp_rows *rows,
                    rp_fitting_kind kind) {
    const char *name;
    json_t *keys;
    json_object_foreach(
        rp_pointer_get(rp_topic_merged(editor, &view->topic), rp_fitting_list(kind)), name, keys) {
        if (json_is_object(keys))
            item(editor, view, rows, kind, name, rp_json_text_or(keys, "joint", NULL));
    }
}

static void list_hurtboxes(rp_editor *editor, rp_characters_view *view, rp_rows *rows) {
    const rp_character *character = view->puppet.character;
    const rp_figure *figure = &character->def.figure;
    const json_t *stated = json_object_get(rp_topic_merged(editor, &view->topic), "hurtboxes");
    for (int joint = 0; joint < view->puppet.joint_count; joint++) {
        const char *name = rp_rig_joint(figure->rig, joint).name;
        const json_t *own = json_object_get(stated, name);
        bool has_box = false;
        for (int i = 0; i < figure->hurtboxes.count; i++)
            has_box |= figure->hurtboxes.items[i].joint == joint;
        if (has_box || own || !strcmp(name, view->fitting.name))
            item(editor, view, rows, RP_FITTING_HURTBOX, name,
                 !has_box ? (own ? "off" : "none")
                 : own    ? NULL
                          : "fitted");
    }
}

static void list_sockets(rp_editor *editor, rp_characters_view *view, rp_rows *rows) {
    const rp_model *model = view->puppet.character->model;
    const json_t *stated =
        rp_pointer_get(rp_topic_merged(editor, &view->topic), rp_fitting_list(RP_FITTING_SOCKET));
    rp_rows_heading(rows, "Sockets");
    written(editor, view, rows, RP_FITTING_SOCKET);
    for (int i = 0; i < view->puppet.joint_count; i++) {
        const rp_joint_def joint = rp_rig_joint(model->rig, i);
        bool is_used =
            !model->in_skin[i] && joint.parent != RP_NO_JOINT && model->in_skin[joint.parent];
        for (int k = 0; k < view->puppet.character->look.items.count; k++)
            is_used |= rp_puppet_find(&view->puppet,
                                      view->puppet.character->look.items.items[k].joint) == i;
        for (int bone = 0; bone < RP_BONES; bone++)
            is_used &= strcmp(joint.name, rp_bone_names[bone]) != 0;
        // One that has a mesh of the model's own cannot be moved.
        for (int k = 0; k < model->part_count; k++)
            is_used &= model->parts[k].skin != RP_NONE || model->parts[k].joint != i;
        if (is_used && joint.parent != RP_NO_JOINT && !json_object_get(stated, joint.name))
            item(editor, view, rows, RP_FITTING_SOCKET, joint.name,
                 rp_rig_joint(model->rig, joint.parent).name);
    }
    rp_rows_heading(rows, "Items");
    written(editor, view, rows, RP_FITTING_ITEM);
}

static void add_named(rp_editor *editor, int answer, const char *name, void *context) {
    rp_characters_view *view = context;
    const int character = rp_editor_find(editor, RP_NAME_CHARACTER, view->list.name);
    const bool has_kinds = view->page == RP_PAGE_SOCKETS;
    if (answer > has_kinds || !*name || character == RP_NO_NAME) return;
    view->fitting.kind = !has_kinds ? RP_FITTING_SHAPE
                         : answer   ? RP_FITTING_ITEM
                                    : RP_FITTING_SOCKET;
    rp_editor_step(editor, "Add to a joint");
    rp_fitting_add(editor, &view->fitting, &editor->sound->data.characters.items[character], name);
}

static void hurtbox_buttons(rp_editor *editor, rp_characters_view *view, rp_rect bar,
                            bool is_stated) {
    rp_gui *gui = &editor->gui;
    rp_fitting_place place;
    const bool has_box = rp_fitting_find(&view->fitting, &view->puppet, &place);
    if (rp_gui_tool(gui, &bar,
                    (rp_gui_item){"Add", .help = "A box on the joint that was clicked.",
                                  .off = has_box || is_stated || place.joint == RP_NO_JOINT})) {
        rp_editor_step(editor, "Add a hurtbox");
        rp_fitting_add(editor, &view->fitting, view->puppet.character, NULL);
    }
    if (rp_gui_tool(gui, &bar, (rp_gui_item){"Turn off", SDLK_DELETE, .off = !has_box})) {
        rp_editor_step(editor, "Turn off a hurtbox");
        rp_topic_set(editor, &view->topic, view->pointer, json_pack("{s:b}", "off", 1));
    }
    if (rp_gui_tool(gui, &bar,
                    (rp_gui_item){"Refit",
                                  .help = "Goes back to the box that is fitted to the skin.",
                                  .off = !is_stated})) {
        rp_editor_step(editor, "Refit a hurtbox");
        rp_topic_remove(editor, &view->topic, view->pointer);
    }
}

static void buttons(rp_editor *editor, rp_characters_view *view, rp_rect bar) {
    rp_gui *gui = &editor->gui;
    const bool is_stated =
        *view->pointer && rp_pointer_get(rp_topic_merged(editor, &view->topic), view->pointer);
    rp_fitting_place place;
    if (view->page != RP_PAGE_HITBOXES &&
        rp_gui_tool(gui, &bar,
                    (rp_gui_item){"Numbers",
                                  .help = "Writes it into the character, as dragging it does, so "
                                          "that its numbers can be typed.",
                                  .off = is_stated || !rp_fitting_find(&view->fitting,
                                                                       &view->puppet, &place)})) {
        rp_editor_step(editor, "Write out a fitting");
        rp_fitting_state(editor, &view->fitting, &view->puppet);
    }
    if (view->page == RP_PAGE_HURTBOXES) {
        hurtbox_buttons(editor, view, bar, is_stated);
        return;
    }
    rp_question question = {"A name for it.", {"Add", "Cancel"}, "", add_named, view};
    if (view->page == RP_PAGE_SOCKETS)
        memcpy((void *)question.answers, (const char *[]){"Add a socket", "Add an item", "Cancel"},
               sizeof question.answers);
    if (rp_gui_tool(gui, &bar,
                    (rp_gui_item){"New\u2026", SDLK_a, RP_CTRL,
                                  .help = "Then click on a joint to fix it there."}))
        rp_editor_ask(editor, &question);
    if (!rp_gui_tool(gui, &bar, (rp_gui_item){"Delete", SDLK_DELETE, .off = !is_stated})) return;
    rp_editor_step(editor, "Delete from a joint");
    rp_topic_remove(editor, &view->topic, view->pointer);
    *view->fitting.name = 0;
}

void rp_characters_fittings(rp_editor *editor, rp_characters_view *view, rp_rect area) {
    rp_gui *gui = &editor->gui;
    rp_fitting *fitting = &view->fitting;
    const rp_puppet *puppet = &view->puppet;
    rp_rect side = rp_characters_side(editor, view, &area);
    const rp_rect bar = rp_grown(rp_cut_bottom(&side, 28), -4, 0);
    if (view->page == RP_PAGE_HURTBOXES) fitting->kind = RP_FITTING_HURTBOX;
    if (view->page == RP_PAGE_HITBOXES) fitting->kind = RP_FITTING_SHAPE;
    rp_rows rows = rp_rows_begin(gui, &view->scroll, side);
    if (view->page == RP_PAGE_HURTBOXES) list_hurtboxes(editor, view, &rows);
    if (view->page == RP_PAGE_HITBOXES) written(editor, view, &rows, RP_FITTING_SHAPE);
    if (view->page == RP_PAGE_SOCKETS) list_sockets(editor, view, &rows);
    rp_rows_end(&rows);
    if (*fitting->name) rp_fitting_pointer(fitting, view->pointer);
    view->inspection.part = fitting->name;
    buttons(editor, view, bar);
    if (!rp_pointer_get(rp_topic_merged(editor, &view->topic), view->pointer)) *view->pointer = 0;

    rp_rect tools = rp_cut_top(&area, 28);
    rp_gui_fill(gui, tools, rp_gui_panel, 0);
    rp_handles_toolbar(editor, &fitting->handles, &tools);
    if (view->page == RP_PAGE_HURTBOXES)
        rp_puppet_list_hurtboxes(editor, puppet, rp_puppet_find(puppet, fitting->name));
    for (int i = 0; view->page == RP_PAGE_HITBOXES && i < puppet->character->def.shapes.count;
         i++) {
        const char *name = puppet->character->def.shapes.items[i].name;
        rp_puppet_list_shape(editor, puppet, rp_editor_find(editor, RP_NAME_SHAPE, name),
                             strcmp(name, fitting->name) ? rp_vec(2, 0.1f, 0.06f)
                                                         : rp_vec(2, 1.3f, 0.1f));
    }
    rp_fitting_preview(fitting, &view->puppet);
    rp_characters_picture(editor, view, area);
    rp_fitting_run(editor, fitting, puppet, &view->viewport);
}
