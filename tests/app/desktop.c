#include "desktop.h"

#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { PATIENCE_SECONDS = 200 }; // only a hang takes so long, even on a busy machine

static pid_t server, game;
static time_t started;

static void stop(pid_t *child, int signal) {
    if (*child && kill(*child, signal) == 0) waitpid(*child, NULL, 0);
    *child = 0;
}

__attribute__((destructor)) static void stop_all(void) {
    stop(&game, SIGKILL);
    stop(&server, SIGTERM);
}

static pid_t spawn(const char *const *arguments) {
    pid_t child;
    RP_EXPECT(!posix_spawnp(&child, arguments[0], NULL, NULL, (char *const *)arguments, environ),
              "to start %s", arguments[0]);
    return child;
}

void desktop_open(void) {
    desktop_open_sized("320x180x24");
}

void desktop_open_sized(const char *screen) {
    if (server) return;
    int ends[2];
    char descriptor[16], display[16] = ":";
    RP_EXPECT(pipe(ends) == 0);
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    server = spawn((const char *[]){"Xvfb", "-displayfd", descriptor, "-screen", "0", screen,
                                    "-nolisten", "tcp", "-noreset", NULL});
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    RP_EXPECT(answer && fgets(display + 1, sizeof display - 1, answer), "Xvfb to name its display");
    fclose(answer);
    display[strcspn(display, "\n")] = 0;
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
}

void game_start(const char *const *arguments) {
    stop(&game, SIGKILL);
    setenv("ALSOFT_DRIVERS", "none", 1); // there is no such driver, so there is no sound device
    setenv("XDG_DATA_HOME", test_scratch("home"), 1); // never the real player's
    setenv("LANG", "C", 1);
    game = spawn(arguments);
    started = time(NULL);
}

static bool has_ended(int *status, const char *for_what) {
    nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    RP_EXPECT(time(NULL) - started < PATIENCE_SECONDS, "while waiting for %s", for_what);
    if (waitpid(game, status, WNOHANG) == 0) return false;
    game = 0;
    return true;
}

int game_finish(bool ask) {
    int status;
    if (ask) kill(game, SIGTERM);
    while (!has_ended(&status, "it to end")) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void game_signal(int signal) {
    RP_EXPECT(game && kill(game, signal) == 0);
}

void game_wait(const char *for_what) {
    int status;
    RP_EXPECT(!has_ended(&status, for_what), "while waiting for %s", for_what);
}

bool title_has(const char *pattern) {
    return test_run((const char *[]){"xdotool", "search", "--name", pattern, NULL}).status == 0;
}

void await_title(const char *pattern) {
    while (!title_has(pattern)) game_wait(pattern);
}
