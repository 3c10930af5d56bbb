// Hosting and joining from the menus, by real keys. The other player is a process with no window.
#include "desktop.h"
#include "sample_game.h"

#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

extern char **environ;

// Runs what follows with its process id, and then all that it says, in a file.
#define SAYING_IN(file) "sh", "-c", "echo $$ >\"$0\" && exec \"$@\" >>\"$0\" 2>&1", file

enum { PATIENCE = 1000 }; // tenths of a second

static pid_t rival;

__attribute__((destructor)) static void stop_rival(void) {
    if (rival && kill(rival, SIGTERM) == 0) waitpid(rival, NULL, 0);
    rival = 0;
}

static void start_rival(const char *const *arguments) {
    stop_rival();
    RP_EXPECT(!posix_spawnp(&rival, arguments[0], NULL, NULL, (char *const *)arguments, environ));
}

static const char *await_words(const char *file, const char *words) {
    const char *found;
    for (int tenths = 0;
         !(found = strstr(test_run((const char *[]){"cat", file, NULL}).out, words)); tenths++) {
        RP_EXPECT(tenths < PATIENCE, "%s to say \"%s\"", file, words);
        poll(NULL, 0, 100);
    }
    return found;
}

typedef struct invitation {
    char address[32], code[8];
} invitation;

static invitation await_invitation(const char *file) {
    invitation own;
    const char *line = await_words(file, "riposte join");
    RP_EXPECT_EQ(sscanf(line, "riposte join %31s --code %7s", own.address, own.code), 2);
    RP_EXPECT_TEXT(own.address, "127.0.0.1:");
    return own;
}

// The local address of each UDP socket of the process that speaks in a file, as the kernel has it.
static const char *sockets_of(const char *file) {
    static const char script[] =
        "for n in $(readlink /proc/$(head -1 \"$0\")/fd/* | sed -n 's/^socket:.\\(.*\\).$/\\1/p');"
        "do awk -v n=$n '$10 == n { print $2 }' /proc/net/udp; done";
    return test_run((const char *[]){"sh", "-c", script, file, NULL}).out;
}

// A form is laid out anew between two keys, as it is for a person.
#define KEYS(...) XDOTOOL("key", "--delay", "60", __VA_ARGS__)

static void open_window(const char *const *arguments) {
    desktop_open();
    game_start(arguments);
    await_title("ready");
}

RP_TEST(nothing_listens_until_the_menu_hosts_and_a_leaver_ends_the_match) {
    const char *game = game_begin(), *said = test_scratch("window.txt");
    open_window(
        (const char *[]){SAYING_IN(said), test_riposte, "play", game, "--size", "320x180", NULL});
    assert_string_equal(sockets_of(said), "");
    KEYS("Down", "Return");                 // Network play
    KEYS("Up", "Up", "Up", "Up", "Return"); // This computer only
    KEYS("Down", "BackSpace", "BackSpace", "BackSpace", "BackSpace", "BackSpace", "0");
    KEYS("Down", "Return");
    const invitation own = await_invitation(said);
    RP_EXPECT_TEXT(sockets_of(said), "0100007F:");
    start_rival((const char *[]){SAYING_IN(test_scratch("guest.txt")), test_riposte, "join",
                                 own.address, game, "--code", own.code, "--headless", NULL});
    await_title("fighting");
    stop_rival();
    await_title("ready");
    assert_string_equal(sockets_of(said), "");
    RP_EXPECT_EQ(game_finish(true), 0);
}

RP_TEST(joining_with_no_code_asks_for_it) {
    const char *game = game_begin(), *said = test_scratch("host.txt");
    const test_result blind = RP_RUN("join", "127.0.0.1", game, "--headless");
    RP_EXPECT(blind.status == 2 && strstr(blind.err, "--code K7Q-2XP"));
    setenv("XDG_DATA_HOME", test_scratch("home"), 1);
    start_rival((const char *[]){SAYING_IN(said), test_riposte, "host", game, "--bind", "127.0.0.1",
                                 "--port", "0", "--ticks", "30", "--headless", NULL});
    const invitation own = await_invitation(said);
    open_window(
        (const char *[]){test_riposte, "join", own.address, game, "--size", "320x180", NULL});
    XDOTOOL("type", own.code);
    KEYS("Return");
    RP_EXPECT_EQ(game_finish(false), 0);
    await_words(said, "The match is over");
}
