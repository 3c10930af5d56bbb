// The named values that widgets show and change.
#include "ui_state.h"

rp_ui_name rp_ui_name_of(const char *name) {
    rp_ui_name copy;
    SDL_strlcpy(copy.text, name ? name : "", sizeof copy.text);
    return copy;
}

rp_ui_name rp_ui_resolve(const char *name, int index) {
    rp_ui_name resolved = rp_ui_name_of(name);
    const char *mark = name ? strchr(name, '#') : NULL;
    if (mark)
        SDL_snprintf(resolved.text, sizeof resolved.text, "%.*s%d%s", (int)(mark - name), name,
                     index, mark + 1);
    return resolved;
}

rp_ui_name rp_ui_row(const char *list, int index, const char *key) {
    rp_ui_name name;
    SDL_snprintf(name.text, sizeof name.text, "%s.%d.%s", list, index, key);
    return name;
}

static const rp_bound *bound_of(const rp_ui *ui, const char *name) {
    for (int i = 0; i < ui->bound_count; i++)
        if (!strcmp(ui->bound[i].name.text, name)) return &ui->bound[i];
    return NULL;
}

static bool bind(rp_ui *ui, const char *name, rp_bound_kind kind, void *variable, size_t size) {
    const rp_bound *old = bound_of(ui, name);
    if (old) ui->bound[old - ui->bound] = ui->bound[--ui->bound_count];
    ui->laid_out = false;
    if (!variable) return true;
    if (ui->bound_count == RP_MAX_UI_BINDINGS || strlen(name) >= RP_UI_NAME_SIZE) return false;
    ui->bound[ui->bound_count++] = (rp_bound){rp_ui_name_of(name), kind, variable, size};
    return true;
}

bool rp_ui_bind_bool(rp_ui *ui, const char *name, bool *variable) {
    return bind(ui, name, RP_BOUND_BOOL, variable, 0);
}

bool rp_ui_bind_int(rp_ui *ui, const char *name, int *variable) {
    return bind(ui, name, RP_BOUND_INT, variable, 0);
}

bool rp_ui_bind_float(rp_ui *ui, const char *name, float *variable) {
    return bind(ui, name, RP_BOUND_FLOAT, variable, 0);
}

bool rp_ui_bind_text(rp_ui *ui, const char *name, char *variable, size_t size) {
    return bind(ui, name, RP_BOUND_TEXT, size ? variable : NULL, size);
}

static void store(rp_ui *ui, const char *name, json_t *value) {
    json_object_set_new_nocheck(ui->values, name, value ? value : json_null());
}

void rp_ui_set_number(rp_ui *ui, const char *name, double number) {
    const rp_bound *bound = bound_of(ui, name);
    ui->laid_out = false;
    if (!bound) {
        if (json_real_set(json_object_get(ui->values, name), number))
            store(ui, name, json_real(number));
    } else if (bound->kind == RP_BOUND_BOOL) {
        *(bool *)bound->variable = number != 0;
    } else if (bound->kind == RP_BOUND_INT) {
        *(int *)bound->variable = (int)SDL_round(SDL_clamp(number, -2e9, 2e9));
    } else if (bound->kind == RP_BOUND_FLOAT) {
        *(float *)bound->variable = (float)number;
    }
}

void rp_ui_set_text(rp_ui *ui, const char *name, const char *text) {
    const rp_bound *bound = bound_of(ui, name);
    ui->laid_out = false;
    if (!text) text = "";
    if (bound && bound->kind == RP_BOUND_TEXT && text != bound->variable)
        SDL_utf8strlcpy(bound->variable, text, bound->size);
    else if (!bound)
        store(ui, name, json_string_nocheck(text));
}

void rp_ui_set_items(rp_ui *ui, const char *name, const char *const *items, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) json_array_append_new(list, json_string_nocheck(items[i]));
    store(ui, name, list);
    ui->laid_out = false;
}

double rp_ui_number(const rp_ui *ui, const char *name) {
    const rp_bound *bound = bound_of(ui, name);
    if (!bound) {
        const json_t *value = json_object_get(ui->values, name);
        return json_is_array(value) ? (double)json_array_size(value) : json_number_value(value);
    }
    switch (bound->kind) {
    case RP_BOUND_BOOL: return *(bool *)bound->variable;
    case RP_BOUND_INT: return *(int *)bound->variable;
    case RP_BOUND_FLOAT: return *(float *)bound->variable;
    default: return 0;
    }
}

const char *rp_ui_text(const rp_ui *ui, const char *name) {
    const rp_bound *bound = bound_of(ui, name);
    if (bound) return bound->kind == RP_BOUND_TEXT ? bound->variable : "";
    const char *text = json_string_value(json_object_get(ui->values, name));
    return text ? text : "";
}

static bool is_true(const rp_ui *ui, const char *condition, int index) {
    rp_ui_name name = rp_ui_resolve(condition, index);
    char *equals = strchr(name.text, '=');
    if (equals) *equals = 0;
    const double number = *condition == '#' ? index : rp_ui_number(ui, name.text);
    return equals ? number == SDL_atof(equals + 1) : number != 0 || *rp_ui_text(ui, name.text);
}

bool rp_ui_holds(const rp_ui *ui, rp_names conditions, int index) {
    for (int i = 0; i < conditions.count; i++) {
        const bool negated = *conditions.items[i] == '!';
        if (is_true(ui, conditions.items[i] + negated, index) == negated) return false;
    }
    return true;
}

double rp_ui_beside(const rp_ui *ui, const char *name, int index, const char *key) {
    char whole[2 * RP_UI_NAME_SIZE];
    SDL_snprintf(whole, sizeof whole, "%s.%s", rp_ui_resolve(name, index).text, key);
    return rp_ui_number(ui, whole);
}

rp_color rp_ui_unpacked(double number, rp_color otherwise) {
    const int rgb = (int)SDL_clamp(number, 0, 0xFFFFFF);
    const rp_color given = {(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 255) / 255,
                            (float)(rgb & 255) / 255, 1};
    return rgb ? given : otherwise;
}

// A list's row has the list's value.
static int repeat_of(const rp_ui *ui, const rp_ui_box *box) {
    return box->is_row ? ui->boxes[box->parent].index : box->index;
}

double rp_ui_box_number(const rp_ui *ui, const rp_ui_box *box) {
    return rp_ui_number(ui, rp_ui_resolve(box->def->bind, repeat_of(ui, box)).text);
}

static const json_t *items_of(const rp_ui *ui, const rp_ui_box *box) {
    return json_object_get(ui->values, rp_ui_resolve(box->def->from, repeat_of(ui, box)).text);
}

int rp_ui_item_count(const rp_ui *ui, const rp_ui_box *box) {
    return box->def->from ? (int)json_array_size(items_of(ui, box)) : box->def->items.count;
}

const char *rp_ui_item(const rp_ui *ui, const rp_ui_box *box, int item) {
    if (item < 0 || item >= rp_ui_item_count(ui, box)) return "";
    return box->def->from ? json_string_value(json_array_get(items_of(ui, box), (size_t)item))
                          : rp_ui_translate(ui, box->def->items.items[item]);
}
