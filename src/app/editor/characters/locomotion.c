// The character under a stick and buttons, with the clips that its gaits blend.
#include "characters_view.h"
#include "move_facts.h"

#include <stdio.h>

enum { PAD = 132 };

static void pad(rp_gui *gui, rp_characters_view *view, rp_rect area) {
    const float radius = PAD / 2.0f, x = area.x + area.width / 2, y = area.y + area.height / 2;
    const rp_rect disc = {x - radius, y - radius, PAD, PAD};
    const rp_grab grab = rp_gui_grab(gui, rp_gui_of(view->stick), disc, SDL_BUTTON_LEFT);
    if (grab.pressed || grab.moved) {
        const rp_vec3 way = {(x - gui->x) / radius, 0, (y - gui->y) / radius};
        const float length = rp_length(way), scale = length < 0.12f ? 0 : 1 / rp_max(length, 1);
        view->stick[0] = way.x * scale;
        view->stick[1] = way.z * scale;
    }
    rp_gui_help(gui, disc, "The stick. It stays where it is put; click the middle to let go.");
    rp_gui_fill(gui, disc, rp_gui_deep, radius);
    rp_gui_outline(gui, rp_grown(disc, -radius / 2, -radius / 2), rp_gui_raised, radius / 2);
    rp_gui_line(gui, x - radius, y, x + radius, y, 1, rp_gui_raised);
    rp_gui_line(gui, x, y - radius, x, y + radius, 1, rp_gui_raised);
    rp_gui_fill(gui,
                (rp_rect){x - view->stick[0] * radius - 8, y - view->stick[1] * radius - 8, 16, 16},
                rp_ui_gold, 8);
}

static void buttons(rp_editor *editor, rp_characters_view *view, rp_rect *area) {
    enum { ACROSS = 3 };
    rp_gui *gui = &editor->gui;
    const rp_rules *rules = editor->sound->rules;
    const uint32_t heeded = rp_rules_heeded(rules, view->puppet.view->character);
    rp_rect row = rp_cut_top(area, 24);
    const float width = row.width / ACROSS;
    view->strafes ^= rp_gui_button(
        gui, rp_gui_of(&view->strafes), rp_grown(rp_cut_left(&row, width), -2, -2), "Strafe",
        view->strafes ? RP_BUTTON_ON : 0, "It keeps facing ahead, as when it is locked on.");
    for (int i = 0; i < rp_rules_count(rules, RP_NAME_BUTTON); i++) {
        const uint16_t bit = (uint16_t)(1 << i);
        if (!(heeded & bit)) continue;
        if (row.width < width / 2) row = rp_cut_top(area, 24);
        if (!rp_gui_button(gui, rp_gui_nth(rp_gui_of(&view->held), i),
                           rp_grown(rp_cut_left(&row, width), -2, -2),
                           rp_rules_name(rules, RP_NAME_BUTTON, i),
                           view->held & bit ? RP_BUTTON_ON : 0,
                           "Presses this button, and holds it until the next click."))
            continue;
        view->held ^= bit;
        view->pressed |= view->held & bit;
    }
}

static void readout(rp_editor *editor, const rp_view *actor, rp_rect area) {
    rp_gui *gui = &editor->gui;
    const rp_rules *rules = editor->sound->rules;
    char text[300];
    rp_rect line = rp_grown(rp_cut_top(&area, 34), -4, -4);
    snprintf(text, sizeof text, "%.1f m/s", (double)rp_flat_length(actor->velocity));
    rp_gui_text(gui, rp_cut_right(&line, 70), text, rp_gui_ink, RP_RIGHT);
    rp_gui_text(gui, line, rp_rules_name(rules, RP_NAME_MOVE, actor->move), rp_gui_ink, RP_BOLD);
    rp_layer layers[RP_MAX_VIEW_LAYERS];
    float left = 1; // of the pose, that the layers above have not replaced
    for (int i = rp_view_layers(rules, actor, 1, layers); i-- > 0 && area.height > RP_GUI_ROW;) {
        const float share = left * layers[i].weight;
        if (!layers[i].mask && !layers[i].additive) left -= share;
        if (share < 0.005f || !layers[i].clip) continue;
        const rp_rect row = rp_grown(rp_cut_top(&area, RP_GUI_ROW), -2, -1);
        rp_gui_fill(gui, row, rp_gui_deep, 3);
        rp_gui_fill(gui, (rp_rect){row.x, row.y, row.width * share, row.height}, rp_gui_chosen, 3);
        rp_gui_text(gui, rp_grown(row, -6, 0), rp_clip_name(layers[i].clip), rp_gui_ink, 0);
        snprintf(text, sizeof text, "%.0f%%", (double)share * 100);
        rp_gui_text(gui, rp_grown(row, -6, 0), text, rp_gui_ink, RP_RIGHT | RP_SMALL);
    }
}

void rp_characters_locomotion(rp_editor *editor, rp_characters_view *view, rp_rect area) {
    rp_gui *gui = &editor->gui;
    rp_sparring *sparring = &view->sparring;
    rp_rect side = rp_grown(rp_characters_side(editor, view, &area), -4, 0);
    pad(gui, view, rp_cut_top(&side, PAD + 24));
    buttons(editor, view, &side);
    rp_command command = rp_command_steer(rp_vec(view->stick[0], 0, view->stick[1]), 0);
    command.aims = view->strafes;
    command.held = view->held;
    sparring->owed += gui->seconds * RP_TICK_RATE;
    for (; rp_sparring_is_due(sparring); view->pressed = 0) {
        command.pressed = view->pressed;
        rp_sparring_tick(sparring, &command, NULL, NULL);
    }
    rp_editor_animate(editor);
    if (!rp_puppet_pose(&view->puppet, editor->sound, sparring->views.items, sparring->owed)) {
        view->stamp = 0; // it has vanished, and begins again
        return;
    }
    const rp_vec3 feet = rp_matrix_column(&view->puppet.matrix, 3);
    view->viewport.pivot = rp_vec(feet.x, view->viewport.pivot.y, feet.z);
    readout(editor, sparring->views.items, side);
    rp_characters_picture(editor, view, area);
}
