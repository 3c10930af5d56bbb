// A form as a tree of widgets, beside a picture of it in which they can be picked and moved.
#include "branches.h"
#include "editor/preview/studio.h"
#include "form_samples.h"
#include "ui/places.h"

#include <math.h>

static const char *const sections[] = {"forms", NULL};

typedef struct workspace {
    rp_definition_list list;
    rp_properties panel;
    rp_branches tree;
    float list_width, panel_width, list_height;
    int shape;
    char language[RP_UI_NAME_SIZE];
    rp_ui *ui;
    rp_gui_id stamp; // of what that was made for
    float start[2];  // the picked widget's `at`, as a drag began
} workspace;

static void describe(const json_t *widget, const char *key, rp_branch_look *look, void *context) {
    (void)context;
    SDL_utf8strlcpy(look->name, key ? key : "", sizeof look->name);
    rp_join_texts(look->name, sizeof look->name, json_object_get(widget, "name"), "");
    rp_join_texts(look->detail, sizeof look->detail, json_object_get(widget, "kind"), " ");
    rp_join_texts(look->detail, sizeof look->detail, json_object_get(widget, "text"), ": ");
}

static const rp_tree_kind kind = {
    sections,
    (const char *const[]){"children", NULL},
    "children",
    false,
    true,
    describe,
    (const char *const[]){
        "label", "{'name': 'label', 'kind': 'label', 'text': 'Label'}", "button",
        "{'name': 'button', 'kind': 'button', 'text': 'Button'}", "toggle",
        "{'name': 'toggle', 'kind': 'toggle', 'text': 'Toggle', 'bind': 'on'}", "slider",
        "{'name': 'slider', 'kind': 'slider', 'text': 'Slider', 'bind': 'amount'}", "bar",
        "{'name': 'bar', 'kind': 'bar', 'bind': 'amount', 'size': [240, 14]}", "list",
        "{'name': 'list', 'kind': 'list', 'bind': 'row', 'items': ['One', 'Two']}", "column",
        "{'name': 'column', 'kind': 'column', 'gap': 8, 'children': []}", "row",
        "{'name': 'row', 'kind': 'row', 'gap': 8, 'children': []}", "panel",
        "{'name': 'panel', 'size': [200, 120], 'fill': [0, 0, 0, 0.6], 'children': []}", NULL}};

// Visits the widgets from the root to the one that is picked, and returns that.
static const rp_widget_def *follow(workspace *w, const rp_widget_def *widget, char *pointer,
                                   bool samples) {
    if (samples) rp_sample_conditions(w->ui, widget);
    for (int i = 0; i < widget->children.count; i++) {
        const size_t start = rp_pointer_enter(pointer, "children", 0);
        rp_pointer_enter(pointer, NULL, i);
        const size_t length = strlen(pointer);
        if (!strncmp(pointer, w->tree.pointer, length) && strchr("/", w->tree.pointer[length]))
            return follow(w, &widget->children.items[i], pointer, samples);
        pointer[start] = 0;
    }
    return widget;
}

// Afresh, so that it has no values but the samples.
static const rp_widget_def *prepare(rp_editor *editor, workspace *w, const rp_form_def *form) {
    char pointer[RP_POINTER_SIZE] = "";
    const rp_gui_id stamp = rp_gui_name(
        rp_gui_name(rp_gui_nth(w->tree.of, editor->loads), w->tree.pointer), w->language);
    const bool is_stale = stamp != w->stamp;
    if (is_stale) {
        rp_ui_free(w->ui);
        w->ui = rp_ui_create(editor->gui.canvas, editor->window, NULL);
        if (!w->ui) return NULL;
        w->stamp = stamp;
        rp_ui_use(w->ui, &editor->sound->data);
        if (*w->language) rp_ui_set_language(w->ui, w->language);
        rp_sample_form(w->ui, &form->root);
        rp_ui_show(w->ui, form->root.name, true);
    }
    return follow(w, &form->root, pointer, is_stale);
}

