// Decides which of a census's mentions earn a warning, and words it.
#include "census.h"
#include "extension.h"
#include "name_check.h"

#include <string.h>

enum {
    // Scripts and C code can make up names of these kinds. Only data gives the others.
    MADE_UP = RP_SORT_TEXT | RP_SORT_VALUE | RP_SORT_ACTOR | RP_SORT_CUE,
    // Many of these are there only as labels, so a letter more or less means nothing.
    LABELS = RP_SORT_VALUE | RP_SORT_NODE | RP_SORT_ACTOR | RP_SORT_ROW | RP_SORT_ROUTE |
             RP_SORT_CUTSCENE | RP_SORT_PHASE,
    // Scripts often keep names of these kinds in lists, or pass them through functions.
    HANDED_ON = RP_SORT_NODE | RP_SORT_WIDGET | RP_SORT_ROUTE | RP_SORT_CUTSCENE,
    MOST_GUESSES = 100, // each reads every name
};

static const struct wording {
    rp_sort sort;
    const char *missing, *unused; // each is followed by the name
} wordings[] = {
    {RP_SORT_TEXT, "nothing shows the text", NULL},
    {RP_SORT_VALUE, "nothing sets a value", "nothing reads the value"},
    {RP_SORT_NODE, "no node has the id", "nothing asks for the node"},
    {RP_SORT_ACTOR, "no actor is called", "nothing asks for the actor"},
    {RP_SORT_CUE, "no cue", "nothing hears the cue"},
    {RP_SORT_BLOW, "no hit has the cue", "no feedback has the blow"},
    {RP_SORT_SURFACE, "no surface or material", "no feedback asks for"},
    {RP_SORT_WIDGET, "no widget", "nothing answers the button"},
    {RP_SORT_FORM, "no form", "nothing opens the form"},
    {RP_SORT_ROW, NULL, "it replaces nothing, since no other is called"},
    {RP_SORT_SLOT, NULL, "no other effect is in the slot"},
    {RP_SORT_ANCHOR, "no anchor is of the kind", "no move searches for a"},
    {RP_SORT_CROSSING, "no brain can cross a link of the kind", "no link is of the kind"},
    {RP_SORT_ROUTE, "no route", "nothing follows the route"},
    {RP_SORT_CUTSCENE, "no cutscene", "nothing asks for the cutscene"},
    {RP_SORT_SCENE, "no scene", NULL},
    {RP_SORT_CLIP, "no character has a clip", NULL},
    {RP_SORT_ALIAS, NULL, "no move plays the clip"},
    {RP_SORT_JOINT, "no joint", "nothing is fixed to"},
    {RP_SORT_SHAPE, NULL, "no move uses the shape"},
    {RP_SORT_REGION, NULL, "nothing uses the region"},
    {RP_SORT_PHASE, "no phase", "nothing asks for the phase"},
    {RP_SORT_SIGNAL, "no signal", "no link is on the signal"},
    {RP_SORT_TAG, "no tag", "nothing reads the tag"},
    {RP_SORT_STAT, "no stat", "nothing uses the stat"},
    {RP_SORT_VARIABLE, "no variable", "nothing uses the variable"},
    {RP_SORT_BUTTON, "no button", NULL},
    {RP_SORT_MOVE, "no move", NULL},
    {RP_SORT_EFFECT, "no effect", NULL},
    {RP_SORT_BRAIN, "no brain", NULL},
    {RP_SORT_CHARACTER, "no character", NULL},
};

static bool is_dealt(const rp_counted *name, rp_dealing dealing) {
    return name && name->dealings >> dealing & 1;
}

static bool is_a_use(const rp_mention *mention) {
    return mention->dealing == RP_NEEDS || mention->dealing == RP_USES;
}

// Whether the mention would be answered, if it had this name. What the stock forms show, and what
// the stock tables translate, is how the engine's own values and texts are known.
static bool answers(const rp_counted *name, const rp_mention *mention) {
    if (name->stock & mention->sorts) return true;
    if (is_a_use(mention))
        return name->given & mention->sorts ||
               (mention->sorts & MADE_UP && is_dealt(name, RP_HOLDS));
    const bool suits_formulas = mention->dealing != RP_SENDS || mention->sorts & RP_SORT_TAG;
    return name->used & mention->sorts || is_dealt(name, RP_HOLDS) ||
           (suits_formulas && is_dealt(name, RP_READS));
}

