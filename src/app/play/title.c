// The scenes that the title offers.
#include "session.h"

static void offer(rp_session *session, const char *name) {
    for (int i = 0; name && i < session->offered_count; i++)
        if (!strcmp(session->offered[i], name)) return;
    if (name && session->offered_count < RP_MAX_OFFERED)
        session->offered[session->offered_count++] = name;
}

// The phrase "scene.NAME", or else the name with a capital and spaces.
static const char *label_of(const rp_ui *ui, const char *name, rp_ui_name *label) {
    SDL_snprintf(label->text, sizeof label->text, "scene.%s", name);
    const char *phrase = rp_ui_translate(ui, label->text);
    if (phrase != label->text) return phrase;
    SDL_utf8strlcpy(label->text, name, sizeof label->text);
    for (char *c = label->text; *c; c++)
        if (*c == '_') *c = ' ';
    if ((uint8_t)*label->text < 128) *label->text = (char)SDL_toupper(*label->text);
    return rp_ui_translate(ui, label->text);
}

void rp_title_publish(rp_session *session) {
    const rp_game *game = rp_run_game(session->show->run);
    const char *current = rp_run_stage(session->show->run)->name;
    session->offered_count = 0;
    for (int i = 0; i < game->scenes.count; i++) offer(session, game->scenes.items[i]);
    if (game->scenes.count == 0) offer(session, game->scene);
    for (int i = 0; game->scenes.count == 0 && i < session->scenes.count; i++)
        if (!strchr(session->scenes.items[i], '/')) offer(session, session->scenes.items[i]);
    offer(session, current);
    rp_ui_name texts[RP_MAX_OFFERED];
    const char *labels[RP_MAX_OFFERED] = {
        rp_ui_translate(session->ui, "Fight")}; // on the bare floor
    // A game that orders its scenes opens on the first, whichever is behind the title.
    const bool leads_with_first =
        game->scenes.count > 0 && !session->play->options->run.setup.scene && session->round <= 1;
    for (int i = 0; i < session->offered_count; i++) {
        labels[i] = label_of(session->ui, session->offered[i], &texts[i]);
        if (leads_with_first ? i == 0 : current && !strcmp(session->offered[i], current))
            rp_ui_set_number(session->ui, "scene", i);
    }
    rp_ui_set_items(session->ui, "scenes", labels, SDL_max(session->offered_count, 1));
}

void rp_title_pick(rp_session *session, int row) {
    rp_run *run = session->show->run;
    if (session->is_starting) return;
    session->is_starting = true;
    session->arrivals_wanted = rp_run_arrivals(run);
    const char *current = rp_run_stage(run)->name;
    if (row >= session->offered_count || (current && !strcmp(session->offered[row], current)))
        return;
    session->arrivals_wanted++;
    rp_run_enter_soon(run, session->offered[row]);
}

bool rp_title_is_ready(rp_session *session) {
    const rp_run *run = session->show->run;
    if (!session->is_starting || rp_run_is_travelling(run)) return false;
    session->is_starting = false;
    return rp_run_arrivals(run) == session->arrivals_wanted;
}