static rp_rect place_of(const rp_gui *gui, const workspace *w, const rp_widget_def *widget) {
    const rp_rect r = rp_ui_place(w->ui, widget);
    return (rp_rect){r.x / gui->scale, r.y / gui->scale, r.width / gui->scale,
                     r.height / gui->scale};
}

typedef struct search {
    char pointer[RP_POINTER_SIZE], best[RP_POINTER_SIZE];
    const rp_widget_def *widget;
    float area;
} search;

// The smallest under the pointer.
static void find_under(const rp_gui *gui, const workspace *w, const rp_widget_def *widget,
                       search *s) {
    const rp_rect rect = place_of(gui, w, widget);
    if (rp_rect_holds(rect, gui->x, gui->y) &&
        (!s->widget || rect.width * rect.height <= s->area)) {
        s->widget = widget;
        s->area = rect.width * rect.height;
        memcpy(s->best, s->pointer, sizeof s->best);
    }
    for (int i = 0; i < widget->children.count; i++) {
        const size_t start = rp_pointer_enter(s->pointer, "children", 0);
        rp_pointer_enter(s->pointer, NULL, i);
        find_under(gui, w, &widget->children.items[i], s);
        s->pointer[start] = 0;
    }
}

// A click picks; a drag moves what is picked if it starts on that, and otherwise what it starts on.
static void handle(rp_editor *editor, workspace *w, const rp_topic *topic, const rp_form_def *form,
                   const rp_widget_def *picked, rp_rect screen) {
    rp_gui *gui = &editor->gui;
    search under = {0};
    const rp_grab grab = rp_gui_grab(gui, rp_gui_of(w->start), screen, SDL_BUTTON_LEFT);
    if (grab.hovered && !grab.dragging) find_under(gui, w, &form->root, &under);
    const bool keeps = *w->tree.pointer && rp_rect_holds(place_of(gui, w, picked), gui->x, gui->y);
    if (under.widget && (grab.clicked || (grab.pressed && !keeps))) {
        memcpy(w->tree.pointer, under.best, sizeof under.best);
        w->tree.seeks = true;
        picked = under.widget;
    }
    if (grab.pressed) memcpy(w->start, picked->at, sizeof w->start);
    if (under.widget)
        rp_gui_outline(gui, place_of(gui, w, under.widget), rp_faded(rp_gui_blue, 0.6f), 0);
    if (*w->tree.pointer)
        rp_gui_outline(gui, rp_grown(place_of(gui, w, picked), 1, 1), rp_gui_blue, 0);
    if (!grab.moved || !*w->tree.pointer) return;
    char pointer[RP_POINTER_SIZE];
    const float units = 720 / screen.height;
    memcpy(pointer, w->tree.pointer, sizeof pointer);
    rp_pointer_enter(pointer, "at", 0);
    rp_editor_step(editor, "Move a widget");
    rp_topic_set(editor, topic, pointer,
                 json_pack("[ff]", round((double)(w->start[0] + grab.dx * units)) + 0.0,
                           round((double)(w->start[1] + grab.dy * units)) + 0.0));
}

static json_t *languages(rp_editor *editor, const void *context) {
    (void)context;
    json_t *codes = json_pack("{s:n}", "en");
    for (int i = 0; i < editor->game->data.strings.count; i++)
        if (editor->game->data.strings.items[i].language)
            json_object_set(codes, editor->game->data.strings.items[i].language, json_null());
    return codes;
}

