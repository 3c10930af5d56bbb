// Where the system keeps a player's files.
#include <SDL.h>
#include <riposte/saves.h>

bool rp_user_folder(const char *title, char folder[RP_USER_PATH_SIZE], rp_error *error) {
    char name[96];
    SDL_utf8strlcpy(name, *title ? title : "Riposte", sizeof name);
    for (char *c = name; *c; c++) // to what every file system takes, and that stays in its parent
        if ((uint8_t)*c <= ' ' || strchr("<>:\"/\\|?*.", *c)) *c = '_';
    char *path = SDL_GetPrefPath("Riposte", name);
    if (!path)
        return rp_fail(error, RP_ERROR_SYSTEM, "no folder to keep saves and settings in: %s",
                       SDL_GetError());
    SDL_strlcpy(folder, path, RP_USER_PATH_SIZE);
    SDL_free(path);
    return true;
}
