// Four real processes fight on loopback. Each guest reaches the host through a relay that delays,
// loses, repeats and reorders. With RIPOSTE_THOROUGH=1 they fight for five minutes.
#include "line.h"
#include "program.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <jansson.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { PLAYERS = 4, SOCKETS = 2 * (PLAYERS - 1), SPARE_SECONDS = 200 };

static pid_t children[PLAYERS];
static line wire;
// In pairs: the even one faces a guest, and the odd one the host.
static struct pollfd sockets[SOCKETS];
static struct sockaddr_in far_ends[SOCKETS];

__attribute__((destructor)) static void stop_children(void) {
    for (int i = 0; i < PLAYERS; i++)
        if (children[i] && kill(children[i], SIGKILL) == 0) waitpid(children[i], NULL, 0);
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static const char *file_of(int player, const char *kind) {
    char name[32];
    snprintf(name, sizeof name, "%d.%s", player, kind);
    return test_scratch(name);
}

static void start(int player, const char *const *arguments) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 1, file_of(player, "out"), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&files, 2, file_of(player, "err"), O_WRONLY | O_CREAT, 0600);
    RP_EXPECT(!posix_spawn(&children[player], test_riposte, &files, NULL, (char *const *)arguments,
                           environ));
    posix_spawn_file_actions_destroy(&files);
}

#define START(player, ...)                                                                         \
    start(player,                                                                                  \
          (const char *[]){test_riposte, __VA_ARGS__, "--headless", "--bot", "--json", NULL})

static const char *complaints_of(int player) {
    static char text[2048];
    FILE *file = fopen(file_of(player, "err"), "r");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = 0;
    if (file) fclose(file);
    return text;
}

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

// Returns its port.
static int open_socket(int index) {
    struct sockaddr_in own = loopback(0);
    sockets[index] = (struct pollfd){socket(AF_INET, SOCK_DGRAM, 0), POLLIN, 0};
    RP_EXPECT(bind(sockets[index].fd, (struct sockaddr *)&own, sizeof own) == 0);
    RP_EXPECT(getsockname(sockets[index].fd, (struct sockaddr *)&own, &(socklen_t){sizeof own}) ==
              0);
    fcntl(sockets[index].fd, F_SETFL, O_NONBLOCK);
    return ntohs(own.sin_port);
}

static void relay(void) {
    poll(sockets, SOCKETS, 2);
    wire.now = milliseconds();
    for (int i = 0; i < SOCKETS; i++) {
        char bytes[LINE_MOST_BYTES];
        for (int turn = 0; sockets[i].revents && turn < 64; turn++) {
            const ssize_t size =
                recvfrom(sockets[i].fd, bytes, sizeof bytes, 0, (struct sockaddr *)&far_ends[i],
                         &(socklen_t){sizeof *far_ends});
            if (size < 0) break;
            line_post(&wire, i, i ^ 1, bytes, (size_t)size);
        }
    }
    for (parcel p; line_take(&wire, &p);)
        sendto(sockets[p.to].fd, p.bytes, p.size, 0, (struct sockaddr *)&far_ends[p.to],
               sizeof *far_ends);
}

static bool is_anyone_playing(void) {
    bool any = false;
    for (int i = 0, status; i < PLAYERS; i++) {
        if (children[i] && waitpid(children[i], &status, WNOHANG) == children[i]) {
            children[i] = 0;
            RP_EXPECT(status == 0, "player %d: %s", i, complaints_of(i));
        }
        any |= children[i] != 0;
    }
    return any;
}

static int figure(const json_t *result, const char *key) {
    RP_EXPECT(json_is_integer(json_object_get(result, key)), "%s", key);
    return (int)json_integer_value(json_object_get(result, key));
}

RP_TEST(four_processes_fight_through_a_bad_relay_and_end_with_one_hash) {
    const int seconds = getenv("RIPOSTE_THOROUGH") ? 300 : 4;
    const double deadline = milliseconds() + 1e3 * (seconds + SPARE_SECONDS);
    char ticks[16], port[8], code[8], addresses[PLAYERS][32];
    snprintf(ticks, sizeof ticks, "%d", seconds * RP_TICK_RATE);
    setenv("XDG_DATA_HOME", test_scratch("home"), 1);
    wire.faults = bad_line;
    START(0, "host", "--bind", "127.0.0.1", "--port", "0", "--players", "4", "--ticks", ticks,
          "--record", test_scratch("match.rec"));
    const char *said;
    while (!(said = strstr(complaints_of(0), "Hosting")) ||
           sscanf(said, "Hosting on UDP port %7[0-9]. The join code is %7s", port, code) != 2) {
        RP_EXPECT(milliseconds() < deadline && is_anyone_playing());
        poll(NULL, 0, 20);
    }
    for (int i = 1; i < PLAYERS; i++) {
        snprintf(addresses[i], sizeof *addresses, "127.0.0.1:%d", open_socket(2 * i - 2));
        open_socket(2 * i - 1);
        far_ends[2 * i - 1] = loopback((int)strtol(port, NULL, 10));
        START(i, "join", addresses[i], "--code", code);
    }
    const double began = milliseconds();
    for (int turn = 0; turn % 32 || is_anyone_playing(); turn++) {
        RP_EXPECT(milliseconds() < deadline, "%s", complaints_of(0));
        relay();
    }

    json_t *first = json_load_file(file_of(0, "out"), 0, NULL);
    for (int i = 0; i < PLAYERS; i++) {
        json_t *result = json_load_file(file_of(i, "out"), 0, NULL);
        RP_EXPECT(json_equal(json_object_get(result, "hash"), json_object_get(first, "hash")));
        RP_EXPECT_EQ(figure(result, "ticks"), seconds * RP_TICK_RATE);
        RP_EXPECT_EQ(figure(result, "hits"), figure(first, "hits"));
        RP_EXPECT(figure(result, "delay") <= 4 && figure(result, "rollbacks") > 0);
        json_dumpf(result, stdout, 0);
        puts("");
        json_decref(result);
    }
    RP_EXPECT(figure(first, "hits") > 0 && wire.lost && wire.repeated && wire.overtaken);
    json_t *replayed =
        json_loads(RP_RUN("replay", test_scratch("match.rec"), "--json").out, 0, NULL);
    RP_EXPECT_EQ(figure(replayed, "ticks"), seconds * RP_TICK_RATE);
    json_decref(replayed);
    json_decref(first);
    printf("%d datagrams, %zu bytes, in %.1f s: %d lost, %d repeated, %d out of order\n",
           wire.posted, wire.bytes, (milliseconds() - began) / 1e3, wire.lost, wire.repeated,
           wire.overtaken);
}
