// Finds the scripts that no game or scene lists, and that none of the others requires.
#include "accents.h"
#include "census.h"
#include "files.h"

#include <stdlib.h>
#include <string.h>

typedef struct tracer {
    rp_census *census;
    json_t *idle; // by NAME: the place of each script that is not yet known to run
    RP_LIST(int) running;
} tracer;

static void start(tracer *t, const char *name) {
    const json_t *place = json_object_get(t->idle, name);
    if (!place) return;
    RP_APPEND(t->census->scratch, t->running, &(int){(int)json_integer_value(place)});
    json_object_del(t->idle, name);
}

static void start_named(tracer *t, const char *name) {
    char resolved[RP_PATH_SIZE];
    if (rp_path_resolve(resolved, NULL, name, NULL)) start(t, resolved);
}

static void start_all_with(tracer *t, const char *prefix) {
    const char *name;
    json_t *place;
    void *next;
    json_object_foreach_safe(t->idle, next, name, place) {
        if (!strncmp(name, prefix, strlen(prefix))) start(t, name);
    }
}

static bool is_mark(const rp_token *token, const char *mark) {
    return token->kind == RP_TOKEN_MARK && !strcmp(token->text, mark);
}

// A name that is worked out may be any that starts as it is seen to, as in `"levels/" .. n`.
static void follow_require(tracer *t, const rp_token *after, const rp_token *end) {
    const bool has_text = end - after >= 3 && is_mark(after, "(") && after[1].kind == RP_TOKEN_TEXT;
    const char *text = has_text ? after[1].text : "";
    char *name = rp_census_copy(t->census, text, strlen(text));
    if (!strchr(name, '/'))
        for (char *dot = name; (dot = strchr(dot, '.'));) *dot = '/';
    if (has_text && is_mark(after + 2, ")"))
        start_named(t, name);
    else
        start_all_with(t, name);
}

static void follow_requires(tracer *t, rp_tokens tokens) {
    for (int i = 0; i < tokens.count; i++)
        if (tokens.items[i].role == RP_WORD_GLOBAL && !strcmp(tokens.items[i].text, "require"))
            follow_require(t, tokens.items + i + 1, tokens.items + tokens.count);
}

static void add_script(tracer *t, int place) {
    const char *name = t->census->scripts.items[place].path + strlen("scripts/");
    char *composed;
    t->census->scratch->exhausted |= !rp_text_compose(name, &composed);
    if (composed) name = composed;
    json_object_setn_new_nocheck(t->idle, name, strlen(name) - strlen(".lua"), json_integer(place));
    free(composed);
}

void rp_census_judge_scripts(rp_census *census) {
    tracer t = {.census = census, .idle = json_object()};
    for (int i = 0; i < census->scripts.count; i++) add_script(&t, i);
    for (int i = 0; i < census->listed_scripts.count; i++)
        start_named(&t, census->listed_scripts.items[i]);
    const char *name;
    json_t *place;
    void *next;
    json_object_foreach_safe(t.idle, next, name, place) {
        if (rp_census_knows(census, name)) start(&t, name);
    }
    for (int i = 0; i < t.running.count; i++)
        follow_requires(&t, census->scripts.items[t.running.items[i]].tokens);
    json_object_foreach(t.idle, name, place) {
        const char *path = census->scripts.items[json_integer_value(place)].path;
        if (rp_file_is_own(path) && !census->scratch->exhausted)
            rp_bundle_fault(census->game->bundle, RP_OK, path, "",
                            "never runs: add \"%s\" to the \"scripts\" of a scene or of game.json, "
                            "or require it" RP_IF_MEANT,
                            name);
    }
    json_decref(t.idle);
}
