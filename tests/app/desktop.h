// Programs that run beside a test: the game, and an X server of the test's own to show it on.
// They are ended with the test program, even if it fails.
#pragma once

#include "program.h"

// Starts Xvfb on a free display, and points DISPLAY at it.
void desktop_open(void);
// The same, with a screen such as "960x540x24".
void desktop_open_sized(const char *screen);
// Starts `riposte` with arguments that end with NULL.
void game_start(const char *const *arguments);
#define GAME_START(...) game_start((const char *[]){test_riposte, __VA_ARGS__, NULL})
// Waits for it to end, after asking it to if `ask`, and returns its exit status.
int game_finish(bool ask);
void game_signal(int signal);
// Sleeps for a moment. Fails if the game has ended, or has run for far too long.
void game_wait(const char *for_what);

#define XDOTOOL(...)                                                                               \
    RP_EXPECT_EQ(test_run((const char *[]){"xdotool", __VA_ARGS__, NULL}).status, 0)

// Whether some window's title matches a pattern.
bool title_has(const char *pattern);
void await_title(const char *pattern);
