// Forms, string tables and prompts.
#include "files.h"
#include "forms.h"
#include "naming.h"
#include "tables.h"

#include <riposte/ui.h>
#include <string.h>

#define UNITS(least) .min = (least), .max = 10000, .unit = "units"
#define PAINT RP_SHARE, .unit = "sRGB and alpha"

static const rp_table child_table;
static const rp_field widget_fields[] = {
    RP_ENUM(rp_widget_def, kind,
            RP_WORDS("panel", "row", "column", "scroll", "dialog", "menu_bar", "list", "label",
                     "banner", "image", "bar", "badge", "keys", "button", "toggle", "slider",
                     "choice", "tabs", "text_field"),
            .help = "What it is."),
    RP_TEXT(rp_widget_def, text,
            .help = "What it says. It is translated, and then each {NAME} becomes that value."),
    RP_PATH(rp_widget_def, image, .help = "What an image shows."),
    RP_TEXT(rp_widget_def, bind, .help = "The value that it shows or changes."),
    RP_TEXTS(rp_widget_def, items, .help = "The rows of a list, a choice or tabs."),
    RP_TEXT(rp_widget_def, from, .help = "A value that holds those rows instead."),
    RP_TEXT(rp_widget_def, each,
            .help = "A value that says how often to repeat its children. In their names of values, "
                    "# is the repeat, from 0."),
    RP_TEXTS(rp_widget_def, when, .key = "if",
             .help = "It shows only while all hold: \"NAME\", \"NAME=2\", or either after \"!\"."),
    RP_TEXT(rp_widget_def, opacity, .help = "A value from 0 to 1 that fades it and all it holds."),
    RP_TEXT(rp_widget_def, follow,
            .help =
                "In a panel, its anchor is at the values NAME.x and NAME.y, which are shares of "
                "the screen. It inherits any NAME.color and NAME.text_size."),
    RP_TEXT(rp_widget_def, open, .help = "A form that pressing it opens."),
    RP_BOOL(rp_widget_def, close,
            .help = "Pressing it closes its form. On a form, going back does."),
    RP_FLOAT(rp_widget_def, min, .help = "Of a slider or a bar."),
    RP_FLOAT(rp_widget_def, max, .fallback = {1}, .help = "Likewise."),
    RP_FLOAT(rp_widget_def, step, .min = 0.0001, .max = 1000000, .fallback = {0.05f},
             .help = "Of a slider. One below 1 shows the value as a percentage."),
    RP_INT(rp_widget_def, length, .min = 1, .max = 250, .fallback = {64},
           .help = "The most characters in a text field."),
    RP_VECTOR(rp_widget_def, anchor, RP_SHARE,
              .help = "Where it sits in the room it has: [0, 0] is top left, [1, 1] bottom right."),
    RP_VECTOR(rp_widget_def, at, UNITS(-10000), .help = "Rightward and downward from there."),
    RP_VECTOR(rp_widget_def, size, UNITS(0),
              .help = "Width and height; 0 fits what it holds. A label with a width wraps."),
    RP_BOOL(rp_widget_def, grow,
            .help = "It takes what its row or column has to spare, or gives up what that lacks. In "
                    "a panel, it fills each direction in which it has no size."),
    RP_VECTOR(rp_widget_def, pad, UNITS(0), .help = "Inside its sides, and its top and bottom."),
    RP_FLOAT(rp_widget_def, gap, UNITS(0), .help = "Between its children."),
    RP_ENUM(rp_widget_def, font, RP_WORDS("inherit", "plain", "bold", "title"),
            .help = "Its children inherit this and the next four."),
    RP_ENUM(rp_widget_def, align, RP_WORDS("inherit", "left", "center", "right"),
            .help = "Of its text."),
    RP_FLOAT(rp_widget_def, text_size, .min = 1, .max = 500, .unit = "units",
             .help = "A form starts with 17."),
    RP_FLOAT(rp_widget_def, spacing, UNITS(0), .help = "Added between letters."),
    RP_VECTOR(rp_widget_def, color, PAINT, .help = "Of its text, bar or image."),
    RP_VECTOR(rp_widget_def, fill, PAINT, .help = "Behind it."),
    RP_VECTOR(rp_widget_def, fade_to, PAINT,
              .help = "The fill at its right edge, if that differs."),
    RP_OBJECTS(rp_widget_def, children, child_table,
               .help = "What it holds. In a menu bar each is a menu, and holds its items. Over "
                       "inherited ones, an object changes them by name, and its \"+\" lists more."),
};
static const rp_table widget_table = RP_TABLE(rp_widget_def, widget_fields, NULL, NULL);

static const rp_field child_fields[] = {
    RP_TEXT(rp_widget_def, name, .required = true, .help = "By which events and code know it."),
    {.kind = RP_FIELD_EMBED, .size = sizeof(rp_widget_def), .table = &widget_table},
};
static const rp_table child_table = RP_TABLE(rp_widget_def, child_fields, "widget",
                                             "A part of a form. A screen is 720 units high.");

static const rp_field form_fields[] = {
    RP_EXTENDS,
    RP_BOOL(rp_form_def, modal, .help = "It takes all input from the game and the forms below."),
    RP_BOOL(rp_form_def, covers, .help = "The forms below are not drawn."),
    RP_EMBED(rp_form_def, root, widget_table),
};
const rp_table rp_form_table =
    RP_TABLE(rp_form_def, form_fields, "form", "A menu or a HUD: a widget that fills the screen.");

