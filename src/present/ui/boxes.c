// Makes the tree of boxes from the open forms, and finds the size that each wants.
#include "ui_state.h"

enum { LIST_WINDOW = 128 }; // rows of a list that have boxes, about those in view

bool rp_ui_is_across(const rp_ui_box *box) {
    return box->kind == RP_WIDGET_ROW || box->kind == RP_WIDGET_MENU_BAR;
}

bool rp_ui_scrolls(const rp_ui_box *box) {
    return box->kind == RP_WIDGET_SCROLL || box->kind == RP_WIDGET_LIST;
}

float *rp_ui_scroll(rp_ui *ui, uint64_t id) {
    for (int i = 0; i < SDL_min(ui->scroll_count, RP_UI_MAX_SCROLLS); i++)
        if (ui->scrolls[i].id == id) return &ui->scrolls[i].offset;
    const int place = ui->scroll_count++ % RP_UI_MAX_SCROLLS;
    ui->scrolls[place].id = id;
    ui->scrolls[place].offset = 0;
    return &ui->scrolls[place].offset;
}

float rp_ui_line_height(const rp_ui_box *box) {
    return 1.35f * box->style.size;
}

float rp_ui_wrap_width(const rp_ui *ui, const rp_ui_box *label) {
    const float width = rp_min(label->def->size[0] * ui->unit, ui->screen.width);
    return width > 0 ? width - 2 * label->def->pad[0] * ui->unit : 0;
}

float rp_ui_row_height(const rp_ui *ui, const rp_ui_box *list) {
    return list->style.size + 14 * ui->unit;
}

static rp_text style_of(const rp_ui *ui, const rp_widget_def *def, int index, rp_text style) {
    if (def->follow) {
        const float size = (float)rp_ui_beside(ui, def->follow, index, "text_size");
        if (size > 0) style.size = rp_min(size, 500) * ui->unit;
        style.color = rp_ui_unpacked(rp_ui_beside(ui, def->follow, index, "color"), style.color);
    }
    if (def->font) style.font = (rp_font)(def->font - 1);
    if (def->align) style.align = (rp_align)(def->align - 1);
    if (def->text_size > 0) style.size = def->text_size * ui->unit;
    if (def->spacing > 0) style.spacing = def->spacing * ui->unit;
    if (def->color[3] > 0) style.color = rp_ui_color(def->color);
    return style;
}

// NULL if there is no room. A parent whose `end` is 0 stands for the screen, and is no box.
static rp_ui_box *add(rp_ui *ui, const rp_ui_box *parent, const rp_widget_def *def, int index) {
    if (ui->box_count == RP_UI_MAX_BOXES) return NULL;
    rp_ui_box *box = &ui->boxes[ui->box_count++];
    *box = (rp_ui_box){.def = def,
                       .kind = def->kind,
                       .id = rp_hash_text(def->name, parent->id + (uint64_t)index) | 1,
                       .form = parent->form,
                       .parent = parent->end == 0 ? RP_NO_BOX : (int)(parent - ui->boxes),
                       .end = ui->box_count,
                       .index = index,
                       .style = style_of(ui, def, index, parent->style),
                       .alpha = parent->alpha};
    if (def->opacity)
        box->alpha *=
            rp_clamp((float)rp_ui_number(ui, rp_ui_resolve(def->opacity, index).text), 0, 1);
    return box;
}

static void measure_label(const rp_ui *ui, rp_ui_box *box, const char *text) {
    char line[RP_UI_TEXT_SIZE];
    box->content[0] = box->content[1] = 0;
    do {
        text = rp_ui_take_line(ui, box->style, text, rp_ui_wrap_width(ui, box), line);
        box->content[0] = rp_max(box->content[0], rp_ui_width(ui, box->style, line));
        box->content[1] += rp_ui_line_height(box);
    } while (*text);
}

static void measure_leaf(const rp_ui *ui, rp_ui_box *box) {
    char text[RP_UI_TEXT_SIZE];
    const float u = ui->unit, em = box->style.size;
    float *size = box->content;
    rp_ui_wording(ui, box, text);
    size[1] = rp_ui_row_height(ui, box);
    switch (box->kind) {
    case RP_WIDGET_LABEL: measure_label(ui, box, text); break;
    case RP_WIDGET_KEYS:
        size[0] = rp_ui_paint_keys(ui, box, text, 0);
        size[1] = 1.5f * em;
        break;
    case RP_WIDGET_IMAGE:
    case RP_WIDGET_BADGE: size[0] = size[1] = 54 * u; break;
    case RP_WIDGET_BAR: size[0] = 200 * u, size[1] = 12 * u; break;
    case RP_WIDGET_BANNER: size[0] = ui->screen.width, size[1] = 1.8f * em; break;
    case RP_WIDGET_BUTTON: size[0] = rp_ui_width(ui, box->style, text) + 28 * u; break;
    default: size[0] = rp_max(2 * rp_ui_width(ui, box->style, text) + 56 * u, 320 * u);
    }
}

