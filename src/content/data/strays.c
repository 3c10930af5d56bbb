// Finds data files that were saved where the game does not look.
#include "field.h"
#include "json_text.h"
#include "loading.h"
#include "tables.h"

#include <string.h>

static bool holds_a_section(const char *path) {
    rp_keys sections;
    rp_table_keys(&rp_sections_table, &sections);
    json_t *root = rp_json_load(path, NULL);
    bool holds = false;
    for (int i = 0; i < sections.count && json_object_get(root, "version"); i++)
        holds |= json_object_get(root, rp_field_key(sections.fields[i])) != NULL;
    json_decref(root);
    return holds;
}

void rp_game_report_strays(rp_game *game) {
    if (game->incomplete) return; // the file that did not parse may be the one that includes them
    const rp_names paths = rp_bundle_list(game->bundle, "");
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (rp_bundle_watches(game->bundle, path) || !strncmp(path, "scenes/", strlen("scenes/")) ||
            !holds_a_section(path))
            continue;
        rp_bundle_fault(game->bundle, RP_OK, path, "",
                        "is never read: put it in characters/, moves/ or brains/, or name it in an "
                        "\"include\"");
    }
}
