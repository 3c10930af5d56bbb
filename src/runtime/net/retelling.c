// Scripts run on the host alone, so it passes their prompts, cues and music on to its guests.
#include "match_state.h"

#include <string.h>

enum { CUES_A_TICK = 8 }; // more could not be told apart, and would crowd the line

static float part_of(const json_t *place, const char *axis) {
    return (float)json_number_value(json_object_get(place, axis));
}

json_t *rp_retell_request(rp_request request, const char *name, const json_t *value,
                          void *context) {
    rp_match *match = context;
    const bool is_cue = request == RP_REQUEST_CUE;
    if (is_cue ? match->bout.cues++ >= CUES_A_TICK : request != RP_REQUEST_MUSIC) return NULL;
    rp_message message = {.kind = is_cue ? RP_MESSAGE_CUE : RP_MESSAGE_MUSIC,
                          .has_place = json_is_object(value),
                          .place = {part_of(value, "x"), part_of(value, "y"), part_of(value, "z")}};
    snprintf(message.text, sizeof message.text, "%s", name ? name : "");
    rp_lobby_tell_all(match, message);
    return NULL;
}

void rp_retell_prompts(rp_match *match) {
    const rp_scripts *scripts = match->run->round.scripts;
    match->bout.cues = 0;
    for (int seat = 1; scripts && seat < match->def.players; seat++) {
        const char *prompt = rp_scripts_prompt(scripts, seat);
        if (!strcmp(prompt, match->bout.prompts[seat])) continue;
        rp_message message = {.kind = RP_MESSAGE_PROMPT};
        snprintf(match->bout.prompts[seat], RP_PROMPT_SIZE, "%s", prompt);
        snprintf(message.text, sizeof message.text, "%s", prompt);
        rp_wire_tell(match->seats[seat].peer, message, NULL);
    }
}

bool rp_take_retelling(rp_match *match, const rp_message *message) {
    const rp_scripting *scripting = &match->run->scripting;
    const bool is_cue = message->kind == RP_MESSAGE_CUE;
    if (message->kind == RP_MESSAGE_PROMPT) {
        snprintf(match->run->round.prompt, RP_PROMPT_SIZE, "%s", message->text);
        return true;
    }
    if (!is_cue && message->kind != RP_MESSAGE_MUSIC) return false;
    if (!scripting->screen) return true;
    const rp_vec3 at = message->place;
    json_t *place =
        message->has_place ? json_pack("{s:f, s:f, s:f}", "x", at.x, "y", at.y, "z", at.z) : NULL;
    json_decref(scripting->screen(is_cue ? RP_REQUEST_CUE : RP_REQUEST_MUSIC, message->text, place,
                                  scripting->context));
    json_decref(place);
    return true;
}