static bool is_likely_meant(const rp_counted *name, const rp_mention *mention) {
    const unsigned first = mention->sorts & -mention->sorts;
    // Most ids are never asked for, and an imported scene may have "Door" beside "door".
    if (first == RP_SORT_NODE && !is_a_use(mention)) return false;
    return (name->given | name->used) & first &&
           (mention->dealing == RP_SHARES || answers(name, mention));
}

// A word that is only in a script may be of any kind, but one with a capital is likelier a text.
static bool may_be_meant(const rp_counted *name, const rp_mention *mention) {
    if (is_likely_meant(name, mention)) return true;
    if (is_a_use(mention)) return answers(name, mention);
    return mention->sorts & HANDED_ON && is_dealt(name, RP_HOLDS) && !is_dealt(name, RP_BUILDS) &&
           !(name->given & mention->sorts) && !strpbrk(name->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

static bool starts_or_ends_as_built(const rp_census *census, const char *text) {
    const size_t length = strlen(text), most = length < RP_PATTERN_SIZE ? length : RP_PATTERN_SIZE;
    for (size_t i = 1; i < most; i++)
        if (is_dealt(rp_census_find(census, text, i), RP_BUILDS) ||
            is_dealt(rp_census_find(census, text + length - i, i), RP_BUILDS))
            return true;
    return false;
}

// Whether code may answer it in a way that cannot be seen from here.
static bool may_be_made_up(const rp_census *census, const rp_mention *mention) {
    const rp_app_def *program = rp_extension();
    const rp_counted *name = &census->names.items[mention->name];
    if (!(mention->sorts & (MADE_UP | RP_SORT_TAG))) return false;
    if (program->frame || program->table || program->props || program->hooks.tick ||
        program->hooks.judge || program->hooks.think)
        return true;
    return census->scripts.count > 0 &&
           (name->given & ~mention->sorts || starts_or_ends_as_built(census, name->text));
}

static const char *guess(const rp_census *census, const rp_mention *mention) {
    rp_suggestion meant = {.given = census->names.items[mention->name].text};
    for (int i = 0; i < census->names.count; i++)
        if (i != mention->name && may_be_meant(&census->names.items[i], mention))
            rp_suggestion_offer(&meant, census->names.items[i].text);
    return meant.best;
}

static void warn(const rp_census *census, const rp_mention *mention, const char *meant) {
    const struct wording *wording = wordings;
    while (!(wording->sort & mention->sorts)) wording++;
    rp_bundle_fault(
        census->game->bundle, RP_OK, mention->file, mention->key, "%s \"%s\"" RP_IF_MEANT "%s",
        is_a_use(mention) ? wording->missing : wording->unused,
        census->names.items[mention->name].text,
        meant ? rp_bundle_format(census->scratch, "; did you mean \"%s\"?", meant) : "");
}

void rp_census_judge(rp_census *census) {
    const rp_data_faults *faults = &census->game->bundle->faults;
    const bool any_cue_will_do = rp_game_hears_cue(census->game, "", NULL);
    // By name: the kinds in which a use, and then a gift, has been found to be no slip.
    unsigned(*cleared)[2] =
        rp_bundle_allocate(census->scratch, (size_t)census->names.count * sizeof *cleared);
    for (int i = 0; cleared && i < census->mentions.count && faults->count < RP_MAX_FAULTS - 1;
         i++) {
        const rp_mention *mention = &census->mentions.items[i];
        const rp_counted *name = &census->names.items[mention->name];
        if (is_dealt(name, RP_KNOWS) || answers(name, mention)) continue;
        const bool is_sure = (mention->dealing == RP_NEEDS ||
                              (mention->dealing == RP_SENDS &&
                               !(mention->sorts == RP_SORT_CUE && any_cue_will_do))) &&
                             !may_be_made_up(census, mention);
        unsigned *clear = &cleared[mention->name][!is_a_use(mention)];
        if (!is_sure && mention->sorts & RP_SORT_NODE && census->scripts.count == 0) continue;
        if (!is_sure && (*clear & mention->sorts) == mention->sorts) continue;
        const bool tight = !is_a_use(mention) && mention->sorts & LABELS;
        const char *meant = rp_census_slip(census, mention, tight, may_be_meant);
        const char *likely = meant ? rp_census_slip(census, mention, tight, is_likely_meant) : NULL;
        if (likely) meant = likely;
        if (is_sure && !meant && faults->count < MOST_GUESSES) meant = guess(census, mention);
        if (is_sure || meant)
            warn(census, mention, meant);
        else
            *clear |= mention->sorts;
    }
}