static const rp_field phrase_field = RP_TEXT(rp_phrase, text, .help = "In this language.");
const rp_table rp_phrase_table = RP_BARE_TABLE(rp_phrase, phrase_field);

static const rp_field strings_fields[] = {
    RP_TEXT(rp_strings_def, language, .required = true, .help = "Its code, such as \"zh\"."),
    RP_TEXT(rp_strings_def, title, .help = "Its own name. With one, the settings offer it."),
    RP_NAMED(rp_strings_def, text, rp_phrase_table, .help = "By the text as the data has it."),
};
const rp_table rp_strings_table =
    RP_TABLE(rp_strings_def, strings_fields, "string table",
             "Translations. Those for one language add up, and the game's own win.");

static const rp_field prompt_fields[] = {
    RP_TEXT(rp_prompt_def, button, .required = true, .help = "The one to press."),
    RP_TEXT(rp_prompt_def, label, .required = true, .help = "What that does."),
};
const rp_table rp_prompt_table =
    RP_TABLE(rp_prompt_def, prompt_fields, "prompt",
             "Shown while a window of the player's move that has this cue is open.");

const rp_form_def *rp_form_find(const rp_game_data *data, const char *name, rp_error *error) {
    rp_suggestion suggestion = {.given = name};
    const int index = RP_FIND_NAMED(data->forms, &suggestion);
    if (index != RP_NO_NAME) return &data->forms.items[index];
    rp_fail(error, RP_ERROR_NOT_FOUND, "no form \"%s\"%s", name, rp_suggestion_text(&suggestion));
    return NULL;
}

// The key at fault, with the cause in `error`, or NULL.
static const char *find_fault(const rp_game_data *data, const rp_widget_def *w, rp_error *error) {
    const bool has_value = w->kind > RP_WIDGET_BUTTON || w->kind == RP_WIDGET_LIST ||
                           w->kind == RP_WIDGET_BAR || w->kind == RP_WIDGET_BADGE;
    const char *key = NULL, *cause = NULL;
    if (w->open && !rp_form_find(data, w->open, error)) return "open";
    if (has_value && !w->bind) {
        key = "bind", cause = "is missing; this kind of widget needs the name of a value";
    } else if (w->kind == RP_WIDGET_IMAGE && !w->image) {
        key = "image", cause = "is missing; an image needs a file";
    } else if (w->max <= w->min) {
        key = "max", cause = "must be more than \"min\"";
    } else if (strlen(w->name) >= RP_UI_NAME_SIZE) {
        key = "name", cause = "a widget's name may have at most 63 bytes";
    } else if (w->children.count && w->kind > RP_WIDGET_MENU_BAR && w->kind != RP_WIDGET_BUTTON) {
        key = "children", cause = "this kind of widget holds none";
    }
    if (key) rp_fail(error, RP_ERROR_INVALID, "%s", cause);
    return key;
}

static void check_widget(rp_bundle *bundle, const rp_game_data *data, const rp_definition *form,
                         const rp_widget_def *widget, const char *path) {
    rp_error error;
    const char *key = find_fault(data, widget, &error);
    if (key)
        rp_definition_fault(bundle, form, rp_bundle_format(bundle, "%s%s", path, key), error.code,
                            "%s", error.message);
    json_t *names = widget->children.count ? json_object() : NULL;
    for (int i = 0; i < widget->children.count; i++) {
        const rp_widget_def *child = &widget->children.items[i];
        if (!child->name) continue; // the reader has said so
        const char *own = rp_bundle_format(bundle, "%schildren.%s.", path, child->name);
        if (json_object_get(names, child->name))
            rp_definition_fault(bundle, form, rp_bundle_format(bundle, "%sname", own),
                                RP_ERROR_INVALID, "another beside it has the same name");
        json_object_set(names, child->name, json_null());
        check_widget(bundle, data, form, child, own);
    }
    json_decref(names);
}

static void check_prompt(const rp_library *library, const rp_game *game,
                         const rp_prompt_def *prompt) {
    rp_suggestion suggestion = {.given = prompt->button};
    if (RP_FIND_NAMED(game->buttons, &suggestion) != RP_NO_NAME) return;
    rp_definition_fault(library->bundle, rp_library_find(library, "prompts", prompt->name),
                        "button", RP_ERROR_NOT_FOUND, "no button \"%s\"%s", prompt->button,
                        rp_suggestion_text(&suggestion));
}

void rp_forms_check(const rp_library *library, const rp_game *game) {
    const rp_game_data *data = &game->data;
    rp_bundle *bundle = library->bundle;
    for (int i = 0; i < game->scenes.count; i++)
        if (!rp_file_exists(rp_bundle_format(bundle, "scenes/%s.json", game->scenes.items[i])))
            rp_bundle_fault(bundle, RP_ERROR_NOT_FOUND, "game.json",
                            rp_bundle_format(bundle, "scenes[%d]", i), "no scene \"%s\"",
                            game->scenes.items[i]);
    for (int i = 0; i < data->prompts.count; i++)
        if (data->prompts.items[i].button) check_prompt(library, game, &data->prompts.items[i]);
    for (int i = 0; i < data->forms.count; i++) {
        const rp_widget_def *root = &data->forms.items[i].root;
        const rp_definition *form = rp_library_find(library, "forms", root->name);
        if (form && !form->broken) check_widget(bundle, data, form, root, "");
    }
}
