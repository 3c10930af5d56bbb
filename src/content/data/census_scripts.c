// Finds the names in scripts, without running them. A text that goes straight to the library is of
// a known kind; any other may turn out to be anything.
#include "audit.h"
#include "census.h"
#include "def_checks.h"
#include "file_tree.h"
#include "files.h"

#include <string.h>

#define EVENTS_FILE "templates/scripts/handlers.lua"

static void check_formula(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    rp_error error;
    if (census->game->bundle->faults.count < RP_MAX_FAULTS - 1 && // a suggestion is dear
        !rp_census_knows(census, text) &&
        !rp_rules_check_formula(census->game->rules, text, &error))
        rp_census_warn(census, rp_bundle_format(census->scratch, "%s" RP_IF_MEANT, error.message));
    rp_note_words(census, text, sorts, dealing);
}

static void check_path(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    (void)sorts;
    (void)dealing;
    if (!rp_file_exists(text))
        rp_census_warn(census, rp_bundle_format(census->scratch, "no file %.400s", text));
}

static void check_event(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    (void)sorts;
    (void)dealing;
    rp_suggestion meant = {.given = text};
    for (int i = 0; i < census->events.count; i++) {
        if (!strcmp(text, census->events.items[i])) return;
        rp_suggestion_offer(&meant, census->events.items[i]);
    }
    if (census->events.count > 0)
        rp_census_warn(census, rp_bundle_format(census->scratch, "no event \"%.400s\"%s", text,
                                                rp_suggestion_text(&meant)));
}

#define NODE RP_SORT_NODE, .dealing = RP_NEEDS, rp_note_id
#define ACTOR (RP_SORT_ACTOR | RP_SORT_CHARACTER)

// The tokens that come before a name. "A|B" is either, "_" is any one, and "'A" is the text "A".
// After a dot the name is a word, and otherwise a text. The first that fits is taken.
static const struct lead {
    const char *tokens;
    unsigned sorts;
    rp_dealing dealing;
    rp_spelling_fn *note; // NULL selects rp_census_note
} leads[] = {
    {": stat|max|set|add|fill (", RP_SORT_STAT, .dealing = RP_NEEDS},
    {": has (", RP_SORT_TAG, .dealing = RP_NEEDS},
    {": give|take (", RP_SORT_EFFECT, .dealing = RP_NEEDS},
    {": go|pair (", RP_SORT_MOVE, .dealing = RP_NEEDS},
    {": signal (", RP_SORT_SIGNAL, .dealing = RP_NEEDS},
    {": brain (", RP_SORT_BRAIN, .dealing = RP_NEEDS},
    {": route (", RP_SORT_ROUTE, .dealing = RP_NEEDS},
    {": joint (", RP_SORT_JOINT, .dealing = RP_NEEDS},
    {": ask (", 0, .dealing = RP_READS, check_formula},
    {": teleport|push (", NODE},
    {"on (", 0, .dealing = RP_READS, check_event},
    {"on ( 'start ,", 0, .dealing = RP_READS},
    {"require (", 0, .dealing = RP_READS},
    {"on ( 'cue|'cue_end ,", RP_SORT_CUE, .dealing = RP_NEEDS},
    {"on ( 'move ,", RP_SORT_MOVE, .dealing = RP_NEEDS},
    {"on ( 'input ,", RP_SORT_SIGNAL, .dealing = RP_NEEDS},
    {"on ( 'timer ,", RP_SORT_VARIABLE, .dealing = RP_NEEDS},
    {"on ( 'press|'change|'focus ,", RP_SORT_WIDGET, .dealing = RP_NEEDS},
    {"on ( 'back ,", RP_SORT_FORM, .dealing = RP_NEEDS},
    {"on ( 'enter|'leave|'cleared|'wall ,", NODE},
    {"on ( 'use ,", RP_SORT_NODE | ACTOR, .dealing = RP_NEEDS, rp_note_id},
    {"on ( 'hit|'death|'spawn|'remove ,", ACTOR, .dealing = RP_NEEDS, rp_note_id},
    {"node|open|close|move|switch|release|prompt|use|summon|checkpoint (", NODE},
    {"push|launch|carry|blast|distance|ray (", NODE},
    {"spawn|cue|distance|ray|travel ( _ ,", NODE},
    {"spawn (", RP_SORT_CHARACTER, .dealing = RP_NEEDS},
    {"actor (", RP_SORT_ACTOR, .dealing = RP_NEEDS, rp_note_id},
    {"actors { character =", RP_SORT_CHARACTER, .dealing = RP_NEEDS},
    {"summon ( _ , { character =", RP_SORT_CHARACTER, .dealing = RP_NEEDS},
    {"actors { id =", RP_SORT_ACTOR, .dealing = RP_NEEDS, rp_note_id},
    {"cue (", RP_SORT_CUE, .dealing = RP_SENDS},
    {"show|hide|form (", RP_SORT_FORM, .dealing = RP_NEEDS},
    {"cutscene (", RP_SORT_CUTSCENE, .dealing = RP_NEEDS},
    {"travel (", RP_SORT_SCENE, .dealing = RP_NEEDS, rp_note_scene},
    {"music (", 0, .dealing = RP_READS, check_path},
    {"var .", RP_SORT_VARIABLE, .dealing = RP_NEEDS},
    {"ui|saved .", RP_SORT_VALUE, .dealing = RP_NEEDS},
    // A table of the script's own may have such a key, so these only count if they are near a name.
    {"_ cue =", RP_SORT_CUE, .dealing = RP_GIVES},
    {"_ cue ==|~=", RP_SORT_CUE, .dealing = RP_USES},
    {"_ signal =", RP_SORT_SIGNAL, .dealing = RP_USES},
    {". character ==|~=", RP_SORT_CHARACTER, .dealing = RP_USES},
    {". move|masked_move ==|~=", RP_SORT_MOVE, .dealing = RP_USES},
    {". phase ==|~=", RP_SORT_PHASE, .dealing = RP_USES},
    {". id ==|~=", RP_SORT_ACTOR, .dealing = RP_USES, rp_note_id},
    {"scene ==|~=", RP_SORT_SCENE, .dealing = RP_USES, rp_note_scene},
};