static rp_rect toolbar(rp_editor *editor, workspace *w, rp_rect area) {
    static const rp_gui_item shapes[] = {{.label = "16:9"}, {.label = "4:3"}, {.label = "21:9"}};
    static const float aspects[] = {16.0f / 9, 4.0f / 3, 21.0f / 9};
    rp_gui *gui = &editor->gui;
    rp_rect bar = rp_cut_top(&area, 28);
    rp_gui_fill(gui, bar, rp_gui_panel, 0);
    w->shape = rp_gui_pages(gui, &bar, shapes, RP_COUNT(shapes), w->shape);
    const char *code =
        rp_name_choice(editor, rp_gui_of(w->language), rp_grown(rp_cut_left(&bar, 70), -6, -3),
                       *w->language ? w->language : "en", rp_gui_ink, languages, NULL);
    if (code) SDL_utf8strlcpy(w->language, code, sizeof w->language);
    rp_gui_text(gui, rp_grown(bar, -8, 0), "Values are samples. Picking a hidden widget shows it.",
                rp_gui_faint, RP_SMALL | RP_RIGHT);
    const float height =
        floorf(rp_max(rp_min(area.height - 16, (area.width - 16) / aspects[w->shape]), 9));
    const float width = floorf(height * aspects[w->shape]);
    return (rp_rect){floorf(area.x + (area.width - width) / 2),
                     floorf(area.y + (area.height - height) / 2), width, height};
}

static void picture(rp_editor *editor, workspace *w, const rp_topic *topic, rp_rect area) {
    rp_gui *gui = &editor->gui;
    const rp_rect screen = toolbar(editor, w, area);
    const rp_form_def *form = editor->sound && editor->window
                                  ? rp_form_find(&editor->sound->data, w->list.name, NULL)
                                  : NULL;
    const rp_widget_def *picked = form ? prepare(editor, w, form) : NULL;
    if (!picked) {
        rp_studio_excuse(editor, area, "Pick a form.");
        return;
    }
    rp_gui_fill(gui, screen, (rp_color){0.27f, 0.3f, 0.34f, 1}, 0);
    rp_ui_fit(w->ui, rp_gui_pixels(gui, screen));
    if (gui->drawing) rp_ui_draw(w->ui, editor->renderer, rp_gui_pixels(gui, screen));
    if (!SDL_IsTextInputActive()) SDL_StartTextInput(); // which a form turns off
    const rp_rect before = rp_gui_clip(gui, rp_grown(screen, 2, 2));
    handle(editor, w, topic, form, picked, screen);
    rp_gui_unclip(gui, before);
    rp_cut_top(&area, 28);
    rp_studio_fault(editor, area);
}

static void run(rp_editor *editor, void *state, rp_rect area) {
    workspace *w = state;
    rp_gui *gui = &editor->gui;
    if (w->list_width == 0) {
        if (!*w->list.name) w->list = (rp_definition_list){"forms", "pause", .seeks = true};
        w->list_width = 230;
        w->panel_width = rp_inspector_width(editor);
        w->list_height = 0.58f * area.height;
    }
    const rp_rect panel = rp_gui_dock(gui, &area, RP_SIDE_RIGHT, &w->panel_width);
    rp_rect left = rp_gui_dock(gui, &area, RP_SIDE_LEFT, &w->list_width);
    const rp_rect outline = rp_gui_dock(gui, &left, RP_SIDE_BOTTOM, &w->list_height);
    rp_gui_fill(gui, (rp_rect){left.x, left.y + left.height, left.width, 4}, rp_gui_deep, 0);
    const rp_topic topic = rp_definition_list_run(editor, &w->list, sections, left);
    rp_branches_run(editor, &w->tree, &kind, &topic, NULL, outline);
    picture(editor, w, &topic, area);
    char pointer[RP_POINTER_SIZE];
    rp_branches_picked(&w->tree, pointer);
    const char *name = json_string_value(
        json_object_get(rp_pointer_get(rp_topic_merged(editor, &topic), pointer), "name"));
    if (rp_inspect(
            editor, &w->panel,
            (rp_inspection){topic, w->list.name, pointer, name ? name : "", .without = "children"},
            panel))
        *w->tree.pointer = 0;
}

static bool reveal(void *state, rp_entry *entry) {
    workspace *w = state;
    return rp_branches_reveal(&w->tree, &kind, &w->list, &w->panel, entry);
}

static void close_workspace(void *state) {
    rp_ui_free(((workspace *)state)->ui);
}

const rp_workspace rp_forms_workspace = {
    .name = "Forms",
    .size = sizeof(workspace),
    .run = run,
    .close = close_workspace,
    .reveal = reveal,
};
