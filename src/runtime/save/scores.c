// The table of high scores.
#include "user_files.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define FILE_NAME "scores.json"

enum { VERSION = 1 };

int rp_scores_rank(const rp_scores *scores, rp_score score) {
    int rank = 0;
    while (rank < scores->count &&
           (scores->rows[rank].round > score.round ||
            (scores->rows[rank].round == score.round && scores->rows[rank].score >= score.score)))
        rank++;
    return rank;
}

static void insert(rp_scores *scores, const rp_score *score) {
    const int rank = rp_scores_rank(scores, *score);
    if (rank == RP_MAX_SCORES) return;
    scores->count += scores->count < RP_MAX_SCORES;
    for (int i = scores->count - 1; i > rank; i--) scores->rows[i] = scores->rows[i - 1];
    scores->rows[rank] = *score;
}

typedef struct written {
    const char *name, *date;
    int score, round;
} written;

typedef struct scores_file {
    RP_LIST(written) scores;
} scores_file;

static const rp_field row_fields[] = {
    RP_TEXT(written, name, .required = true),
    RP_INT(written, score, .min = INT_MIN, .max = INT_MAX, .required = true),
    RP_INT(written, round, .min = INT_MIN, .max = INT_MAX, .required = true),
    RP_TEXT(written, date, .required = true),
};
static const rp_table row_table = RP_TABLE(written, row_fields, "score", NULL);
static const rp_field file_fields[] = {
    RP_OBJECTS(scores_file, scores, row_table, .required = true)};
static const rp_table file_table = RP_TABLE(scores_file, file_fields, "scores file", NULL);

static bool read_rows(json_t *root, rp_scores *scores, rp_error *error) {
    scores_file file = {0};
    rp_bundle *texts = rp_user_json_unpack(root, FILE_NAME, &file_table, &file, error);
    bool is_sound = texts != NULL;
    for (int i = 0; is_sound && i < file.scores.count; i++) {
        const written *row = &file.scores.items[i];
        rp_score score = {.score = row->score, .round = row->round};
        is_sound =
            (strlen(row->name) < sizeof score.name && strlen(row->date) < sizeof score.date) ||
            rp_fail(error, RP_ERROR_LIMIT, FILE_NAME ": scores[%d]: its name or date is too long",
                    i);
        snprintf(score.name, sizeof score.name, "%s", row->name);
        snprintf(score.date, sizeof score.date, "%s", row->date);
        insert(scores, &score);
    }
    rp_bundle_free(texts);
    return is_sound;
}

bool rp_scores_load(const char *folder, rp_scores *scores, rp_error *error) {
    char path[RP_PATH_SIZE];
    *scores = (rp_scores){0};
    if (!rp_user_path(path, folder, FILE_NAME, error)) return false;
    if (!rp_system_file_exists(path)) return true;
    json_t *root = rp_user_json_read(path, FILE_NAME, VERSION, error);
    const bool is_sound = root && read_rows(root, scores, error);
    json_decref(root);
    if (!is_sound) *scores = (rp_scores){0};
    return is_sound || rp_user_file_reject(path, error);
}

// A name that was cut to fit may end in part of a letter, which JSON cannot hold.
static void trim_to_letters(char *text, size_t size) {
    text[size - 1] = 0;
    json_t *whole;
    while (!(whole = json_string(text)) && *text) text[strlen(text) - 1] = 0;
    json_decref(whole);
}

json_t *rp_scores_json(const rp_scores *scores) {
    json_t *rows = json_array();
    for (const rp_score *row = scores->rows; row < scores->rows + scores->count; row++)
        json_array_append_new(rows, json_pack("{s:s, s:i, s:i, s:s}", "name", row->name, "score",
                                              row->score, "round", row->round, "date", row->date));
    return rows;
}

static bool write_rows(const char *path, const rp_scores *scores, rp_error *error) {
    json_t *root = json_pack("{s:i, s:o}", "version", VERSION, "scores", rp_scores_json(scores));
    const bool is_written = rp_user_json_write(path, root, error);
    json_decref(root);
    return is_written;
}

bool rp_scores_add(const char *folder, rp_score score, rp_scores *scores, rp_error *error) {
    char path[RP_PATH_SIZE];
    const time_t now = time(NULL);
    const struct tm *today = localtime(&now);
    if (!*score.date && today) strftime(score.date, sizeof score.date, "%Y-%m-%d", today);
    trim_to_letters(score.name, sizeof score.name);
    trim_to_letters(score.date, sizeof score.date);
    const bool was_sound = rp_scores_load(folder, scores, error);
    insert(scores, &score);
    if (!rp_user_path(path, folder, FILE_NAME, error)) return false;
    if (!was_sound && rp_system_file_exists(path)) return false;
    return write_rows(path, scores, error) && was_sound;
}
