// What is selected, and picking it in the view.
#include "scene_view.h"

static bool reserve(rp_scene_view *s) {
    if (s->things.count <= s->room) return true;
    rp_free(s->chosen);
    rp_free(s->entries);
    s->chosen = rp_allocate(NULL, (size_t)s->things.room * sizeof *s->chosen, NULL);
    s->entries = rp_allocate(NULL, (size_t)s->things.room * sizeof *s->entries, NULL);
    s->room = s->chosen && s->entries ? s->things.room : 0;
    return s->room > 0;
}

void rp_scene_refresh(rp_scene_view *s) {
    rp_things_follow(&s->things, s->editor);
    s->chosen_count = s->entry_count = 0;
    const int count = reserve(s) ? s->things.count : 0;
    for (int i = 0; i < count; i++) {
        rp_thing *thing = s->things.all[i];
        thing->is_unseen = thing->is_hidden || (thing->parent && thing->parent->is_unseen);
        thing->is_fixed = thing->is_locked || (thing->parent && thing->parent->is_fixed);
        thing->is_selected &= !thing->is_fixed;
        if (!thing->is_selected) continue;
        s->chosen[s->chosen_count++] = thing;
        if (thing != s->active) continue;
        s->chosen[s->chosen_count - 1] = *s->chosen;
        *s->chosen = thing;
    }
    s->active = s->chosen_count ? *s->chosen : NULL;
    for (int i = 0; i < s->chosen_count; i++)
        if (s->chosen[i]->kind == s->active->kind)
            s->entries[s->entry_count++] = s->chosen[i]->entry;
}

void rp_scene_select_none(rp_scene_view *s) {
    for (int i = 0; i < s->things.count; i++) s->things.all[i]->is_selected = false;
    s->active = NULL;
    s->chosen_count = s->entry_count = 0;
}

static void bring_forward(rp_scene_view *s, rp_thing *thing) {
    s->active = s->range_from = thing;
    s->seeks = true;
    for (rp_thing *above = thing->parent; above; above = above->parent) above->is_open = true;
}

void rp_scene_click(rp_scene_view *s, rp_thing *thing) {
    if (!(s->editor->gui.mods & (RP_SHIFT | RP_CTRL))) rp_scene_select_none(s);
    if (thing && thing->is_fixed) {
        rp_editor_say(s->editor, "That is locked, in %s. Its dot in the outline unlocks it.",
                      rp_document_path(thing->entry->document));
    } else if (thing) {
        thing->is_selected ^= true;
        bring_forward(s, thing);
    }
    rp_scene_refresh(s);
}

void rp_scene_select_entry(rp_scene_view *s, const rp_entry *entry) {
    rp_thing *thing = rp_things_find(&s->things, entry);
    if (!thing) return;
    thing->is_selected = true;
    bring_forward(s, thing);
}

bool rp_thing_leads(const rp_thing *thing) {
    for (const rp_thing *above = thing->parent; above && above->parent; above = above->parent)
        if (above->is_selected) return false;
    return thing->is_selected && thing->parent;
}

rp_bounds rp_scene_selected_bounds(const rp_scene_view *s) {
    rp_bounds bounds = rp_bounds_empty;
    for (int i = 0; i < s->chosen_count; i++)
        for (int k = s->chosen[i]->index; k < s->chosen[i]->end; k++)
            bounds = rp_bounds_add_placed(bounds, s->things.all[k]->bounds, &rp_matrix_identity);
    return bounds;
}

void rp_scene_pick(rp_scene_view *s) {
    rp_gui *gui = &s->editor->gui;
    const rp_viewport *view = &s->viewport;
    const rp_grab grab = rp_gui_grab(gui, rp_gui_of(&s->things), view->rect, SDL_BUTTON_LEFT);
    if (grab.clicked) rp_scene_click(s, rp_things_pick(&s->things, view, gui->x, gui->y));
    if (!grab.dragging) return;
    const rp_rect box =
        rp_overlap(view->rect, (rp_rect){gui->x - rp_max(grab.dx, 0), gui->y - rp_max(grab.dy, 0),
                                         rp_abs(grab.dx), rp_abs(grab.dy)});
    rp_gui_fill(gui, box, rp_faded(rp_gui_blue, 0.15f), 0);
    rp_gui_outline(gui, box, rp_gui_blue, 0);
    if (!grab.released) return;
    if (!(gui->mods & (RP_SHIFT | RP_CTRL))) rp_scene_select_none(s);
    for (int i = 0; i < s->things.count; i++) {
        rp_thing *thing = s->things.all[i];
        thing->is_selected |= !thing->is_unseen && rp_thing_is_within(thing, view, box);
    }
    rp_scene_refresh(s);
}
