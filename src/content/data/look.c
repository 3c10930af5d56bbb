#include "figure.h"

#include <string.h>

static void check_part(rp_bundle *bundle, const rp_model *model, const rp_definition *definition,
                       const char *key, const char *name) {
    rp_suggestion suggestion = {.given = name};
    for (int i = 0; model && i < model->part_count; i++) {
        if (!strcmp(model->parts[i].name, name)) return;
        rp_suggestion_offer(&suggestion, model->parts[i].name);
    }
    rp_definition_fault(bundle, definition, key, RP_ERROR_NOT_FOUND,
                        "no part \"%s\" in its model%s", name, rp_suggestion_text(&suggestion));
}

static void check_trail(rp_bundle *bundle, const rp_character *character,
                        const rp_definition *definition, const char *name) {
    rp_suggestion suggestion = {.given = name};
    for (int i = 0; i < character->def.shapes.count; i++) {
        if (!strcmp(character->def.shapes.items[i].name, name)) return;
        rp_suggestion_offer(&suggestion, character->def.shapes.items[i].name);
    }
    rp_definition_fault(bundle, definition, "look.trails", RP_ERROR_NOT_FOUND,
                        "\"%s\" is not one of its shapes%s", name, rp_suggestion_text(&suggestion));
}

void rp_look_check(rp_bundle *bundle, const rp_character *character,
                   const rp_definition *definition) {
    if (definition->broken) return;
    const rp_look *look = &character->look;
    for (int i = 0; i < look->hide.count; i++)
        check_part(bundle, character->model, definition, "look.hide", look->hide.items[i]);
    for (int i = 0; i < look->trails.count; i++)
        check_trail(bundle, character, definition, look->trails.items[i]);
    for (int i = 0; i < look->items.count; i++) {
        const rp_item_def *item = &look->items.items[i];
        if (item->part && item->model)
            check_part(bundle, item->model, definition,
                       rp_bundle_format(bundle, "look.items.%s.part", item->name), item->part);
        if (item->joint)
            rp_figure_joint(bundle, &character->def.figure, definition,
                            rp_bundle_format(bundle, "look.items.%s.joint", item->name),
                            item->joint);
    }
}