typedef struct scanner {
    rp_census *census;
    json_t *globals, *methods; // that any script sets, and so may hide the library's
    rp_tokens tokens;          // of the one being read
} scanner;

// Whether a token is one of some choices, which end at a space.
static bool is(const scanner *s, int at, const char *choices) {
    if (at < 0 || at >= s->tokens.count) return false;
    const rp_token *token = &s->tokens.items[at];
    for (size_t length;; choices += length + 1) {
        const bool is_text = *choices == '\'';
        choices += is_text;
        length = strcspn(choices, "| ");
        if (length == 1 && *choices == '_') return true;
        if (is_text == (token->kind == RP_TOKEN_TEXT) && !strncmp(token->text, choices, length) &&
            !token->text[length])
            return true;
        if (choices[length] != '|') return false;
    }
}

static bool is_a_global_of_the_library(const scanner *s, int at) {
    const rp_token *word = &s->tokens.items[at];
    return word->role == RP_WORD_GLOBAL && !json_object_get(s->globals, word->text);
}

// Whether what comes before this colon can only be an actor.
static bool follows_an_actor(const scanner *s, int at) {
    if (is(s, at - 1, "player")) return is_a_global_of_the_library(s, at - 1);
    return is(s, at - 1, ")") && is(s, at - 3, "(") && is(s, at - 4, "actor") &&
           is_a_global_of_the_library(s, at - 4);
}

// Whether the word here, or the method after the colon here, is not the script's own.
static bool is_the_librarys(const scanner *s, int at) {
    if (!is(s, at, ":")) return is_a_global_of_the_library(s, at);
    return !json_object_get(s->methods, s->tokens.items[at + 1].text) || follows_an_actor(s, at);
}

// Whether the lead ends just before this token. Its last tokens are the quickest to rule it out.
static bool leads_to(const scanner *s, const struct lead *lead, int at) {
    const char *start = lead->tokens + strlen(lead->tokens);
    if ((start[-1] == '.') != (s->tokens.items[at].kind == RP_TOKEN_WORD)) return false;
    do {
        for (start--; start > lead->tokens && start[-1] != ' ';) start--;
        if (!is(s, --at, start)) return false;
    } while (start > lead->tokens);
    return *start == '_' || *start == '.' || is_the_librarys(s, at);
}

static const struct lead *lead_of(const scanner *s, int at) {
    const bool is_word = s->tokens.items[at].kind == RP_TOKEN_WORD;
    if (is_word ? !is(s, at - 1, ".") : is(s, at + 1, "..")) return NULL;
    for (const struct lead *lead = leads; lead < leads + RP_COUNT(leads); lead++)
        if (leads_to(s, lead, at)) return lead;
    return NULL;
}

static void enter(const scanner *s, const char *path, int at) {
    s->census->file = rp_bundle_format(s->census->scratch, "%s:%d", path, s->tokens.items[at].line);
}

