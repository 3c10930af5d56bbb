#include "editor_hands.h"

#include "drafts.h"
#include "editor/tabs/workspaces.h"

rp_editor *editor;
static double now;
static char *saved;

void editor_end(void) {
    rp_editor_close(editor);
    rp_free(saved);
    editor = NULL;
    saved = NULL;
}

void editor_begin(const char *game) {
    static const char *const assets[] = {RP_BUILD_DIR "/stock"};
    rp_error error;
    editor_end();
    editor = rp_editor_open(&(rp_editor_def){.setup = {.game = game, .assets = {assets, 1}},
                                             .tabs = rp_all_workspaces,
                                             .recovery = test_scratch("")},
                            &error);
    RP_EXPECT(editor, "%s", error.message);
    rp_editor_poll(editor, now);
    editor_wait(0);
}

void editor_wait(double seconds) {
    rp_editor_poll(editor, now);
    rp_editor_poll(editor, now += seconds);
    rp_editor_finish_checks(editor);
    RP_EXPECT(rp_editor_draw(editor, 0, NULL));
}

static void send(SDL_Event event) {
    rp_editor_handle(editor, &event);
    RP_EXPECT(rp_editor_draw(editor, 0, NULL));
}

void editor_key(SDL_Keycode key, unsigned mods) {
    const int mod = (mods & RP_CTRL ? KMOD_LCTRL : 0) | (mods & RP_SHIFT ? KMOD_LSHIFT : 0) |
                    (mods & RP_ALT ? KMOD_LALT : 0);
    send((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = (Uint16)mod}}});
    send((SDL_Event){.key = {SDL_KEYUP, .keysym.sym = key}});
}

void editor_type(const char *text) {
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text,
                                SDL_min(strcspn(text, "\t") + 1, sizeof event.text.text));
        if (*event.text.text) send(event);
        if (*text == '\t') editor_key(*text++, 0);
    }
}

void editor_mouse(Uint32 type, float x, float y) {
    if (type == SDL_MOUSEMOTION)
        send((SDL_Event){.motion = {type, .x = (int)x, .y = (int)y}});
    else
        send((SDL_Event){.button = {type, .button = SDL_BUTTON_LEFT, .x = (int)x, .y = (int)y}});
}

void editor_click(float x, float y) {
    editor_mouse(SDL_MOUSEBUTTONDOWN, x, y);
    editor_mouse(SDL_MOUSEBUTTONUP, x, y);
}

void editor_drag(float x, float y, float to_x, float to_y) {
    editor_mouse(SDL_MOUSEBUTTONDOWN, x, y);
    editor_mouse(SDL_MOUSEMOTION, (x + to_x) / 2, (y + to_y) / 2);
    editor_mouse(SDL_MOUSEMOTION, to_x, to_y);
    editor_mouse(SDL_MOUSEBUTTONUP, to_x, to_y);
}

void editor_fill(const char *filter, const char *values) {
    editor_key(SDLK_f, RP_CTRL);
    editor_type(filter);
    editor_key(SDLK_TAB, 0);
    editor_type(values);
    editor_key(SDLK_RETURN, 0);
}

const char *editor_question(void) {
    return editor->state->questions ? editor->state->questions->text : "";
}

const char *editor_saved(const char *path) {
    size_t size;
    rp_free(saved);
    return saved = rp_file_read_saved(path, &size, NULL);
}

void editor_pick(const char *search) {
    editor_type(search);
    editor_key(SDLK_RETURN, 0);
}

rp_vec3 editor_place(const rp_viewport *viewport, rp_vec3 point) {
    rp_vec3 at = {0};
    RP_EXPECT(rp_viewport_place(viewport, point, &at.x, &at.y));
    return at;
}

void editor_drag_handle(const rp_viewport *viewport, rp_vec3 origin, rp_vec3 motion) {
    const rp_vec3 grip =
        rp_add_scaled(origin, rp_normalize(motion), 75 * rp_viewport_scale(viewport, origin));
    const rp_vec3 from = editor_place(viewport, grip),
                  to = editor_place(viewport, rp_add(grip, motion));
    editor_drag(from.x, from.y, to.x, to.y);
}
