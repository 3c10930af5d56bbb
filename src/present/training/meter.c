// The frame meter: a row for each fighter, and a cell for each tick.
#include "trainer.h"

#include <stdio.h>

static const float cell_pitch = 8, cell_height = 17; // units

static const struct {
    const char *name;
    rp_color color;
} kinds[RP_CELL_KINDS] = {
    {NULL, {0.2f, 0.2f, 0.23f, 1}},        {"Start-up", {0.1f, 0.76f, 0.56f, 1}},
    {"Active", {0.9f, 0.16f, 0.36f, 1}},   {"Recovery", {0.13f, 0.47f, 0.85f, 1}},
    {"Hit-stop", {0.55f, 0.55f, 0.6f, 1}}, {"Invulnerable", {0.96f, 0.96f, 0.96f, 1}},
    {"Parry", {0.66f, 0.36f, 0.92f, 1}},   {"Stun", {0.98f, 0.82f, 0.18f, 1}},
};

static rp_rect cell_rect(const rp_hud *hud, float x, float y, int tick) {
    const float u = hud->unit, left = x + (float)(tick % RP_METER_CELLS) * cell_pitch * u;
    // On whole pixels, or the gaps between cells would shimmer.
    const float from = (float)rp_floor(left), to = (float)rp_floor(left + cell_pitch * u);
    return (rp_rect){from, (float)rp_floor(y), rp_max(to - from - 1, 1),
                     (float)rp_floor(cell_height * u)};
}

// Each run of like cells carries its length at its end, where there is room.
static void draw_lengths(const rp_hud *hud, const rp_side *side, int count, float x, float y) {
    const int lap = (count - 1) / RP_METER_CELLS * RP_METER_CELLS;
    const int first = count > RP_METER_CELLS ? count - RP_METER_CELLS : 0;
    for (int tick = first, start = first; tick < count; tick++) {
        const rp_cell kind = side->cells[tick % RP_METER_CELLS];
        if (tick + 1 < count && side->cells[(tick + 1) % RP_METER_CELLS] == kind) continue;
        char number[16];
        snprintf(number, sizeof number, "%d", tick + 1 - start);
        const rp_rect end = cell_rect(hud, x, y, tick);
        if (kind != RP_CELL_FREE && tick > lap && tick - start >= 2)
            rp_canvas_text(hud->canvas,
                           &(rp_text){number, end.x + end.width - hud->unit, end.y + end.height / 2,
                                      12 * hud->unit, (rp_color){0.02f, 0.02f, 0.03f, 1},
                                      RP_FONT_BOLD, .align = RP_ALIGN_RIGHT});
        start = tick + 1;
    }
}

// It wraps round, and the lap before shows dimly ahead of the newest cell.
static void draw_row(const rp_hud *hud, const rp_side *side, int count, float x, float y) {
    const int newest = (count - 1) % RP_METER_CELLS;
    for (int i = 0; i < RP_METER_CELLS; i++) {
        const bool is_blank = i >= count || (i > newest && i <= newest + 2);
        const rp_color color = is_blank
                                   ? (rp_color){0, 0, 0, 0.6f}
                                   : rp_faded(kinds[side->cells[i]].color, i > newest ? 0.35f : 1);
        rp_canvas_shape(hud->canvas, &(rp_shape){.rect = cell_rect(hud, x, y, i), .color = color});
    }
    draw_lengths(hud, side, count, x, y);
}

static void draw_number(const rp_hud *hud, const char *label, int value, bool is_signed, float x,
                        float y) {
    char number[16] = "--";
    rp_color color = rp_ui_ink;
    if (value != RP_UNMEASURED)
        snprintf(number, sizeof number, is_signed && value ? "%+d" : "%d", value);
    if (is_signed && value != RP_UNMEASURED && value != 0)
        color = value > 0 ? (rp_color){0.45f, 0.78f, 1, 1} : (rp_color){1, 0.42f, 0.38f, 1};
    x += rp_hud_text(hud, (rp_text){label, x, y, 12.5f, .color = rp_faded(rp_ui_ink, 0.7f)});
    rp_hud_text(hud, (rp_text){number, x + 6 * hud->unit, y, 14.5f, color, .font = RP_FONT_BOLD});
}

static void draw_numbers(const rp_hud *hud, const rp_rules *rules, const rp_readout *readout,
                         int index, float x, float y) {
    const rp_side *side = &readout->sides[index];
    const float u = hud->unit;
    const bool is_player = index == RP_PLAYER_SIDE;
    const int advantage = readout->advantage;
    const float after = rp_hud_text(hud, (rp_text){is_player ? "YOU" : "DUMMY", x, y, 12.5f,
                                                   rp_ui_gold, RP_FONT_BOLD, .spacing = 1});
    char move[24];
    SDL_utf8strlcpy(move, rp_rules_name(rules, RP_NAME_MOVE, side->move), sizeof move);
    rp_hud_text(hud, (rp_text){move, x + after + 8 * u, y, 12.5f, .color = rp_ui_ink});
    draw_number(hud, "Start-up", side->startup, false, x + 246 * u, y);
    draw_number(hud, "Active", side->active, false, x + 346 * u, y);
    draw_number(hud, "Total", side->total, false, x + 434 * u, y);
    draw_number(hud, "Advantage", is_player || advantage == RP_UNMEASURED ? advantage : -advantage,
                true, x + 524 * u, y);
}

static void draw_legend(const rp_hud *hud, float x, float y) {
    const float u = hud->unit;
    for (int kind = RP_CELL_STARTUP; kind < RP_CELL_KINDS; kind++) {
        rp_canvas_shape(hud->canvas, &(rp_shape){.rect = {x, y - 4 * u, 8 * u, 8 * u},
                                                 .color = kinds[kind].color});
        x += 30 * u + rp_hud_text(hud, (rp_text){kinds[kind].name, x + 12 * u, y, 10.5f,
                                                 .color = rp_faded(rp_ui_ink, 0.65f)});
    }
}

void rp_trainer_draw_meter(const rp_hud *hud, const rp_rules *rules, const rp_readout *readout) {
    const float u = hud->unit, width = RP_METER_CELLS * cell_pitch * u;
    const float x = hud->rect.x + (hud->rect.width - width) / 2;
    const float top = hud->rect.y + hud->rect.height - 122 * u;
    rp_hud_plate(hud, (rp_rect){x - 12 * u, top, width + 24 * u, 108 * u});
    for (int i = 0; i < RP_SIDES; i++) {
        draw_numbers(hud, rules, readout, i, x, top + (14 + 63 * (float)i) * u);
        draw_row(hud, &readout->sides[i], readout->cell_count, x, top + (27 + 20 * (float)i) * u);
    }
    draw_legend(hud, x, top + 97 * u);
}
