// The report as HTML. The game's own words reach the page only through put_text.
#include "balance_report.h"

#include "growing.h"
#include "system_file.h"

#include <SDL.h>

enum { ROOMY_CAST = 10 }; // a larger one has narrower cells

typedef struct page {
    rp_bytes html;
    bool exhausted;
    const json_t *cast; // the strongest first
} page;

__attribute__((format(printf, 2, 3))) static void put(page *p, const char *format, ...) {
    char *piece;
    va_list values;
    va_start(values, format);
    const int length = SDL_vasprintf(&piece, format, values);
    va_end(values);
    p->exhausted |= length < 0 || !rp_bytes_add(&p->html, piece, (size_t)length);
    SDL_free(piece);
}

// <bdi> keeps a name that runs right to left from turning the figures beside it.
static void put_text(page *p, const json_t *text, bool isolated) {
    if (isolated) put(p, "<bdi>");
    for (const char *c = json_string_value(text); *c; c++)
        if (strchr("<>&\"'", *c))
            put(p, "&#%d;", *c);
        else
            put(p, "%c", *c);
    if (isolated) put(p, "</bdi>");
}

static void put_name(page *p, const char *before, const json_t *object, const char *after) {
    put(p, "%s", before);
    put_text(p, json_object_get(object, "name"), true);
    put(p, "%s", after);
}

static double number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static double percent(const json_t *record, const char *key) {
    return 100 * number(record, key) / number(record, "fights");
}

// Only all is 100%, and only none is 0%.
static double shown(double percentage) {
    return percentage > 0 && percentage < 100 ? SDL_clamp(percentage, 1, 99) : percentage;
}

// On a track from 0 to 100.
static void put_whisker(page *p, double low, double middle, double high) {
    put(p,
        "<div class=track><i style='left:%.1f%%;width:%.1f%%'></i><b "
        "style='left:%.1f%%'></b></div>",
        low, high - low, middle);
}

// Tinted by how far wins outnumber losses, so that a stalemate stays plain.
static void put_rate(page *p, const json_t *r, bool is_mirror) {
    const double lead = (percent(r, "wins") - percent(r, "losses")) / 100;
    const double low = 100 * number(r, "low"), high = 100 * number(r, "high");
    put(p,
        "<td class='%s' style='--tint:%.2f' title='%.0f won, %.0f lost, %.0f drawn, %.0f timed "
        "out'>",
        is_mirror  ? "mirror"
        : lead > 0 ? "ahead"
                   : "behind",
        0.42 * SDL_fabs(lead), number(r, "wins"), number(r, "losses"), number(r, "draws"),
        number(r, "time_outs"));
    put(p, "<strong>%.0f%%</strong> <small>%.0f–%.0f</small>", shown(percent(r, "wins")),
        shown(low), shown(high));
    put_whisker(p, low, percent(r, "wins"), high);
    if (number(r, "draws") > 0)
        put(p, "<em>%.0f%% <span>drawn</span></em>", shown(percent(r, "draws")));
    if (number(r, "time_outs") > 0)
        put(p, "<em>%.0f%% <span>timed out</span></em>", shown(percent(r, "time_outs")));
}

static void put_time(page *p, const json_t *r, double longest) {
    const json_t *times = json_object_get(r, "seconds_to_kill");
    if (json_is_null(times)) {
        put(p, "<td><small>no win</small>");
        return;
    }
    const double low = number(times, "p10"), median = number(times, "median"),
                 high = number(times, "p90");
    put(p, "<td title='over %.0f wins'><strong>%.1f</strong> <small>%.0f–%.0f</small>",
        number(r, "wins"), median, low, high);
    put_whisker(p, 100 * low / longest, 100 * median / longest, 100 * high / longest);
}

static void put_cell(page *p, const json_t *record, bool is_mirror, double longest) {
    if (json_is_null(record))
        put(p, "<td>–");
    else if (longest > 0)
        put_time(p, record, longest);
    else
        put_rate(p, record, is_mirror);
}

// Of win rates or, given the longest, of times to kill.
static void put_matrix(page *p, double longest) {
    size_t row, column;
    const json_t *member, *record;
    put(p,
        "<div class='sheet%s'><table class=matrix><tr><th><small>row against column</small>"
        "<th scope=col><span>All others</span>",
        json_array_size(p->cast) > ROOMY_CAST ? " dense" : "");
    json_array_foreach(p->cast, row, member) put_name(p, "<th scope=col><span>", member, "</span>");
    json_array_foreach(p->cast, row, member) {
        put_name(p, "\n<tr><th scope=row>", member, "");
        put_cell(p, json_object_get(member, "overall"), false, longest);
        json_array_foreach(json_object_get(member, "against"), column, record) {
            put_cell(p, record, row == column, longest);
        }
    }
    put(p, "</table></div>\n");
}

static double longest_kill(const json_t *cast) {
    double longest = 1;
    size_t row, column;
    const json_t *member, *record;
    json_array_foreach(cast, row, member) {
        json_array_foreach(json_object_get(member, "against"), column, record) {
            longest = SDL_max(longest, number(json_object_get(record, "seconds_to_kill"), "p90"));
        }
    }
    return longest;
}

static bool is_blow(const json_t *move) {
    return json_is_true(json_object_get(move, "attack")) || number(move, "hits") > 0;
}

