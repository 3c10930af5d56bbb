// A guest book: a form, three variables bound to it, and its events.
// Given a second path, it saves one frame there as a PNG, and needs no display.
#include <riposte/ui.h>

#include <stdio.h>

enum { MAX_GUESTS = 100 };

typedef struct book {
    char lines[MAX_GUESTS][80];
    const char *guests[MAX_GUESTS];
    int count;
} book;

static char name[64];
static int stars = 3;
static bool chinese;

static void sign(book *b) {
    if (!*name || b->count == MAX_GUESTS) return;
    snprintf(b->lines[b->count], sizeof *b->lines, "%s: %d ★", name, stars);
    b->guests[b->count] = b->lines[b->count];
    b->count++;
    *name = 0;
}

// False once the user has asked to quit.
static bool answer(book *b, rp_ui *ui) {
    for (rp_ui_event event; rp_ui_poll(ui, &event);) {
        if (rp_ui_pressed(&event, "quit")) return false;
        if (rp_ui_pressed(&event, "sign") || rp_ui_pressed(&event, "name")) sign(b);
        if (rp_ui_pressed(&event, "clear")) b->count = 0;
        rp_ui_set_language(ui, chinese ? "zh" : "en");
        rp_ui_set_items(ui, "guests", b->guests, b->count);
    }
    return true;
}

int main(int argc, char **argv) {
    static book b;
    const rp_lens lens = {.position = {0, 0, 10}};
    const bool saves = argc > 2;
    rp_error error;
    rp_easel *easel = rp_easel_create(
        &(rp_easel_def){"Guest book", argc > 1 ? argv[1] : ".", .headless = saves}, &error);
    rp_ui *ui = easel ? rp_easel_ui(easel, &error) : NULL;
    bool sound = ui && rp_ui_open(ui, "book", &error);
    if (sound) {
        rp_ui_bind_text(ui, "name", name, sizeof name);
        rp_ui_bind_int(ui, "stars", &stars);
        rp_ui_bind_bool(ui, "chinese", &chinese);
        rp_ui_focus(ui, "book", "name", 0);
        while (rp_easel_show(easel, &lens, (rp_vec3){0.02f, 0.025f, 0.04f}, 0) && !saves &&
               answer(&b, ui)) {
        }
        sound = !saves || rp_easel_save(easel, argv[2], &error);
    }
    if (!sound) fprintf(stderr, "%s\n", error.message);
    rp_easel_free(easel);
    return sound ? 0 : 1;
}
