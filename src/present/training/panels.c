// The values of the room's panels: its settings with their keys, and the damage dealt and taken.
#include "trainer.h"

#include <ctype.h>

enum { TEXT_SIZE = 24 };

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

static void publish_settings(rp_ui *ui, const rp_show *show, const rp_trainer *trainer, bool pad,
                             bool boxes) {
    rp_ui_set_number(ui, "drills", RP_TRAINER_ACTIONS);
    for (rp_trainer_action action = 0; action < RP_TRAINER_ACTIONS; action++) {
        const rp_trainer_binding *binding = &rp_trainer_bindings[action];
        const int row = (int)action;
        const bool is_idle =
            action == RP_TRAINER_MOVE && rp_run_drill(show->run)->mode != RP_DUMMY_REPEAT;
        rp_ui_set_text(ui, rp_ui_row("drills", row, "label").text,
                       rp_ui_translate(ui, binding->label));
        rp_ui_set_text(ui, rp_ui_row("drills", row, "setting").text,
                       rp_ui_translate(ui, setting_of(show, trainer, action, boxes)));
        rp_ui_set_number(ui, rp_ui_row("drills", row, "fade").text, is_idle ? 0.45 : 1);
        rp_ui_set_text(ui, rp_ui_row("drills", row, "keys").text,
                       pad ? rp_pad_words[binding->button]
                           : SDL_GetKeyName(SDL_GetKeyFromScancode(binding->key)));
    }
}

static void publish_damage(rp_ui *ui, const rp_readout *readout) {
    static const char *const keys[] = {"last", "combo", "hits", "best"};
    rp_ui_set_number(ui, "damage", RP_SIDES);
    for (int side = 0; side < RP_SIDES; side++) {
        const rp_combo *combo = &readout->sides[side].dealt;
        const float values[] = {combo->last, combo->damage, (float)combo->hits, combo->best};
        rp_ui_set_text(ui, rp_ui_row("damage", side, "label").text,
                       rp_ui_translate(ui, side == RP_PLAYER_SIDE ? "Dealt" : "Taken"));
        for (int i = 0; i < RP_COUNT(values); i++)
            rp_ui_set_number(ui, rp_ui_row("damage", side, keys[i]).text,
                             (double)rp_floor(values[i] * 10 + 0.5f) / 10);
    }
}

// While a combo lasts: its hits, or what the hit rule made of a blow that did no damage.
static void publish_callout(rp_ui *ui, const rp_rules *rules, const rp_combo *combo) {
    char text[TEXT_SIZE] = "";
    if (combo->open && combo->hits <= 1)
        SDL_utf8strlcpy(text, rp_rules_name(rules, RP_NAME_CUE, combo->cue), sizeof text);
    for (char *c = text; *c; c++) *c = (char)(*c == '_' ? ' ' : toupper((unsigned char)*c));
    rp_ui_set_text(ui, "combo.cue", rp_ui_translate(ui, text));
    rp_ui_set_number(ui, "combo.hits", combo->open && combo->hits > 1 ? combo->hits : 0);
}

void rp_trainer_draw(const rp_hud *hud, const rp_show *show, const rp_trainer *trainer, bool pad,
                     bool boxes) {
    if (!rp_run_drill(show->run)) return;
    const rp_rules *rules = rp_run_game(show->run)->rules;
    const rp_readout *readout = rp_run_readout(show->run, 0);
    rp_trainer_draw_meter(hud, rules, readout);
    rp_trainer_draw_inputs(hud, rules, readout);
    publish_settings(hud->ui, show, trainer, pad, boxes);
    publish_damage(hud->ui, readout);
    publish_callout(hud->ui, rules, &readout->sides[RP_PLAYER_SIDE].dealt);
    rp_ui_set_number(hud->ui, "training", 1);
    rp_ui_set_number(hud->ui, "frozen", trainer->frozen);
    rp_ui_set_number(hud->ui, "tick", rp_world_age(rp_run_world(show->run)));
}
