// Rates, their error bars and times to kill, from the duels.
#include "balance_report.h"
#include "move_facts.h"

#include <math.h>
#include <stdlib.h>

// Some fights, from one character's side.
typedef struct record {
    int fights, wins, losses, draws, time_outs;
    int *kill_ticks; // of each win
} record;

static json_t *rounded(double value) {
    return json_real(round(value * 10000) / 10000);
}

static void add_duel(record *r, const rp_duel *duel, int side) {
    const bool is_kill = duel->ending == RP_ENDING_KILL;
    if (is_kill && duel->winner == side) r->kill_ticks[r->wins++] = duel->ticks;
    r->fights++;
    r->losses += is_kill && duel->winner != side;
    r->draws += duel->ending == RP_ENDING_DRAW;
    r->time_outs += duel->ending == RP_ENDING_TIME_OUT;
}

// An end of Wilson's 95% interval, which stays honest at 0 and at 1. `sign` picks which.
static double error_bar(const record *r, double sign) {
    const double z = 1.96, n = r->fights, rate = r->wins / n;
    const double spread = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n));
    return fabs((rate + z * z / (2 * n) + sign * spread) / (1 + z * z / n));
}

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static json_t *percentile(const record *r, double share) {
    return rounded((double)r->kill_ticks[lround(share * (r->wins - 1))] / RP_TICK_RATE);
}

static json_t *describe_record(record *r) {
    qsort(r->kill_ticks, (size_t)r->wins, sizeof *r->kill_ticks, ascending);
    json_t *times = r->wins ? json_pack("{s:o, s:o, s:o}", "p10", percentile(r, 0.1), "median",
                                        percentile(r, 0.5), "p90", percentile(r, 0.9))
                            : json_null();
    return json_pack("{s:i, s:i, s:i, s:i, s:i, s:o, s:o, s:o, s:o}", "fights", r->fights, "wins",
                     r->wins, "losses", r->losses, "draws", r->draws, "time_outs", r->time_outs,
                     "win_rate", rounded((double)r->wins / r->fights), "low",
                     rounded(error_bar(r, -1)), "high", rounded(error_bar(r, 1)), "seconds_to_kill",
                     times);
}

// Against itself, a character is whichever has the first side.
static void add_pair(record *r, const rp_balance_def *def, const rp_balance *result, int own,
                     int foe) {
    const int a = own < foe ? own : foe, b = own + foe - a;
    const int pair = a * def->cast.count - a * (a - 1) / 2 + b - a;
    for (int i = pair; i < result->duel_count; i += result->pair_count)
        add_duel(r, &result->duels[i], result->duels[i].sides[0] != own);
}

static json_t *describe_moves(const rp_rules *rules, const rp_move_tally *moves, int count) {
    json_t *rows = json_array();
    for (int move = 0; move < count; move++) {
        const rp_move_tally *t = &moves[move];
        if (t->uses == 0 && t->hits == 0) continue;
        size_t place = json_array_size(rows); // the most damaging come first
        const double damage = (double)t->damage / 1000;
        while (place > 0 &&
               json_real_value(json_object_get(json_array_get(rows, place - 1), "damage")) < damage)
            place--;
        json_array_insert_new(
            rows, place,
            json_pack("{s:s, s:b, s:I, s:I, s:f}", "name", rp_rules_name(rules, RP_NAME_MOVE, move),
                      "attack", rp_rules_is_attack(rules, move), "uses", (json_int_t)t->uses,
                      "hits", (json_int_t)t->hits, "damage", damage));
    }
    return rows;
}

static json_t *list_unused(const rp_rules *rules, int character, const rp_move_tally *moves,
                           int count) {
    json_t *names = json_array();
    for (int move = 0; move < count; move++)
        if (moves[move].uses == 0 && rp_rules_is_attack(rules, move) &&
            rp_rules_can_reach(rules, character, move))
            json_array_append_new(names, json_string(rp_rules_name(rules, RP_NAME_MOVE, move)));
    return names;
}

// `blank` has no fights, but room for the times of them all.
static json_t *describe_member(const rp_balance_def *def, const rp_balance *result, int own,
                               record blank) {
    const rp_rules *rules = def->game->rules;
    json_t *against = json_array();
    for (int foe = 0; foe < def->cast.count; foe++) {
        record r = blank;
        add_pair(&r, def, result, own, foe);
        json_array_append_new(against, describe_record(&r));
    }
    record all = blank;
    for (int foe = 0; foe < def->cast.count; foe++)
        if (foe != own) add_pair(&all, def, result, own, foe);
    const int character = def->cast.items[own];
    const rp_move_tally *moves = result->moves + own * result->move_count;
    return json_pack("{s:s, s:i, s:o, s:o, s:o, s:o}", "name",
                     rp_rules_name(rules, RP_NAME_CHARACTER, character), "appearances",
                     def->fights * (def->cast.count + 1), "overall",
                     all.fights ? describe_record(&all) : json_null(), "against", against, "moves",
                     describe_moves(rules, moves, result->move_count), "unused",
                     list_unused(rules, character, moves, result->move_count));
}

json_t *rp_balance_describe(const rp_balance_def *def, const rp_balance *result) {
    const record blank = {.kill_ticks =
                              rp_allocate(NULL, (size_t)result->duel_count * sizeof(int), NULL)};
    if (!blank.kill_ticks) return NULL;
    json_t *characters = json_array();
    for (int own = 0; own < def->cast.count; own++)
        json_array_append_new(characters, describe_member(def, result, own, blank));
    rp_free(blank.kill_ticks);
    int endings[3] = {0};
    for (int i = 0; i < result->duel_count; i++) endings[result->duels[i].ending]++;
    return json_pack("{s:s, s:s?, s:I, s:i, s:i, s:i, s:i, s:i, s:o}", "game", def->game->title,
                     "scene", def->stage ? def->stage->name : NULL, "seed", (json_int_t)def->seed,
                     "fights", result->duel_count, "fights_a_pair", def->fights, "seconds",
                     def->most_ticks / RP_TICK_RATE, "draws", endings[RP_ENDING_DRAW], "time_outs",
                     endings[RP_ENDING_TIME_OUT], "characters", characters);
}
