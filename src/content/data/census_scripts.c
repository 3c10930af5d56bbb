// Finds the names in scripts, without running them. A text that goes straight to the library is of
// a known kind; any other may turn out to be anything.
#include "accents.h"
#include "audit.h"
#include "census.h"
#include "def_checks.h"
#include "lua_tokens.h"
#include "path_text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FOLDER_DEPTH = 8, MAX_SOURCE_SIZE = 1 << 20 };

static void check_formula(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    rp_error error;
    if (census->game->bundle->faults.count < RP_MAX_FAULTS - 1 && // a suggestion is dear
        !rp_rules_check_formula(census->game->rules, text, &error))
        rp_census_warn(census, error.message);
    rp_note_words(census, text, sorts, dealing);
}

static void check_path(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    (void)sorts;
    (void)dealing;
    if (!rp_file_exists(text))
        rp_census_warn(census, rp_bundle_format(census->scratch, "no file %.400s", text));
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

typedef struct script {
    const char *path;
    rp_tokens tokens;
} script;

typedef struct scanner {
    rp_census *census;
    RP_LIST(script) scripts;
    json_t *functions, *locals; // that any script defines, and so may hide the library's
    rp_tokens tokens;           // of the one being read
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

// Whether a word here is the library's, and not a field or something of the script's own.
static bool is_the_librarys(const scanner *s, int at) {
    if (is(s, at, ":")) return !json_object_get(s->functions, s->tokens.items[at + 1].text);
    const char *word = s->tokens.items[at].text;
    return !is(s, at - 1, ".|:") && !json_object_get(s->functions, word) &&
           !json_object_get(s->locals, word);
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
    const bool is_set = is(s, at + 1, "="), is_key = is_set && is(s, at - 1, "{|,|;|.");
    if (!lead && !is_key && token->kind == RP_TOKEN_WORD) return;
    enter(s, path, at);
    if (lead)
        (lead->note ? lead->note : rp_census_note)(
            s->census, token->text, lead->sorts,
            is_set && lead->sorts == RP_SORT_VALUE ? RP_GIVES : lead->dealing);
    else if (token->kind == RP_TOKEN_TEXT)
        note_loose_text(s, at);
    else
        rp_census_note(s->census, token->text, RP_SORT_VALUE, is_for_a_form ? RP_GIVES : RP_HOLDS);
}

static void scan(scanner *s, script file) {
    s->tokens = file.tokens;
    s->census->is_own = !rp_data_is_stock(file.path);
    int depth = 0; // of brackets, within a call that shows a form
    for (int at = 0; at < s->tokens.count; at++) {
        if (s->tokens.items[at].kind != RP_TOKEN_MARK)
            note_token(s, file.path, at, depth > 0);
        else if (depth > 0)
            depth += is(s, at, "(") - is(s, at, ")");
        else
            depth = is(s, at, "(") && is(s, at - 1, "show|form") && is_the_librarys(s, at - 1);
    }
}

static void note_definitions(scanner *s) {
    for (int at = 0; at < s->tokens.count; at++) {
        if (s->tokens.items[at].kind != RP_TOKEN_WORD) continue;
        int name = at + 1;
        if (is(s, at, "local") && is(s, name, "_"))
            json_object_set_nocheck(s->locals, s->tokens.items[name].text, json_null());
        if (!is(s, at, "function") || is(s, at - 1, ".|:")) continue;
        while (is(s, name + 1, ".|:")) name += 2;
        if (is(s, name, "(") && is(s, at - 1, "=")) name = at - 2;
        if (is(s, name, "_"))
            json_object_set_nocheck(s->functions, s->tokens.items[name].text, json_null());
    }
}

static void read_script(scanner *s, const char *path) {
    rp_bundle *scratch = s->census->scratch;
    rp_error error = {0};
    size_t size;
    char *source = rp_file_read_up_to(path, MAX_SOURCE_SIZE, &size, &error), *composed = NULL;
    s->census->is_partial |= !source || strlen(source) != size;
    scratch->exhausted |=
        error.code == RP_ERROR_MEMORY || (source && !rp_text_compose(source, &composed));
    if (source) {
        s->tokens = rp_lua_tokens(scratch, composed ? composed : source);
        const script file = {rp_census_copy(s->census, path, strlen(path)), s->tokens};
        RP_APPEND(scratch, s->scripts, &file);
        note_definitions(s);
    }
    free(composed);
    rp_free(source);
}

static void read_folder(scanner *s, const char *folder, int depth) {
    rp_error error = {0};
    rp_file_list *list = rp_files_list(folder, "", &error);
    s->census->is_partial |= !list;
    s->census->scratch->exhausted |= error.code == RP_ERROR_MEMORY;
    for (int i = 0; list && i < list->count; i++) {
        const char *path = list->paths[i];
        if (!rp_file_is_folder(path)) {
            if (rp_has_suffix(path, ".lua")) read_script(s, path);
        } else if (depth < MAX_FOLDER_DEPTH) {
            read_folder(s, path, depth + 1);
        }
    }
    rp_free(list);
}

void rp_census_read_scripts(rp_census *census) {
    scanner s = {.census = census, .functions = json_object(), .locals = json_object()};
    read_folder(&s, "scripts", 0);
    census->has_scripts = s.scripts.count > 0;
    for (int i = 0; i < s.scripts.count; i++) scan(&s, s.scripts.items[i]);
    json_decref(s.functions);
    json_decref(s.locals);
}