static void note_loose_text(const scanner *s, int at) {
    rp_census *census = s->census;
    const char *text = s->tokens.items[at].text, *blank = strchr(text, '%');
    rp_census_note(census, text, 0, RP_HOLDS);
    rp_census_note_pieces(census, text, "./", 0, RP_HOLDS);
    rp_note_blanks(census, text, RP_SORT_VALUE, RP_USES);
    if (is(s, at - 1, "..") || is(s, at + 1, "..")) {
        rp_census_note(census, text, 0, RP_BUILDS);
        rp_census_note_pieces(census, text, "./", 0, RP_BUILDS);
    }
    if (!blank) return;
    // A format: what comes before its first blank, and after its last.
    const char *last = strrchr(text, '%') + 1;
    last += strspn(last, "-+ #0123456789.");
    rp_census_note(census, rp_census_copy(census, text, (size_t)(blank - text)), 0, RP_BUILDS);
    rp_census_note(census, last + (*last != 0), 0, RP_BUILDS);
}

static void note_token(const scanner *s, const char *path, int at, bool is_for_a_form) {
    const rp_token *token = &s->tokens.items[at];
    const struct lead *lead = lead_of(s, at);
    const bool is_key = token->is_set && token->role == RP_WORD_FIELD;
    if (!lead && !is_key && token->kind == RP_TOKEN_WORD) return;
    enter(s, path, at);
    if (lead)
        (lead->note ? lead->note : rp_census_note)(
            s->census, token->text, lead->sorts,
            is_key && lead->sorts == RP_SORT_VALUE ? RP_GIVES : lead->dealing);
    else if (token->kind == RP_TOKEN_TEXT)
        note_loose_text(s, at);
    else
        rp_census_note(s->census, token->text, RP_SORT_VALUE, is_for_a_form ? RP_GIVES : RP_HOLDS);
}

static void scan(scanner *s, rp_script_file file) {
    s->tokens = file.tokens;
    s->census->is_own = !rp_data_is_stock(file.path);
    int depth = 0; // of brackets, within a call that shows a form
    for (int at = 0; at < s->tokens.count; at++) {
        if (s->tokens.items[at].kind == RP_TOKEN_WORD || s->tokens.items[at].kind == RP_TOKEN_TEXT)
            note_token(s, file.path, at, depth > 0);
        else if (depth > 0)
            depth += is(s, at, "(") - is(s, at, ")");
        else
            depth = is(s, at, "(") && is(s, at - 1, "show|form") && is_the_librarys(s, at - 1);
    }
}

// Whether the word here is set to what is plainly no function, as in `{max = 5}`.
static bool holds_data(const scanner *s, int at) {
    return is(s, at + 1, "=") && is(s, at + 2, "_") &&
           (is(s, at + 2, "true|false|{|-") || s->tokens.items[at + 2].kind == RP_TOKEN_TEXT ||
            s->tokens.items[at + 2].kind == RP_TOKEN_NUMBER);
}

static void note_definitions(scanner *s, rp_tokens tokens) {
    s->tokens = tokens;
    for (int at = 0; at < tokens.count; at++) {
        const rp_token *word = &tokens.items[at];
        if (word->is_set && word->role == RP_WORD_GLOBAL)
            json_object_set_nocheck(s->globals, word->text, json_null());
        if (word->is_set && word->role == RP_WORD_FIELD && !holds_data(s, at))
            json_object_set_nocheck(s->methods, word->text, json_null());
    }
}

// They are the keys of the library's table `events`.
static void read_events(scanner *s) {
    rp_census *census = s->census;
    rp_lua_read_tokens(census->scratch, EVENTS_FILE, &s->tokens);
    int at = 0;
    while (at < s->tokens.count && !(is(s, at, "events") && is(s, at + 2, "{"))) at++;
    for (; at < s->tokens.count && !is(s, at, "}"); at++)
        if (s->tokens.items[at].role == RP_WORD_FIELD)
            RP_APPEND(census->scratch, census->events, &s->tokens.items[at].text);
}

void rp_census_read_scripts(rp_census *census) {
    scanner s = {.census = census, .globals = json_object(), .methods = json_object()};
    rp_names paths = {0};
    census->is_partial |= !rp_list_tree(census->scratch, "scripts", ".lua", false, &paths);
    for (int i = 0; i < paths.count; i++) {
        rp_script_file file = {.path = paths.items[i]};
        if (!rp_is_script_name(file.path)) continue;
        census->is_partial |= !rp_lua_read_tokens(census->scratch, file.path, &file.tokens);
        RP_APPEND(census->scratch, census->scripts, &file);
        note_definitions(&s, file.tokens);
    }
    if (census->scripts.count > 0) read_events(&s);
    for (int i = 0; i < census->scripts.count; i++) scan(&s, census->scripts.items[i]);
    json_decref(s.globals);
    json_decref(s.methods);
}
