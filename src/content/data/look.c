#include "figure.h"
#include "naming.h"

static void check_part(rp_bundle *bundle, const rp_model *model, const rp_definition *definition,
                       const char *key, const char *name) {
    rp_suggestion suggestion = {.given = name};
    if (model && rp_find_named(model->parts, model->part_count, sizeof *model->parts,
                               &suggestion) != RP_NO_NAME)
        return;
    rp_definition_fault(bundle, definition, key, RP_ERROR_NOT_FOUND,
                        "no part \"%s\" in its model%s", name, rp_suggestion_text(&suggestion));
}

static void check_trail(rp_bundle *bundle, const rp_character *character,
                        const rp_definition *definition, const char *name) {
    rp_suggestion suggestion = {.given = name};
    if (RP_FIND_NAMED(character->def.shapes, &suggestion) != RP_NO_NAME) return;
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

typedef struct tag_checker {
    rp_bundle *bundle;
    const rp_rules *rules;
    const rp_definition *definition;
} tag_checker;

static void check_tags(const tag_checker *c, const char *key, rp_names tags) {
    for (int i = 0; i < tags.count; i++) {
        const char *name = tags.items[i] + (tags.items[i][0] == '!');
        if (rp_rules_find(c->rules, RP_NAME_TAG, name) != RP_NO_NAME) continue;
        rp_definition_fault(c->bundle, c->definition, key, RP_ERROR_NOT_FOUND,
                            "no move or effect gives a tag \"%s\"%s", name,
                            rp_suggest_name(c->rules, RP_NAME_TAG, name).text);
    }
}

void rp_look_check_tags(rp_bundle *bundle, const rp_rules *rules, const rp_look *look,
                        const rp_definition *definition) {
    const tag_checker c = {bundle, rules, definition};
    check_tags(&c, "look.ik.legs.if", look->ik.legs.when);
    check_tags(&c, "look.ik.gaze.if", look->ik.gaze.when);
    for (int i = 0; i < look->ik.hands.count; i++) {
        const rp_hand_def *hand = &look->ik.hands.items[i];
        check_tags(&c, rp_bundle_format(bundle, "look.ik.hands.%s.reaches", hand->name),
                   hand->reaches);
        check_tags(&c, rp_bundle_format(bundle, "look.ik.hands.%s.first_person.if", hand->name),
                   hand->first_person.when);
    }
    for (int i = 0; i < look->items.count; i++)
        check_tags(&c, rp_bundle_format(bundle, "look.items.%s.if", look->items.items[i].name),
                   look->items.items[i].when);
}
