// Submarine: a side-on arcade game, with the engine's public headers alone.
#include "screens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char usage[] =
    "usage: riposte-submarine [--bot] [--screenshot FILE.png TICKS]\n\n"
    "  --bot         skips the title and lets the bot play; it keeps no scores\n"
    "  --screenshot  needs no display: runs so many ticks, and saves the picture\n";

typedef struct options {
    bool bot;
    const char *screenshot;
    long ticks;
} options;

static bool parse(int argc, char **argv, options *o) {
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "--bot")) {
            o->bot = true;
            continue;
        }
        if (strcmp(argv[i], "--screenshot") != 0 || i + 2 >= argc) return false;
        char *end;
        o->screenshot = argv[++i];
        o->ticks = strtol(argv[++i], &end, 10);
        if (*end || end == argv[i] || o->ticks < 0 || o->ticks > 1000000) return false;
    }
    return true;
}

static void play(sitting *g) {
    rp_player_frame beat;
    do {
        beat = rp_player_wait(g->player);
        sitting_advance(g, beat);
    } while (sitting_show(g, beat));
}

static bool photograph(sitting *g, const options *o, rp_error *error) {
    rp_player_frame beat = rp_player_wait(g->player);
    beat.ticks = (int)o->ticks;
    beat.fraction = 1;
    sitting_advance(g, beat);
    sitting_show(g, beat);
    return rp_easel_save(g->easel, o->screenshot, error);
}

int main(int argc, char **argv) {
    options o = {0};
    if (!parse(argc, argv, &o)) {
        const bool asked = !strcmp(argv[1], "--help");
        fputs(usage, asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    static sitting g;
    static char folder[RP_USER_PATH_SIZE];
    rp_error error, homeless = {0};
    const rp_easel_def def = {"Submarine", "games/submarine", .beside = true,
                              .headless = o.screenshot != NULL};
    g.easel = rp_easel_create(&def, &error);
    g.folder = !def.headless && rp_user_folder(def.title, folder, &homeless) ? folder : NULL;
    g.seed = def.headless ? 1 : (uint64_t)time(NULL);
    g.is_bot = o.bot;
    bool sound = g.easel && sitting_begin(&g, &error);
    if (sound && homeless.code != RP_OK) rp_player_notify(g.player, homeless.message);
    if (sound && o.screenshot)
        sound = photograph(&g, &o, &error);
    else if (sound)
        play(&g);
    if (!sound) fprintf(stderr, "riposte-submarine: %s\n", error.message);
    rp_easel_free(g.easel);
    return sound ? 0 : 1;
}
