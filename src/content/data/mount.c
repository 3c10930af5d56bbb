// Finds a game, and sets the search path for it.
#include "drafts.h"
#include "extension.h"
#include "files.h"
#include "game.h"

#include <stdio.h>
#include <string.h>

static bool mount_alone(const char *folder, rp_error *error) {
    rp_files_clear();
    if (!rp_files_add(folder, error)) return false;
    if (rp_file_exists("game.json")) return true;
    size_t size;
    rp_free(rp_file_read("game.json", &size, error)); // it knows why: the letter case, say
    return rp_fail_in(error, "%s is not a game", folder);
}

static bool mount_beside(const char *within, const char *name, rp_error *error) {
    char folder[RP_PATH_SIZE];
    snprintf(folder, sizeof folder, "%s%s%s", rp_program_folder(), within, name);
    return mount_alone(folder, error);
}

static bool mount_game(const char *game, rp_error *error) {
    const char *own = rp_extension()->game;
    if (!game && own) return mount_beside("", own, error);
    // Inside a game's folder, `riposte check` must not pass by checking another game.
    if (!game) return mount_alone(".", NULL) || mount_beside("games/", "arena", error);
    if (!*game) return rp_fail(error, RP_ERROR_INVALID, "the game's name is empty");
    return mount_alone(game, error) ||
           (!strpbrk(game, "/\\.") && mount_beside("games/", game, NULL));
}

static bool is_pinned;

void rp_game_pin(bool pinned) {
    is_pinned = pinned;
}

bool rp_game_mount(const char *game, rp_names assets, rp_error *error) {
    if (is_pinned) return true;
    if (!rp_files_start(NULL, error) || !mount_game(game, error)) return false;
    for (int i = 0; i < assets.count; i++)
        if (!rp_files_add(assets.items[i], error)) return rp_fail_in(error, "--assets");
    char stock[RP_PATH_SIZE];
    snprintf(stock, sizeof stock, "%sstock", rp_program_folder());
    rp_files_add(stock, NULL); // a game that brings all its own art needs none
    return true;
}
