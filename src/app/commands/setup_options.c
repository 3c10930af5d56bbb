#include "setup_options.h"

#include <stdlib.h>
#include <string.h>

bool rp_words_parse(rp_call *call, const char *option, const char *list, const char *const *words,
                    unsigned *bits) {
    for (size_t length; list; list = list[length] ? list + length + 1 : NULL) {
        length = strcspn(list, ",");
        char word[32];
        snprintf(word, sizeof word, "%.*s", (int)length, list + (*list == ' ' ? 1 : 0));
        word[strcspn(word, ", ")] = 0;
        rp_suggestion suggestion = {.given = word};
        unsigned found = 0;
        for (int i = 0; words[i]; i++) {
            rp_suggestion_offer(&suggestion, words[i]);
            if (!strcmp(word, words[i]) || !strcmp(word, "all")) found |= 1u << i;
        }
        *bits |= found;
        if (found) continue;
        call->status = rp_report_usage(call, "%s has no \"%s\"%s", option, word,
                                       rp_suggestion_text(&suggestion));
        return false;
    }
    return true;
}

bool rp_size_parse(rp_call *call, const char *text, int *width, int *height) {
    enum { LEAST = 16, MOST = 8192 }; // pixels
    char *end;
    const long across = strtol(text, &end, 10);
    const long down = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    *width = (int)across;
    *height = (int)down;
    if (!*end && across >= LEAST && across <= MOST && down >= LEAST && down <= MOST) return true;
    call->status =
        rp_report_usage(call, "--size must be like 1280x720, with each from %d to %d", LEAST, MOST);
    return false;
}

void rp_print_notice(rp_run *run) {
    const char *notice = rp_run_notice(run);
    if (notice) fprintf(stderr, "riposte: %s\n", notice);
}
