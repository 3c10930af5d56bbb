// The room's settings with their keys, and the damage that was dealt and taken.
#include "trainer.h"

#include <ctype.h>
#include <stdio.h>

enum { TEXT_SIZE = 24 };
static const float row_height = 22; // units

void rp_trainer_draw_plate(const rp_hud *hud, rp_rect rect) {
    rp_canvas_shape(
        hud->canvas,
        &(rp_shape){.rect = rect, .color = {0.02f, 0.02f, 0.03f, 0.7f}, .radius = 7 * hud->unit});
}

static const char *setting_of(const rp_show *show, const rp_trainer *trainer,
                              rp_trainer_action action, bool boxes) {
    static const char *const modes[] = {"", "Stands", "Blocks", "Parries", "Repeats", "Fights"};
    const rp_drill *drill = rp_run_drill(show->run);
    switch (action) {
    case RP_TRAINER_MODE: return modes[drill->mode];
    case RP_TRAINER_MOVE:
        return rp_rules_name(rp_run_game(show->run)->rules, RP_NAME_MOVE, drill->move);
    case RP_TRAINER_REFILL: return drill->no_refill ? "Off" : "On";
    case RP_TRAINER_BOXES: return boxes ? "On" : "Off";
    case RP_TRAINER_FREEZE: return trainer->frozen ? "On" : "Off";
    default: return "";
    }
}

static void draw_settings(const rp_hud *hud, const rp_show *show, const rp_trainer *trainer,
                          bool pad, bool boxes) {
    const float u = hud->unit, right = hud->rect.x + hud->rect.width - 26 * u;
    const float left = right - (pad ? 300.0f : 270.0f) * u;
    float y = hud->rect.y + 36 * u;
    rp_trainer_draw_plate(hud, (rp_rect){left - 10 * u, y - 18 * u, right - left + 20 * u,
                                         (40 + RP_TRAINER_ACTIONS * row_height) * u});
    rp_hud_text(hud, (rp_text){"TRAINING", left, y, 17, rp_ui_gold, RP_FONT_TITLE, .spacing = 2});
    if (pad) {
        const float taken = rp_paint_cap(hud->canvas, hud->unit, "Back", right, y, 0.9f) + 6 * u;
        rp_hud_text(hud, (rp_text){"while holding", right - taken, y, 12, rp_faded(rp_ui_ink, 0.7f),
                                   .align = RP_ALIGN_RIGHT});
    }
    y += 4 * u;
    for (rp_trainer_action action = 0; action < RP_TRAINER_ACTIONS; action++) {
        const rp_trainer_binding *binding = &rp_trainer_bindings[action];
        const bool is_idle =
            action == RP_TRAINER_MOVE && rp_run_drill(show->run)->mode != RP_DUMMY_REPEAT;
        char setting[TEXT_SIZE - 4];
        SDL_utf8strlcpy(setting, setting_of(show, trainer, action, boxes), sizeof setting);
        y += row_height * u;
        rp_hud_text(hud,
                    (rp_text){binding->label, left, y, 13.5f, .color = rp_faded(rp_ui_ink, 0.9f)});
        rp_hud_text(hud, (rp_text){setting, left + 114 * u, y, 13,
                                   .color = rp_faded(rp_ui_gold, is_idle ? 0.45f : 1)});
        rp_paint_cap(hud->canvas, hud->unit,
                     pad ? rp_pad_words[binding->button]
                         : SDL_GetKeyName(SDL_GetKeyFromScancode(binding->key)),
                     right, y, 0.9f);
    }
}

static void draw_damage(const rp_hud *hud, const rp_readout *readout, float left, float y) {
    static const char *const titles[] = {"Last hit", "Combo", "Hits", "Best"};
    const float u = hud->unit, first = left + 108 * u, pitch = 62 * u;
    const rp_color dim = rp_faded(rp_ui_ink, 0.7f);
    rp_trainer_draw_plate(hud, (rp_rect){left - 10 * u, y - 14 * u, 314 * u, 68 * u});
    for (int i = 0; i < RP_COUNT(titles); i++)
        rp_hud_text(hud, (rp_text){titles[i], first + (float)i * pitch, y, 11.5f, dim,
                                   .align = RP_ALIGN_RIGHT});
    for (int side = 0; side < RP_SIDES; side++) {
        const rp_combo *combo = &readout->sides[side].dealt;
        const float values[] = {combo->last, combo->damage, (float)combo->hits, combo->best};
        y += 19 * u;
        rp_hud_text(hud, (rp_text){side == RP_PLAYER_SIDE ? "Dealt" : "Taken", left, y, 12.5f,
                                   .color = dim});
        for (int i = 0; i < RP_COUNT(values); i++) {
            char number[TEXT_SIZE];
            snprintf(number, sizeof number, "%.6g", (double)rp_floor(values[i] * 10 + 0.5f) / 10);
            rp_hud_text(hud, (rp_text){number, first + (float)i * pitch, y, 14.5f, rp_ui_ink,
                                       RP_FONT_BOLD, .align = RP_ALIGN_RIGHT});
        }
    }
}

// While a combo lasts: its hits, or what the hit rule made of a blow that did no damage.
static void draw_callout(const rp_hud *hud, const rp_rules *rules, const rp_combo *combo, float y) {
    char text[TEXT_SIZE];
    if (!combo->open) return;
    if (combo->hits > 1)
        snprintf(text, sizeof text, "%d HITS", combo->hits);
    else
        SDL_utf8strlcpy(text, rp_rules_name(rules, RP_NAME_CUE, combo->cue), sizeof text);
    for (char *c = text; *c; c++) *c = (char)(*c == '_' ? ' ' : toupper((unsigned char)*c));
    rp_hud_text(hud, (rp_text){text, hud->rect.x + 0.22f * hud->rect.width, y, 34, rp_ui_gold,
                               RP_FONT_BOLD, .spacing = 1});
}

static void draw_frozen(const rp_hud *hud, const rp_show *show, float y) {
    const float u = hud->unit, x = hud->rect.x + hud->rect.width / 2;
    char text[2 * TEXT_SIZE];
    snprintf(text, sizeof text, "FROZEN AT TICK %u",
             (unsigned)rp_world_age(rp_run_world(show->run)));
    rp_trainer_draw_plate(hud, (rp_rect){x - 110 * u, y - 13 * u, 220 * u, 26 * u});
    rp_hud_text(hud,
                (rp_text){text, x, y, 13, rp_ui_gold, RP_FONT_BOLD, RP_ALIGN_CENTER, .spacing = 1});
}

void rp_trainer_draw(const rp_hud *hud, const rp_show *show, const rp_trainer *trainer, bool pad,
                     bool boxes) {
    if (!rp_run_drill(show->run)) return;
    const rp_rules *rules = rp_run_game(show->run)->rules;
    const rp_readout *readout = rp_run_readout(show->run, 0);
    const float u = hud->unit, top = hud->rect.y;
    rp_trainer_draw_meter(hud, rules, readout);
    rp_trainer_draw_inputs(hud, rules, readout);
    draw_settings(hud, show, trainer, pad, boxes);
    draw_damage(hud, readout, hud->rect.x + hud->rect.width / 2 - 147 * u, top + 32 * u);
    draw_callout(hud, rules, &readout->sides[RP_PLAYER_SIDE].dealt, top + 200 * u);
    if (trainer->frozen) draw_frozen(hud, show, top + hud->rect.height - 142 * u);
}
