// The ways in which a text holds names.
#include "census.h"
#include "files.h"
#include "made_ids.h"

#include <string.h>

// What follows the prefix, or NULL if it starts otherwise.
static const char *after(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

void rp_note_words(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    static const char marks[] = " \t\r\n!&|<>=+-*/%(),.";
    rp_census_note(census, text, sorts, dealing);
    if (strpbrk(text, marks)) rp_census_note_pieces(census, text, marks, sorts, dealing);
}

void rp_note_negatable(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    rp_census_note(census, text + (*text == '!'), sorts, dealing);
}

void rp_note_id(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    if (!rp_id_is_made(text)) rp_census_note_pieces(census, text, "/", sorts, dealing);
}

void rp_note_value(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    static const struct {
        const char *prefix;
        rp_sort sort;
    } of_the_rules[] = {{"var.", RP_SORT_VARIABLE},
                        {"stat.", RP_SORT_STAT},
                        {"share.", RP_SORT_STAT},
                        {"button.", RP_SORT_BUTTON}};
    text += *text == '!';
    text = rp_census_copy(census, text, strcspn(text, "="));
    for (int i = 0; i < RP_COUNT(of_the_rules); i++) {
        const char *name = after(text, of_the_rules[i].prefix);
        if (!name) continue;
        if (!strchr(name, '#')) rp_census_note(census, name, of_the_rules[i].sort, RP_NEEDS);
        return;
    }
    if (after(text, "settings.")) dealing = RP_NEEDS; // even for the widget that changes it
    for (size_t length; *(text += strspn(text, ".")); text += length) {
        length = strcspn(text, ".");
        const bool is_a_row = memchr(text, '#', length) || strspn(text, "0123456789") == length;
        if (!is_a_row) rp_census_note(census, rp_census_copy(census, text, length), sorts, dealing);
    }
}

void rp_note_blanks(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    for (const char *end; (text = strchr(text, '{')) && (end = strchr(++text, '}')); text = end)
        rp_note_value(census, rp_census_copy(census, text, (size_t)(end - text)), sorts, dealing);
}

// A stock one may not be among those that were read.
static bool has_scene(rp_census *census, const char *name) {
    return rp_file_exists(rp_bundle_format(census->scratch, "scenes/%s.json", name));
}

void rp_note_scene(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    if (!has_scene(census, text)) rp_census_note(census, text, sorts, dealing);
}

void rp_note_phrase(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    const char *scene = after(text, "scene.");
    if (!scene || !has_scene(census, scene)) rp_census_note(census, text, sorts, dealing);
}

void rp_note_label(rp_census *census, const char *name, size_t capitals) {
    char *label = rp_census_copy(census, name, strlen(name));
    for (size_t i = 0; label[i]; i++) {
        if (label[i] == '_') label[i] = ' ';
        if (i < capitals && label[i] >= 'a' && label[i] <= 'z') label[i] += 'A' - 'a';
    }
    rp_census_note(census, label, RP_SORT_TEXT, RP_HAS);
}

void rp_note_clip(rp_census *census, const char *text, unsigned sorts, rp_dealing dealing) {
    const rp_counted *pattern = rp_census_find(census, text, strlen(text));
    bool is_met = pattern && pattern->given & sorts;
    char star[RP_PATTERN_SIZE];
    for (int i = 0; !is_met && strchr(text, '*') && i < census->clip_names; i++)
        is_met = census->names.items[i].given & sorts &&
                 rp_pattern_match(text, census->names.items[i].text, star);
    rp_census_note(census, text, sorts, is_met ? RP_HAS : dealing);
}
