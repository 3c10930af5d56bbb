// Turns the lists of clips and views into a sheet's bands and rows.
#include "sheet.h"

#include <string.h>

static const rp_sheet_view known_views[] = {
    {"front", 0, 12},  {"side", -90, 12},    {"left", 90, 12},
    {"back", 180, 12}, {"quarter", -40, 22}, {"top", 0, 89},
};

// Ends the first name of a list at its comma. Returns the rest, or NULL.
static char *cut_name(char *list) {
    char *comma = strchr(list, ',');
    if (comma) *comma++ = '\0';
    return comma;
}

static bool add_view(rp_sheet *sheet, const char *name, rp_error *error) {
    if (sheet->view_count == RP_SHEET_VIEWS)
        return rp_fail(error, RP_ERROR_LIMIT, "--views: at most %d", RP_SHEET_VIEWS);
    for (int i = 0; i < RP_COUNT(known_views); i++) {
        if (strcmp(name, known_views[i].name) != 0) continue;
        sheet->views[sheet->view_count++] = known_views[i];
        return true;
    }
    return rp_fail(error, RP_ERROR_NOT_FOUND,
                   "--views: no view \"%s\"; there are front, side, left, back, quarter and top",
                   name);
}

static bool add_band(rp_sheet *sheet, const char *name, rp_error *error) {
    const rp_sheet_def *def = sheet->def;
    rp_suggestion suggestion = {.given = name};
    float ticks = -1;
    for (int i = 0; i < def->models.count; i++) {
        const rp_model *model = sheet->figures[i].prop.model;
        const rp_clip *clip = rp_model_find_clip(model, name);
        if (clip) ticks = rp_max(ticks, rp_clip_ticks(clip));
        for (int c = 0; c < model->clip_count; c++)
            rp_suggestion_offer(&suggestion, rp_clip_name(model->clips[c]));
    }
    if (ticks < 0)
        return rp_fail(error, RP_ERROR_NOT_FOUND, "%s: --clip: no clip \"%s\"%s",
                       def->models.items[0], name, rp_suggestion_text(&suggestion));
    if (def->from > ticks + 0.01)
        return rp_fail(error, RP_ERROR_INVALID, "--from: \"%s\" ends at tick %g", name, ticks);
    sheet->bands[sheet->band_count++] = (rp_sheet_band){
        .clip = name, .from = (float)def->from, .to = rp_min((float)def->to, ticks)};
    return true;
}

static bool add_each(rp_sheet *sheet, const char *list,
                     bool (*add)(rp_sheet *, const char *, rp_error *), rp_error *error) {
    char *name = rp_arena_text(&sheet->arena, list, error);
    if (!name) return false;
    for (char *rest; name; name = rest) {
        rest = cut_name(name);
        if (!add(sheet, name, error)) return false;
    }
    return true;
}

bool rp_sheet_plan(rp_sheet *sheet, rp_error *error) {
    const rp_sheet_def *def = sheet->def;
    const size_t most_bands = def->clips ? strlen(def->clips) + 1 : 1 + (size_t)def->bands.count;
    sheet->bands = rp_arena_array(&sheet->arena, most_bands, sizeof *sheet->bands, error);
    if (!sheet->bands) return false;
    if (!def->clips) sheet->band_count = 1;
    for (int i = 0; i < def->bands.count; i++)
        sheet->bands[sheet->band_count++] = def->bands.items[i];
    const char *views = def->views ? def->views : def->clips ? "front,side" : "front";
    if (!add_each(sheet, views, add_view, error)) return false;
    for (int i = 0; i < sheet->view_count; i++)
        if (def->pitch >= -90) sheet->views[i].pitch = rp_clamp((float)def->pitch, -89, 89);
    return !def->clips || add_each(sheet, def->clips, add_band, error);
}