static void put_blow(page *p, const json_t *move, double fights, double all_damage) {
    const double uses = number(move, "uses"), damage = number(move, "damage");
    const double share = all_damage > 0 ? 100 * damage / all_damage : 0;
    put_name(p, "\n<tr><th scope=row>", move, "");
    put(p, "<td title='%.0f in all'>%.2f", uses, uses / fights);
    if (uses > 0 && damage > 0)
        put(p, "<td>%.2f<td>%.1f", number(move, "hits") / uses, damage / uses);
    else
        put(p, "<td>–<td>–");
    put(p, "<td>%.0f%%<td class=share><i style='width:%.1f%%'></i>", shown(share), share);
}

static void put_moves(page *p, const json_t *member) {
    const json_t *moves = json_object_get(member, "moves"),
                 *unused = json_object_get(member, "unused"), *move;
    const double fights = number(member, "appearances");
    double damage = 0;
    size_t i;
    json_array_foreach(moves, i, move) damage += number(move, "damage");
    put_name(p, "<section><h3>", member, "");
    put(p,
        " <small>%.0f damage a fight</small></h3><table class=moves><tr><th>Attack<th>Uses a fight"
        "<th>Hits a use<th>Damage a use<th colspan=2>Share of damage",
        damage / fights);
    json_array_foreach(moves, i, move) if (is_blow(move)) put_blow(p, move, fights, damage);
    put(p, "</table>%s", json_array_size(unused) ? "<p>Never used: " : "");
    json_array_foreach(unused, i, move) {
        put(p, "%s", i ? ", " : "");
        put_text(p, move, true);
    }
    put(p, "<details><summary>Other moves, in uses a fight</summary><ul>");
    json_array_foreach(moves, i, move) {
        if (is_blow(move)) continue;
        put_name(p, "<li>", move, "");
        put(p, " <small>%.2f</small>", number(move, "uses") / fights);
    }
    put(p, "</ul></details></section>\n");
}

static void put_head(page *p, const json_t *report) {
    const json_t *game = json_object_get(report, "game"), *scene = json_object_get(report, "scene");
    put(p, "<!doctype html>\n<html lang=en><meta charset=utf-8>\n"
           "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src "
           "'unsafe-inline'\">\n"
           "<meta name=viewport content='width=device-width'>\n<title>Balance of ");
    put_text(p, game, false);
    put(p, "</title>\n<style>\n%s</style>\n<h1>Balance of ", rp_balance_style);
    put_text(p, game, true);
    put(p, "</h1><p>Each pair of brains fought %.0f times ", number(report, "fights_a_pair"));
    put(p, "%s", json_is_null(scene) ? "on an endless floor" : "in the scene ");
    if (!json_is_null(scene)) put_text(p, scene, true);
    put(p,
        ", half of them from each side, with seed %.0f.<ul class=totals><li><strong>%.0f</strong> "
        "fights"
        "<li><strong>%.0f</strong> drawn: both died at once<li><strong>%.0f</strong> timed out at "
        "%.0f s</ul>\n",
        number(report, "seed"), number(report, "fights"), number(report, "draws"),
        number(report, "time_outs"), number(report, "seconds"));
}

static void put_body(page *p) {
    put(p, "<h2>Win rate</h2><p>The share of all fights that the row won, with its 95%% interval. "
           "Draws and "
           "time-outs are wins for neither. Blue wins more than it loses, and orange less. Against "
           "itself, "
           "the figure is the first side&#39;s: far from half of those decided, it means that "
           "sides matter.");
    put_matrix(p, 0);
    const double longest = longest_kill(p->cast);
    put(p,
        "<h2>Time to kill</h2><p>Seconds that the row took in the fights that it won: the median, "
        "and the "
        "range of the middle 80%%. Each track runs from 0 to %.0f s.",
        longest);
    put_matrix(p, longest);
    put(p, "<h2>Moves</h2><p>Over all of a character&#39;s fights. A hit counts if it did damage. "
           "What it shoots "
           "is listed by the move that the shot flies in. Damage that no blow did, such as a "
           "poison&#39;s, is left out.<div class=cards>");
    size_t i;
    const json_t *member;
    json_array_foreach(p->cast, i, member) put_moves(p, member);
    put(p, "</div>\n");
}

static double strength(const json_t *member) {
    return number(json_object_get(member, "overall"), "wins");
}

// A copy in order of overall win rate, down its rows and along them.
static json_t *ranked(const json_t *cast) {
    json_t *places = json_array(), *rows = json_array();
    size_t i, j;
    const json_t *member, *place;
    json_array_foreach(cast, i, member) {
        size_t rank = 0;
        for (j = 0; j < i; j++) rank += strength(json_array_get(cast, j)) >= strength(member);
        json_array_insert_new(rows, rank, json_copy((json_t *)member));
        json_array_insert_new(places, rank, json_integer((json_int_t)i));
    }
    json_t *row;
    json_array_foreach(rows, i, row) {
        json_t *against = json_array();
        json_array_foreach(places, j, place) {
            json_array_append(against, json_array_get(json_object_get(row, "against"),
                                                      (size_t)json_integer_value(place)));
        }
        json_object_set_new(row, "against", against);
    }
    json_decref(places);
    return rows;
}

bool rp_balance_write_page(const json_t *report, const char *path, rp_error *error) {
    json_t *cast = ranked(json_object_get(report, "characters"));
    page p = {.cast = cast, .exhausted = !cast};
    put_head(&p, report);
    put_body(&p);
    const bool written = p.exhausted ? rp_fail(error, RP_ERROR_MEMORY, "out of memory")
                                     : rp_system_file_write(path, p.html.data, p.html.size, error);
    rp_bytes_free(&p.html);
    json_decref(cast);
    return written;
}