static void measure_children(const rp_ui *ui, rp_ui_box *box) {
    const int along = rp_ui_is_across(box) ? 0 : 1, first = (int)(box - ui->boxes) + 1;
    for (int i = first; i < box->end; i = ui->boxes[i].end) {
        for (int axis = 0; axis < 2; axis++) {
            const float size = ui->boxes[i].size[axis];
            if (axis == along && box->kind != RP_WIDGET_PANEL)
                box->content[axis] += size + (i > first ? box->def->gap * ui->unit : 0);
            else
                box->content[axis] = rp_max(box->content[axis], size);
        }
    }
}

static void settle_size(const rp_ui *ui, rp_ui_box *box) {
    for (int axis = 0; axis < 2; axis++) {
        const float given = box->def->size[axis] * ui->unit;
        box->size[axis] =
            given > 0 ? given : box->content[axis] + 2 * box->def->pad[axis] * ui->unit;
    }
}

static void add_rows(rp_ui *ui, rp_ui_box *list) {
    const int count = rp_ui_item_count(ui, list);
    const float height = rp_ui_row_height(ui, list);
    const int first =
        SDL_max(rp_floor(*rp_ui_scroll(ui, list->id) * ui->unit / height) - LIST_WINDOW / 4, 0);
    for (int i = first; i < SDL_min(count, first + LIST_WINDOW); i++) {
        rp_ui_box *row = add(ui, list, list->def, i);
        if (!row) break;
        row->kind = RP_WIDGET_BUTTON;
        row->is_row = true;
        row->alpha = list->alpha;
        measure_leaf(ui, row);
        list->content[0] = rp_max(list->content[0], row->content[0]);
    }
    list->content[1] = (float)count * height;
}

static void build(rp_ui *ui, const rp_ui_box *parent, const rp_widget_def *def, int index);

static void add_children(rp_ui *ui, rp_ui_box *box, const rp_widget_def *def) {
    const double repeats =
        def->each ? rp_ui_number(ui, rp_ui_resolve(def->each, box->index).text) : 1;
    for (int repeat = 0; repeat < SDL_min(repeats, RP_UI_MAX_BOXES); repeat++)
        for (int i = 0; i < def->children.count; i++)
            build(ui, box, &def->children.items[i], def->each ? repeat : box->index);
    box->end = ui->box_count;
    measure_children(ui, box);
}

static void build(rp_ui *ui, const rp_ui_box *parent, const rp_widget_def *def, int index) {
    rp_ui_box *box = rp_ui_holds(ui, def->when, index) ? add(ui, parent, def, index) : NULL;
    if (!box) return;
    const bool is_in_menu =
        parent->kind == RP_WIDGET_MENU_BAR || (parent->end > 0 && !*parent->def->name);
    if (is_in_menu && box->kind == RP_WIDGET_PANEL) box->kind = RP_WIDGET_BUTTON;
    if (box->kind == RP_WIDGET_DIALOG) ui->scope = (int)(box - ui->boxes);
    if (box->kind == RP_WIDGET_LIST)
        add_rows(ui, box);
    else if (box->kind < RP_WIDGET_LIST)
        add_children(ui, box, def);
    else
        measure_leaf(ui, box);
    box->end = ui->box_count;
    settle_size(ui, box);
}

// The items of the open menu are a tree of their own, after all the others.
static void add_drop_down(rp_ui *ui) {
    static const rp_widget_def drop_down = {.name = "",
                                            .kind = RP_WIDGET_COLUMN,
                                            .pad = {0, 4},
                                            .fill = {0.07f, 0.065f, 0.07f, 0.98f},
                                            .align = 1};
    const rp_ui_box *menu = rp_ui_box_by_id(ui, ui->menu);
    rp_ui_box above = menu ? *menu : (rp_ui_box){0};
    above.end = 0;
    rp_ui_box *box =
        menu && menu - ui->boxes > ui->scope ? add(ui, &above, &drop_down, menu->index) : NULL;
    if (!box) {
        ui->menu = 0;
        return;
    }
    ui->scope = (int)(box - ui->boxes);
    add_children(ui, box, menu->def);
    box->content[0] = rp_max(box->content[0], 180 * ui->unit);
    settle_size(ui, box);
}

void rp_ui_build(rp_ui *ui) {
    int first = 0;
    for (int i = 0; i < ui->open_count; i++)
        if (ui->open[i].def->covers) first = i;
    ui->box_count = 0;
    ui->scope = RP_NO_BOX;
    for (int i = first; i < ui->open_count; i++) {
        const rp_ui_box screen = {
            .form = i,
            .alpha = 1,
            .style = {.size = 17 * ui->unit, .color = rp_ui_ink, .shadow = true}};
        const int root = ui->box_count;
        build(ui, &screen, &ui->open[i].def->root, 0);
        if (ui->open[i].def->modal && ui->box_count > root) ui->scope = SDL_max(ui->scope, root);
    }
    if (ui->menu) add_drop_down(ui);
}
