// Hands each event to the widgets, and answers their questions about it.
#include "gui_parts.h"

static const float least_drag = 4; // units

rp_gui_id rp_gui_name(rp_gui_id within, const char *name) {
    return rp_hash_text(name, within) | 1;
}

rp_gui_id rp_gui_nth(rp_gui_id within, int index) {
    return rp_hash(&index, sizeof index, within) | 1;
}

rp_gui_id rp_gui_of(const void *thing) {
    return rp_hash(&thing, sizeof thing, 0) | 1;
}

void rp_gui_pass(rp_gui *gui, const SDL_Event *event) {
    gui->event = event ? *event : (SDL_Event){0};
    gui->clip = gui->screen;
    gui->typing.seen = false;
    gui->typing.last = 0;
    gui->describe(gui->context);
    gui->blocked = false;
    if (!gui->typing.seen) gui->typing.id = 0;
    gui->popup.picked_id = 0;
}

void rp_gui_let_go(rp_gui *gui) {
    memset(gui->down, 0, sizeof gui->down);
    gui->mods = 0;
    gui->held = 0;
}

static void follow(rp_gui *gui, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        const SDL_Keysym key = event->key.keysym;
        gui->down[key.scancode] = event->type == SDL_KEYDOWN;
        gui->mods = (key.mod & (KMOD_CTRL | KMOD_GUI) ? RP_CTRL : 0u) |
                    (key.mod & KMOD_SHIFT ? RP_SHIFT : 0u) | (key.mod & KMOD_ALT ? RP_ALT : 0u);
    } else if (event->type == SDL_MOUSEMOTION) {
        gui->x = (float)event->motion.x;
        gui->y = (float)event->motion.y;
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        gui->x = (float)event->button.x;
        gui->y = (float)event->button.y;
    }
    gui->dragging |= rp_abs(gui->x - gui->press[0]) + rp_abs(gui->y - gui->press[1]) > least_drag;
}

void rp_gui_handle(rp_gui *gui, const SDL_Event *event) {
    follow(gui, event);
    if (gui->popup.id ? rp_gui_browse(gui, event) : gui->typing.id && rp_gui_type(gui, event))
        rp_gui_pass(gui, NULL);
    else if (event->type != SDL_MOUSEMOTION || gui->held)
        rp_gui_pass(gui, event);
    if (event->type == SDL_MOUSEBUTTONUP && event->button.button == gui->held_button) gui->held = 0;
    // A field must have the keyboard before the next letter comes.
    if (gui->typing.wanted || gui->typing.left) rp_gui_pass(gui, NULL);
    gui->typing.wanted = gui->typing.left = 0;
}

void rp_gui_draw(rp_gui *gui, float seconds) {
    gui->drawing = gui->canvas != NULL;
    gui->seconds = seconds;
    *gui->help = 0;
    rp_gui_pass(gui, NULL);
    if (gui->popup.id) rp_gui_draw_popup(gui);
    if (gui->drawing) rp_canvas_clip(gui->canvas, (rp_rect){0});
    gui->drawing = false;
    gui->seconds = 0;
}

void rp_gui_close(rp_gui *gui) {
    rp_arena_free(&gui->popup.arena);
}

bool rp_gui_hovers(const rp_gui *gui, rp_rect rect) {
    return !gui->blocked && !gui->popup.id && rp_rect_holds(rect, gui->x, gui->y) &&
           rp_rect_holds(gui->clip, gui->x, gui->y);
}

bool rp_gui_key(rp_gui *gui, SDL_Keycode key, unsigned mods) {
    if (gui->event.type != SDL_KEYDOWN || gui->blocked || gui->held || gui->mods != mods)
        return false;
    const SDL_Keycode pressed = gui->event.key.keysym.sym;
    if ((pressed == SDLK_KP_ENTER ? SDLK_RETURN : pressed) != key) return false;
    gui->event.type = 0;
    return true;
}

float rp_gui_wheel(rp_gui *gui, rp_rect rect) {
    if (gui->event.type != SDL_MOUSEWHEEL || !rp_gui_hovers(gui, rect)) return 0;
    gui->event.type = 0;
    return gui->event.wheel.preciseY;
}

void rp_gui_help(rp_gui *gui, rp_rect rect, const char *text) {
    if (text && gui->drawing && !gui->held && rp_gui_hovers(gui, rect))
        SDL_utf8strlcpy(gui->help, text, sizeof gui->help);
}

rp_grab rp_gui_grab(rp_gui *gui, rp_gui_id id, rp_rect rect, int button) {
    SDL_Event *event = &gui->event;
    rp_grab grab = {.hovered = (!gui->held || gui->held == id) && rp_gui_hovers(gui, rect)};
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == button && !gui->held &&
        grab.hovered) {
        gui->held = id;
        gui->held_button = button;
        gui->press[0] = gui->x;
        gui->press[1] = gui->y;
        gui->dragging = false;
        gui->presses++;
        grab.pressed = true;
        // SDL counts any two that are near, though they be on neighbouring rows.
        grab.twice = event->button.clicks == 2 && gui->last_pressed == id;
        gui->last_pressed = id;
        event->type = 0;
    }
    grab.held = gui->held == id && gui->held_button == button;
    if (!grab.held) return grab;
    grab.dragging = gui->dragging;
    grab.dx = gui->x - gui->press[0];
    grab.dy = gui->y - gui->press[1];
    grab.moved = grab.dragging && event->type == SDL_MOUSEMOTION;
    grab.released = event->type == SDL_MOUSEBUTTONUP && event->button.button == button;
    grab.clicked = grab.released && !grab.dragging;
    return grab;
}
