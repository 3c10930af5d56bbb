// Gives each box its place.
#include "ui_state.h"

static const float scroll_bar_room = 12; // units

// Where something of a size goes in the room it has, along one axis. It never overflows.
static void fit(const rp_ui *ui, const rp_ui_box *box, int axis, bool stretch, float span[2]) {
    const rp_widget_def *def = box->def;
    const float size = stretch && def->size[axis] == 0 ? span[1] : rp_min(box->size[axis], span[1]);
    const float anchor = box->kind == RP_WIDGET_DIALOG ? 0.5f : def->anchor[axis];
    span[0] += (span[1] - size) * anchor + def->at[axis] * ui->unit;
    span[1] = size;
}

static void follow(const rp_ui *ui, const rp_ui_box *box, int axis, float span[2]) {
    const rp_widget_def *def = box->def;
    const float share =
        rp_clamp((float)rp_ui_beside(ui, def->follow, box->index, axis ? "y" : "x"), -1, 2);
    span[0] =
        axis ? ui->screen.y + share * ui->screen.height : ui->screen.x + share * ui->screen.width;
    span[0] += def->at[axis] * ui->unit - def->anchor[axis] * box->size[axis];
    span[1] = box->size[axis];
}

static rp_rect snapped(const float x[2], const float y[2]) {
    const float left = SDL_roundf(x[0]), top = SDL_roundf(y[0]);
    return (rp_rect){left, top, SDL_roundf(x[0] + x[1]) - left, SDL_roundf(y[0] + y[1]) - top};
}

// Pixels by which what it holds is moved up.
static float scrolled(rp_ui *ui, const rp_ui_box *box, float room) {
    float *offset = rp_ui_scroll(ui, box->id);
    *offset = rp_clamp(*offset, 0, rp_max(box->content[1] - room, 0) / ui->unit);
    return *offset * ui->unit;
}

static int count_growers(const rp_ui *ui, const rp_ui_box *box) {
    int count = 0;
    for (int i = (int)(box - ui->boxes) + 1; i < box->end; i = ui->boxes[i].end)
        count += ui->boxes[i].def->grow;
    return count;
}

static void place(rp_ui *ui, rp_ui_box *box, rp_rect rect, rp_rect clip) {
    const float u = ui->unit;
    const int along = rp_ui_is_across(box) ? 0 : 1, growers = count_growers(ui, box);
    rp_rect inner = rp_grown(rect, -box->def->pad[0] * u, -box->def->pad[1] * u);
    box->rect = rect;
    box->clip = clip;
    if (rp_ui_scrolls(box)) {
        clip = rp_overlap(clip, rect);
        inner.y -= scrolled(ui, box, inner.height);
        if (box->content[1] > inner.height + 1) inner.width -= scroll_bar_room * u;
        inner.height = rp_max(inner.height, box->content[1]);
    }
    const float spare = (along ? inner.height : inner.width) - box->content[along];
    float pen = along ? inner.y : inner.x;
    for (int i = (int)(box - ui->boxes) + 1; i < box->end; i = ui->boxes[i].end) {
        rp_ui_box *child = &ui->boxes[i];
        float spans[2][2] = {{inner.x, inner.width}, {inner.y, inner.height}};
        if (child->is_row) {
            spans[1][1] = rp_ui_row_height(ui, box);
            spans[1][0] += (float)child->index * spans[1][1];
        } else if (box->kind == RP_WIDGET_PANEL && child->def->follow) {
            for (int axis = 0; axis < 2; axis++) follow(ui, child, axis, spans[axis]);
        } else if (box->kind == RP_WIDGET_PANEL) {
            for (int axis = 0; axis < 2; axis++)
                fit(ui, child, axis, child->def->grow, spans[axis]);
        } else {
            const float extra = child->def->grow ? spare / (float)growers : 0;
            spans[along][0] = pen + child->def->at[along] * u;
            spans[along][1] = rp_max(child->size[along] + extra, 0);
            pen += spans[along][1] + box->def->gap * u;
            fit(ui, child, !along, true, spans[!along]);
        }
        place(ui, child, snapped(spans[0], spans[1]), clip);
    }
}

static void place_all(rp_ui *ui) {
    const rp_ui_box *menu = rp_ui_box_by_id(ui, ui->menu);
    for (int i = 0; i < ui->box_count; i = ui->boxes[i].end) {
        rp_ui_box *root = &ui->boxes[i];
        rp_rect rect = ui->screen;
        if (menu && i == ui->scope)
            rect = (rp_rect){rp_min(menu->rect.x, rect.x + rect.width - root->size[0]),
                             menu->rect.y + menu->rect.height, root->size[0], root->size[1]};
        place(ui, root, rect, ui->screen);
    }
}

// Scrolls a focus that has moved into view, with a little of what is beyond it.
static bool reveal_focus(rp_ui *ui) {
    const rp_ui_box *box = rp_ui_box_by_id(ui, *rp_ui_focus_id(ui));
    if (!box || box->id == ui->in_view) return false;
    ui->in_view = box->id;
    int area = box->parent;
    while (area != RP_NO_BOX && !rp_ui_scrolls(&ui->boxes[area])) area = ui->boxes[area].parent;
    if (area == RP_NO_BOX) return false;
    const rp_rect view = ui->boxes[area].rect, r = rp_grown(box->rect, 0, box->rect.height / 2);
    const float shift =
        r.y < view.y ? r.y - view.y : rp_max(r.y + r.height - view.y - view.height, 0);
    *rp_ui_scroll(ui, ui->boxes[area].id) += shift / ui->unit;
    return shift != 0;
}

void rp_ui_lay_out(rp_ui *ui) {
    if (ui->laid_out) return;
    // A small window shows less, at a size that can still be read.
    const float height = ui->screen.height;
    ui->unit = rp_min(rp_max(height / 720, rp_min(height / 540, 0.8f)), ui->screen.width / 960);
    rp_ui_build(ui);
    place_all(ui);
    rp_ui_mend_focus(ui);
    if (reveal_focus(ui)) {
        rp_ui_build(ui);
        place_all(ui);
    }
    rp_ui_follow_typing(ui);
    ui->laid_out = true;
}

rp_rect rp_ui_control_rect(const rp_ui *ui, const rp_ui_box *box) {
    rp_rect rect = rp_grown(box->rect, -14 * ui->unit, 0);
    if (!box->def->text) return rect;
    rect.width /= 2;
    rect.x += rect.width;
    return rect;
}

rp_rect rp_ui_track_rect(const rp_ui *ui, const rp_ui_box *box) {
    const rp_rect rect = rp_ui_control_rect(ui, box);
    return (rp_rect){rect.x + 8 * ui->unit, rect.y + rect.height / 2 - 2 * ui->unit,
                     rp_max(rect.width - 8 * ui->unit - 3.8f * box->style.size, 1), 4 * ui->unit};
}
