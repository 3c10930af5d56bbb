// The prompt for a timed press.
#include "hud.h"

#include <string.h>

static const rp_prompt_def *prompt_of(const rp_game *game, int cue) {
    const char *name = rp_rules_name(game->rules, RP_NAME_CUE, cue);
    for (int i = 0; i < game->data.prompts.count; i++)
        if (!strcmp(game->data.prompts.items[i].name, name)) return &game->data.prompts.items[i];
    return NULL;
}

void rp_chance_tick(rp_chance *chance, const rp_show *show) {
    const rp_events events = rp_run_events(show->run);
    for (const rp_event *event = events.items; event && event < events.items + events.count;
         event++) {
        if (!rp_same_actor(event->actor, rp_run_player(show->run))) continue;
        if (event->kind == RP_EVENT_CUE && prompt_of(rp_run_game(show->run), event->cue))
            *chance = (rp_chance){true, event->cue, event->move};
        if (event->kind == RP_EVENT_CUE_END && event->cue == chance->cue) chance->open = false;
    }
    // A restart or a rewind ends a move with no event.
    const rp_view *hero = chance->open ? rp_show_view(show, rp_run_player(show->run)) : NULL;
    chance->open = hero && (hero->move == chance->move || hero->masked_move == chance->move);
}

void rp_chance_publish(const rp_chance *chance, rp_ui *ui, const rp_show *show) {
    const rp_prompt_def *prompt =
        chance->open ? prompt_of(rp_run_game(show->run), chance->cue) : NULL;
    char name[RP_UI_NAME_SIZE];
    SDL_snprintf(name, sizeof name, "button.%s", prompt ? prompt->button : "");
    rp_ui_set_text(ui, "prompt.keys", rp_ui_text(ui, name));
    rp_ui_set_text(ui, "prompt", prompt ? rp_ui_translate(ui, prompt->label) : "");
}
