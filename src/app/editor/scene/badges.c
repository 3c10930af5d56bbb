// What a thing is called, and the sign that stands for it.
#include "path_text.h"
#include "things.h"

#include <stdio.h>

static const rp_color warm = {1, 0.82f, 0.35f, 1}, hot = {1, 0.55f, 0.25f, 1},
                      cool = {0.35f, 0.8f, 1, 1}, violet = {0.8f, 0.6f, 1, 1},
                      pink = {1, 0.55f, 0.75f, 1}, plain = {0.7f, 0.74f, 0.8f, 1};

static bool only_occludes(const rp_model *model) {
    for (int i = 0; i < model->part_count; i++)
        if (!model->parts[i].occluder) return false;
    return model->part_count > 0;
}

static rp_badge node_badge(const rp_scene_node *node, bool holds) {
    const rp_fixtures *fixtures = &node->fixtures;
    if (node->spawner.character) return (rp_badge){"\u2694", "spawn region", rp_gui_red};
    if (node->exit.scene) return (rp_badge){"\u279C", "exit", rp_gui_green};
    if (node->solid.collider.trigger) return (rp_badge){"\u25A3", "trigger", rp_gui_green};
    if (node->anchor.kind) return (rp_badge){"\u2630", node->anchor.kind, violet};
    if (node->solid.prop.mass > 0) return (rp_badge){"\u25C6", "prop", hot};
    if (node->model && only_occludes(node->model)) return (rp_badge){"\u25A9", "occluder", violet};
    if (node->model) return (rp_badge){"\u25A0", "model", plain};
    if (fixtures->flame > 0) return (rp_badge){"\u25B2", "fire", hot};
    if (fixtures->light.range > 0) return (rp_badge){"\u2600", "light", warm};
    if (fixtures->water.size[0] > 0) return (rp_badge){"\u2248", "water", cool};
    if (fixtures->particles.count > 0) return (rp_badge){"\u2733", "emitter", pink};
    if (node->sound) return (rp_badge){"\u266A", "sound", cool};
    if (rp_length(node->occluder) > 0) return (rp_badge){"\u25A9", "occluder", violet};
    if (rp_length(node->solid.size) > 0) return (rp_badge){"\u25A1", "solid box", cool};
    return (rp_badge){"\u25CB", holds ? "group" : "node", plain};
}

rp_badge rp_thing_badge(const rp_thing *thing) {
    switch (thing->kind) {
    case RP_THING_FILE: return (rp_badge){"\u25A4", "scene", rp_gui_blue};
    case RP_THING_SPAWN:
        return (rp_badge){"\u265F", "spawn",
                          rp_entry_flag(thing->entry, "player") ? rp_gui_blue : rp_gui_red};
    case RP_THING_ROUTE: return (rp_badge){"\u21BB", "route", warm};
    case RP_THING_WAYPOINT: return (rp_badge){"\u2691", "point", warm};
    case RP_THING_CUTSCENE: return (rp_badge){"\u25B6", "cutscene", pink};
    case RP_THING_SHOT: return (rp_badge){"\u25C9", "shot", pink};
    case RP_THING_AIM: return (rp_badge){"\u271B", "aim", pink};
    default: break;
    }
    if (!thing->pieces.count) return (rp_badge){"\u25CB", "node", plain};
    if (thing->pieces.count > 1) return (rp_badge){"\u2756", "prefab", rp_gui_blue};
    return node_badge(thing->pieces.items->node, thing->list);
}

const char *rp_thing_name(const rp_thing *thing, char name[128]) {
    const rp_entry *entry = thing->entry;
    const char *given =
        thing->kind == RP_THING_FILE ? rp_document_path(entry->document) : entry->key;
    static const char *const keys[] = {"id", "prefab", "character", "model"};
    for (int i = 0; i < RP_COUNT(keys) && !given; i++) given = rp_entry_text(entry, keys[i]);
    const bool is_path =
        thing->kind == RP_THING_FILE || (given && given == rp_entry_text(entry, "model"));
    if (is_path) given = rp_path_name(given);
    if (given) SDL_utf8strlcpy(name, given, 128);
    if (is_path && strrchr(name, '.')) *strrchr(name, '.') = 0;
    if (!given)
        snprintf(name, 128, thing->kind == RP_THING_NODE ? "%s" : "%s %d",
                 rp_thing_badge(thing).noun, thing->number);
    return name;
}

bool rp_thing_is_marker(const rp_thing *thing) {
    if (thing->has_model || !rp_thing_is_placed(thing)) return false;
    // A mere group would only clutter the view.
    return !thing->list || thing->kind != RP_THING_NODE ||
           strcmp(rp_thing_badge(thing).noun, "group") != 0;
}
