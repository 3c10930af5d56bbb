// A player's files when the game is killed as it saves, and when the disk is full.
#include "mishaps.h"
#include "save/user_files.h"
#include "scripted.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static char folder[RP_PATH_SIZE];

// Every tick saves a long record that is whole only if both of its ends agree.
static const char *hoarder(const char *name) {
    snprintf(folder, sizeof folder, "%s%s/", test_scratch(""), name);
    RP_EXPECT(rp_files_start(NULL, NULL) && rp_folder_make(folder, NULL));
    return scripted_game("'spawns': [" HERO "]",
                         "on('start', function() var.a = saved.n or -1 end)\n"
                         "on('input', 'light', function()\n"
                         "  var.gold = var.gold + 1\n"
                         "  saved.n, saved.filler = var.gold, string.rep('x', 100000)\n"
                         "  checkpoint() add_score('Ada', var.gold)\n"
                         "end)");
}

static rp_run *resume(const char *game) {
    rp_error error = {0};
    rp_run *run = scripted_run(game, (rp_run_def){0});
    RP_EXPECT(rp_run_keep_in(run, folder, &error), "%s", error.message);
    rp_run_continue(run);
    idle(run, 3);
    return run;
}

static void earn(void *run) {
    rp_run_tick(run, &(rp_command){.pressed = 1}, (rp_orders){0});
}

// Returns the gold in the save. The score is written first, so it is the same or one more.
static float expect_whole(const char *game) {
    rp_run *run = resume(game);
    const float gold = ask(run, "var.gold");
    RP_EXPECT_EQ(ask(run, "var.a"), gold);
    rp_scores scores;
    RP_EXPECT(rp_scores_load(folder, &scores, NULL) && scores.count > 0);
    RP_EXPECT_NEAR(scores.rows[0].score, gold + 0.5, 0.5);
    run_end(run);
    return gold;
}

static int count_drafts(void) {
    char pattern[2 * RP_PATH_SIZE];
    glob_t drafts;
    snprintf(pattern, sizeof pattern, "%s*.riposte-draft-*", folder);
    const int count = glob(pattern, 0, NULL, &drafts) == 0 ? (int)drafts.gl_pathc : 0;
    globfree(&drafts);
    return count;
}

RP_TEST(a_game_that_is_killed_as_it_saves_leaves_whole_files) {
    const char *game = hoarder("killed");
    float before = 0;
    int torn = 0;
    for (unsigned i = 0; i < (getenv("RIPOSTE_THOROUGH") ? 200u : 10u); i++) {
        rp_run *run = resume(game);
        kill_during(earn, run, i, 8000);
        run_end(run); // it has nothing new, and so writes nothing
        const float gold = expect_whole(game);
        RP_EXPECT(gold > before);
        before = gold;
        RP_EXPECT(count_drafts() <= 1, "since each start clears away the last one's");
        torn += count_drafts();
    }
    print_message("%d kills came during a write\n", torn);
    RP_EXPECT(torn > 0 || !getenv("RIPOSTE_THOROUGH"));
}

RP_TEST(the_next_save_clears_away_the_drafts_of_the_dead_alone) {
    const char *game = hoarder("littered");
    char living[64];
    snprintf(living, sizeof living, "littered/save.json.riposte-draft-%ld", (long)getppid());
    test_write(living, "{", 1);
    test_write("littered/other.json.riposte-draft-2000000000", "{", 1);
    rp_run *run = resume(game);
    earn(run);
    RP_EXPECT(count_drafts() == 1 && rp_system_file_exists(test_scratch(living)));
    run_end(run);
}

static void expect_refusal(rp_run *run, const char *cause) {
    const char *notice = rp_run_notice(run);
    RP_EXPECT_TEXT(notice, "save.json: cannot write: ");
    RP_EXPECT_TEXT(notice, cause);
}

RP_TEST(a_write_that_stops_halfway_is_told_of_and_is_made_good_later) {
    const char *game = hoarder("cut short");
    rp_run *run = resume(game);
    struct rlimit usual;
    earn(run);
    signal(SIGXFSZ, SIG_IGN);
    RP_EXPECT(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    RP_EXPECT(setrlimit(RLIMIT_FSIZE, &(struct rlimit){50000, usual.rlim_max}) == 0);
    earn(run);
    RP_EXPECT(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    expect_refusal(run, "too large");
    RP_EXPECT_EQ(expect_whole(game), 1);
    run_end(run);
    RP_EXPECT_EQ(expect_whole(game), 2);
}

static void fill_a_disk(void) {
    const char *game = hoarder("full");
    disk_mount(folder);
    rp_run *run = resume(game);
    earn(run);
    disk_fill(folder);
    earn(run);
    expect_refusal(run, "No space left");
    rp_error error;
    RP_EXPECT(!rp_run_close(run, &error));
    RP_EXPECT_TEXT(error.message, "No space left");
    rp_scores scores;
    RP_EXPECT(!rp_scores_add(folder, (rp_score){"Bo", .score = 9}, &scores, &error));
    RP_EXPECT_TEXT(error.message, "scores.json: cannot write: No space left");
    RP_EXPECT_EQ(expect_whole(game), 1);
    disk_unmount(folder);
}

static void run_fill_a_disk(void **state) {
    (void)state;
    fill_a_disk();
}

__attribute__((constructor)) static void register_thorough(void) {
    if (getenv("RIPOSTE_THOROUGH"))
        test_register("a_full_disk_is_told_of_and_keeps_the_old_files", run_fill_a_disk);
}
