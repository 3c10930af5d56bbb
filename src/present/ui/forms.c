// Opening and closing forms, finding their widgets, and the queue of events.
#include "ui_state.h"

// A pointer that is freed as a menu opens jumps about, and must not take the focus with it.
static const float settle_seconds = 0.35f;

rp_ui *rp_ui_create(rp_canvas *canvas, rp_window *window, rp_error *error) {
    static const rp_game_data nothing;
    rp_ui *ui = rp_allocate(NULL, sizeof *ui, error);
    if (!ui) return NULL;
    int width, height;
    rp_window_size(window, &width, &height);
    ui->canvas = canvas;
    ui->window = window;
    ui->data = &nothing;
    ui->screen = (rp_rect){0, 0, (float)width, (float)height};
    ui->values = json_object();
    ui->phrases = json_object();
    SDL_StopTextInput(); // or holding a key would open an input method
    return ui;
}

void rp_ui_free(rp_ui *ui) {
    if (!ui) return;
    json_decref(ui->values);
    json_decref(ui->phrases);
    rp_free(ui);
}

void rp_ui_use(rp_ui *ui, const rp_game_data *data) {
    int kept = 0;
    ui->data = data;
    for (int i = 0; i < ui->open_count; i++) {
        ui->open[i].def = rp_form_find(data, ui->open[i].name.text, NULL);
        if (ui->open[i].def) ui->open[kept++] = ui->open[i];
    }
    ui->open_count = kept;
    rp_ui_gather_phrases(ui);
}

static int place_of(const rp_ui *ui, const char *form) {
    for (int i = 0; i < ui->open_count; i++)
        if (!strcmp(ui->open[i].name.text, form)) return i;
    return -1;
}

bool rp_ui_open(rp_ui *ui, const char *form, rp_error *error) {
    if (rp_ui_is_open(ui, form)) return true;
    const rp_form_def *def = rp_form_find(ui->data, form, error);
    if (!def) return false;
    if (ui->open_count == RP_MAX_OPEN_FORMS)
        return rp_fail(error, RP_ERROR_LIMIT, "at most %d forms may be open", RP_MAX_OPEN_FORMS);
    ui->open[ui->open_count++] = (rp_open_form){.name = rp_ui_name_of(form), .def = def};
    ui->in_view = 0;
    if (def->modal) ui->hover_wait = settle_seconds;
    ui->laid_out = false;
    return true;
}

void rp_ui_close(rp_ui *ui, const char *form) {
    const int place = place_of(ui, form);
    if (place < 0) return;
    ui->open_count--;
    for (int i = place; i < ui->open_count; i++) ui->open[i] = ui->open[i + 1];
    ui->laid_out = false;
}

void rp_ui_show(rp_ui *ui, const char *form, bool shown) {
    if (shown)
        rp_ui_open(ui, form, NULL);
    else
        rp_ui_close(ui, form);
}

bool rp_ui_is_open(const rp_ui *ui, const char *form) {
    return place_of(ui, form) >= 0;
}

bool rp_ui_is_covered(const rp_ui *ui) {
    bool covered = false;
    for (int i = 0; i < ui->open_count; i++) covered |= ui->open[i].def->covers;
    return covered;
}

bool rp_ui_has_input(rp_ui *ui) {
    rp_ui_lay_out(ui);
    return ui->scope != RP_NO_BOX || ui->typing;
}

static const rp_ui_box *find_box(rp_ui *ui, const char *form, const char *widget, int index) {
    rp_ui_lay_out(ui);
    const int place = place_of(ui, form);
    for (const rp_ui_box *box = ui->boxes; box < ui->boxes + ui->box_count; box++)
        if (box->form == place && box->index == index && box->kind != RP_WIDGET_LIST &&
            !strcmp(box->def->name, widget))
            return box;
    return NULL;
}

rp_widget_view rp_ui_widget(rp_ui *ui, const char *form, const char *widget, int index) {
    const rp_ui_box *box = find_box(ui, form, widget, index);
    if (!box) return (rp_widget_view){0};
    const rp_rect r = box->rect;
    return (rp_widget_view){true, box->id == *rp_ui_focus_id(ui), r.x, r.y, r.width, r.height};
}

bool rp_ui_focus(rp_ui *ui, const char *form, const char *widget, int index) {
    const rp_ui_box *box = find_box(ui, form, widget, index);
    if (!box || !rp_ui_takes_focus(ui, box)) return false;
    *rp_ui_focus_id(ui) = box->id;
    ui->laid_out = false;
    return true;
}

const rp_ui_event *rp_ui_peek(const rp_ui *ui, int index) {
    return index < ui->event_count ? &ui->events[index] : NULL;
}

bool rp_ui_poll(rp_ui *ui, rp_ui_event *event) {
    if (ui->event_count == 0) return false;
    *event = ui->events[0];
    ui->event_count--;
    for (int i = 0; i < ui->event_count; i++) ui->events[i] = ui->events[i + 1];
    return true;
}

bool rp_ui_pressed(const rp_ui_event *event, const char *widget) {
    return event->kind == RP_UI_PRESS && !strcmp(event->widget, widget);
}
