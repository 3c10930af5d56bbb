#include "form_samples.h"

enum { REPEATS = 3 };

// Sets a value in each repeat, with a text or else a number. `key` may be NULL.
static void set(rp_ui *ui, const char *name, size_t length, const char *key, const char *text,
                double number) {
    const char *mark = memchr(name, '#', length);
    const int before = (int)(mark ? (size_t)(mark - name) : length);
    for (int i = 0; i < (mark ? REPEATS : 1); i++) {
        char whole[RP_UI_NAME_SIZE], index[12] = "";
        if (mark) SDL_snprintf(index, sizeof index, "%d", i);
        SDL_snprintf(whole, sizeof whole, "%.*s%s%.*s%s", before, name, index,
                     mark ? (int)length - before - 1 : 0, mark ? mark + 1 : "", key ? key : "");
        if (text)
            rp_ui_set_text(ui, whole, text);
        else
            rp_ui_set_number(ui, whole, key ? number + 0.15 * i : number);
    }
}

static void set_number(rp_ui *ui, const char *name, const char *key, double number) {
    if (name) set(ui, name, strlen(name), key, NULL, number);
}

// Each shows the last word of its own name.
static void sample_text(rp_ui *ui, const char *text) {
    for (const char *end; text && (text = strchr(text, '{')) && (end = strchr(++text, '}'));) {
        char word[RP_UI_NAME_SIZE];
        const char *start = end;
        while (start > text && start[-1] != '.') start--;
        SDL_snprintf(word, sizeof word, "%.*s", (int)(end - start), start);
        set(ui, text, (size_t)(end - text), NULL, word, 0);
    }
}

static void meet(rp_ui *ui, const char *condition) {
    const bool is_negated = *condition == '!';
    const char *name = condition + is_negated;
    const size_t length = strcspn(name, "=");
    const double wanted = name[length] ? SDL_atof(name + length + 1) + is_negated : !is_negated;
    char whole[RP_UI_NAME_SIZE];
    SDL_snprintf(whole, sizeof whole, "%.*s", (int)length, name);
    char *mark = strchr(whole, '#');
    if (mark) *mark = '0';
    const bool is_true = rp_ui_number(ui, whole) != 0 || *rp_ui_text(ui, whole);
    if (name[length] || is_true == is_negated) set(ui, name, length, NULL, NULL, wanted);
}

void rp_sample_conditions(rp_ui *ui, const rp_widget_def *widget) {
    for (int i = 0; i < widget->when.count; i++) meet(ui, widget->when.items[i]);
}

void rp_sample_form(rp_ui *ui, const rp_widget_def *widget) {
    static const char *const items[REPEATS] = {"First", "Second", "Third"};
    sample_text(ui, widget->text);
    set_number(ui, widget->each, NULL, REPEATS);
    set_number(ui, widget->opacity, NULL, 1);
    set_number(ui, widget->follow, ".x", 0.35);
    set_number(ui, widget->follow, ".y", 0.35);
    if (widget->from) rp_ui_set_items(ui, widget->from, items, REPEATS);
    if (widget->kind == RP_WIDGET_BAR || widget->kind == RP_WIDGET_SLIDER)
        set_number(ui, widget->bind, NULL, rp_mix(widget->min, widget->max, 0.7f));
    if (widget->kind == RP_WIDGET_BADGE) set_number(ui, widget->bind, NULL, REPEATS);
    for (int i = 0; i < widget->children.count; i++) rp_sample_form(ui, &widget->children.items[i]);
}
