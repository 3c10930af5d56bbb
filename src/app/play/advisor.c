#include "advisor.h"

#include "checking.h"
#include "drafts.h"

#include <sys/stat.h>

static void *look(void *context) {
    rp_advisor *advisor = context;
    rp_shelf shelf = {0};
    rp_game *game = rp_game_load(&shelf, NULL);
    if (game) rp_check_game(advisor->found, game, NULL);
    rp_game_free(game);
    atomic_store(&advisor->has_ended, true);
    return NULL;
}

static void start(rp_advisor *advisor) {
    const char *folder = rp_files_own_folder();
    struct stat status;

    if (!folder || stat(folder, &status) != 0 || !S_ISDIR(status.st_mode)) return;
    json_decref(advisor->known);
    advisor->known = advisor->found;
    advisor->found = json_object();
    atomic_store(&advisor->has_ended, false);
    advisor->is_running = pthread_create(&advisor->thread, NULL, look, advisor) == 0;
}

// The run itself reports the faults that do harm.
static bool tell(const rp_advisor *advisor, rp_error *news) {
    const char *message, *first = NULL;
    json_t *fault;
    int others = 0;
    json_object_foreach(advisor->found, message, fault) {
        if (json_object_get(advisor->known, message) ||
            !json_is_true(json_object_get(fault, "harmless")))
            continue;
        others += first != NULL;
        if (!first) first = message;
    }
    if (first) rp_fail_with_others(news, RP_ERROR_INVALID, first, others);
    return first != NULL;
}

bool rp_advisor_poll(rp_advisor *advisor, int edits, rp_error *news) {
    if (!advisor->is_running && edits >= advisor->next_edit) {
        advisor->next_edit = edits + 1;
        start(advisor);
    }
    if (!advisor->is_running || !atomic_load(&advisor->has_ended)) return false;
    pthread_join(advisor->thread, NULL);
    advisor->is_running = false;
    return tell(advisor, news);
}

void rp_advisor_close(rp_advisor *advisor) {
    if (advisor->is_running) pthread_join(advisor->thread, NULL);
    json_decref(advisor->found);
    json_decref(advisor->known);
}
