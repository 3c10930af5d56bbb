#include "desktop.h"
#include "sample_game.h"

#include <SDL_image.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

static SDL_Surface *load_picture(const char *path, int width, int height) {
    SDL_Surface *stored = IMG_Load(path);
    RP_EXPECT(stored && stored->w == width && stored->h == height);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(stored);
    return picture;
}

static bool is_red(const SDL_Surface *picture, int x, int y) {
    const uint8_t *pixel = (const uint8_t *)picture->pixels + y * picture->pitch + 4 * x;
    return pixel[0] > 2 * pixel[1] && pixel[0] > 2 * pixel[2];
}

RP_TEST(a_headless_strip_shows_each_frame_and_records_every_tick) {
    setenv("XDG_DATA_HOME", test_scratch("untouched"), 1);
    const test_result run = RP_RUN("play", "--bot", "--headless", "--ticks", "5", "--frames", "2",
                                   "--every", "7", "--size", "320x180", "--screenshot",
                                   test_scratch("strip.png"), "--record", test_scratch("bot.rec"));
    RP_EXPECT(run.status == 0, "%s", run.err);
    SDL_Surface *strip = load_picture(test_scratch("strip.png"), 640, 180);
    RP_EXPECT(is_red(strip, 20, 13) && is_red(strip, 340, 13), "a health bar in each frame");
    SDL_FreeSurface(strip);
    RP_EXPECT(stat(test_scratch("untouched"), &(struct stat){0}) != 0, "no settings folder");
    RP_EXPECT_TEXT(RP_RUN("replay", test_scratch("bot.rec"), "--json").out, "'ticks': 12");
}

static off_t file_size(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? facts.st_size : 0;
}

// A recording grows about once a second of play.
static void await_more_play(const char *recording) {
    for (int i = 0; i < 2; i++)
        for (const off_t size = file_size(recording); file_size(recording) == size;)
            game_wait("the recording to grow");
}

RP_TEST(a_bad_edit_is_shown_on_screen_while_the_game_goes_on) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    const char *game = game_begin();
    game_data("moves/controls.json", "'include': 'templates/controls.json'");
    for (int is_broken = 0; is_broken < 2; is_broken++) {
        const char *recording = test_scratch(is_broken ? "broken.rec" : "sound.rec");
        GAME_START("play", game, "--size", "160x90", "--screenshot", test_scratch("last.png"),
                   "--record", recording);
        await_more_play(recording);
        if (is_broken) game_write("moves/basic.json", "{'version': 1,");
        if (is_broken) await_more_play(recording);
        RP_EXPECT_EQ(game_finish(true), 0);
        SDL_Surface *picture = load_picture(test_scratch("last.png"), 160, 90);
        RP_EXPECT_EQ(is_red(picture, 4, 19), is_broken);
        SDL_FreeSurface(picture);
    }
}

static const char *await_said(const char *log, const char *part) {
    const char *said;
    while (!strstr(said = test_run((const char *[]){"cat", log, NULL}).out, part)) game_wait(part);
    return said;
}

RP_TEST(a_slip_in_a_name_is_told_once_as_the_game_starts_or_the_file_is_saved) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    const char *game = game_begin(), *log = test_scratch("slips.log");
    game_data("moves/a.json", "'feedback': {'a': {'cue': 'wooosh'}}");
    game_data("scenes/duel.json", "'scripts': ['s'], 'spawns': [{'character': 'pawn'}]");
    game_write("scripts/s.lua", "local later\n");
    game_start((const char *[]){"sh", "-c", "exec \"$0\" play \"$1\" --bot --size 32x18 2>\"$2\"",
                                test_riposte, game, log, NULL});
    await_said(log, "wooosh");
    game_data("moves/b.json", "'feedback': {'b': {'cue': 'clangg'}}");
    const char *said = await_said(log, "clangg");
    RP_EXPECT_TEXT(said, "moves/b.json: feedback.b.cue: ");
    RP_EXPECT(!strstr(strstr(said, "moves/a.json") + 1, "moves/a.json"), "%s", said);
    game_write("scripts/s.lua", "local function later() open('dor') end\n");
    await_said(log, "dor");
    RP_EXPECT_EQ(game_finish(true), 0);
}

RP_TEST(a_lost_image_is_named_in_a_headless_screenshot) {
    const char *game = game_begin();
    game_data("scenes/duel.json",
              "'spawns': [{'character': 'pawn', 'player': true}], 'nodes': [{'position': [0, 1, 3],"
              " 'billboard': {'image': 'lost.png', 'size': [1, 1]}}]");
    const test_result run = RP_RUN("play", game, "--headless", "--size", "160x90", "--screenshot",
                                   test_scratch("lost.png"));
    RP_EXPECT(run.status == 0, "%s", run.err);
    SDL_Surface *picture = load_picture(test_scratch("lost.png"), 160, 90);
    RP_EXPECT(is_red(picture, 4, 19), "the notice");
    SDL_FreeSurface(picture);
}

RP_TEST(a_game_in_a_zip_brings_its_forms) {
    const char *game = game_begin();
    game_data(
        "ui/veil.json",
        "'forms': {'veil': {'children': [{'name': 'cloth', 'grow': true, 'fill': [1, 0, 0, 1]}]}}");
    const char *pack = test_scratch("game.zip");
    const test_result zipped = test_run((const char *[]){
        "cmake", "-E", "chdir", game, "cmake", "-E", "tar", "cf", pack, "--format=zip", ".", NULL});
    RP_EXPECT(zipped.status == 0, "%s", zipped.err);
    const test_result run = RP_RUN("play", pack, "--headless", "--form", "veil", "--size", "160x90",
                                   "--screenshot", test_scratch("veil.png"));
    RP_EXPECT(run.status == 0, "%s", run.err);
    SDL_Surface *picture = load_picture(test_scratch("veil.png"), 160, 90);
    RP_EXPECT(is_red(picture, 80, 60));
    SDL_FreeSurface(picture);
}

RP_TEST(a_headless_run_can_be_interrupted) {
    const char *recording = test_scratch("long.rec");
    GAME_START("play", game_begin(), "--headless", "--ticks", "100000000", "--record", recording);
    await_more_play(recording);
    RP_EXPECT_EQ(game_finish(true), 128 + SIGTERM);
}

RP_TEST(with_no_display_it_says_so) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("XDG_RUNTIME_DIR", test_scratch(""), 1);
    const test_result run = RP_RUN("play", game_begin());
    RP_EXPECT_EQ(run.status, 1);
    RP_EXPECT_TEXT(run.err,
                   "no display to open a window on: run this from a desktop, or pass --headless");
}

RP_TEST(wrong_options_are_named) {
    const char *const sizes[] = {"1280", "1280x", "0x0", "99999999999x720", "640x360x2"};
    for (int i = 0; i < RP_COUNT(sizes); i++) {
        const test_result run = RP_RUN("play", "--headless", "--size", sizes[i]);
        RP_EXPECT_EQ(run.status, 2);
        RP_EXPECT_TEXT(run.err, "--size must be like 1280x720");
    }
    RP_EXPECT_TEXT(RP_RUN("play", game_begin(), "--headless", "--form", "paus").err,
                   "did you mean 'pause'");
    RP_EXPECT_TEXT(RP_RUN("play", game_begin(), "--headless", "--language", "xx").err,
                   "--language: no");
    RP_EXPECT_TEXT(RP_RUN("play", "--frames", "4").err, "--frames needs --headless");
    const test_result run = RP_RUN("play", game_begin(), "--headless", "--size", "32x32",
                                   "--screenshot", test_scratch("no/such.png"));
    RP_EXPECT_EQ(run.status, 1);
    RP_EXPECT_TEXT(run.err, "such.png");
}
