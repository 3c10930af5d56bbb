#include "files.h"
#include "ship.h"
#include "system_file.h"

#include <physfs.h>
#include <stdio.h>
#include <string.h>

// The libraries in lib/spare belong with the player's drivers and desktop, which may be newer than
// ours, so each is used only if the system has none.
static const char launcher[] =
    "#!/bin/sh\n"
    "here=$(dirname \"$(readlink -f \"$0\")\")\n"
    "known=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null)\n"
    "libraries='$ORIGIN/lib'\n"
    "for spare in \"$here\"/lib/spare/*; do\n"
    "    case $known in\n"
    "    *\"\t${spare##*/} (libc6,\"*) ;;\n"
    "    *) libraries=$libraries:'$ORIGIN/lib/spare/'${spare##*/} ;;\n"
    "    esac\n"
    "done\n"
    "LD_LIBRARY_PATH=$libraries exec \"$here/program\" play \"$here/game.pack\" \"$@\"\n";

static const char notes[] =
    "Run ./play to start the game. It needs Linux with OpenGL 3.3.\n\n"
    "It is made with the Riposte engine. The licences of the engine, its art, its fonts and the\n"
    "libraries in lib/ are in licences/. Any of those libraries may be replaced by another "
    "build.\n";

typedef struct place {
    char path[2 * RP_PATH_SIZE];
} place;

static place inside(const char *folder, const char *name) {
    place own;
    snprintf(own.path, sizeof own.path, "%.1500s/%.500s", folder, name);
    return own;
}

static bool is_free_to_use(const char *folder) {
    static const char point[] = "exported";
    if (PHYSFS_getMountPoint(folder)) return false;      // it is on the search path
    if (!PHYSFS_mount(folder, point, true)) return true; // it is not there yet
    char **names = PHYSFS_enumerateFiles(point);
    const bool is_ours =
        names &&
        (!*names || (PHYSFS_exists("exported/game.pack") && PHYSFS_exists("exported/play")));
    PHYSFS_freeList(names);
    PHYSFS_unmount(folder);
    return is_ours;
}

// From beside the program.
static bool copy_folder(const char *name, const char *folder, rp_error *error) {
    static const char point[] = "shipped";
    const place from = inside(rp_program_folder(), name);
    if (!PHYSFS_mount(from.path, point, true))
        return rp_fail(error, RP_ERROR_NOT_FOUND, "%s: no such folder", from.path);
    char **names = PHYSFS_enumerateFiles(point);
    bool is_copied = true;
    for (char **file = names; file && *file && is_copied; file++)
        is_copied = rp_copy_file(inside(from.path, *file).path,
                                 inside(inside(folder, name).path, *file).path, false, error);
    PHYSFS_freeList(names);
    PHYSFS_unmount(from.path);
    return is_copied;
}

static bool write_launcher(const char *folder, rp_error *error) {
    const place play = inside(folder, "play");
    return rp_system_file_write(play.path, launcher, strlen(launcher), error) &&
           rp_copy_file(play.path, play.path, true, error) &&
           rp_system_file_write(inside(folder, "README.txt").path, notes, strlen(notes), error);
}

bool rp_export_game(const char *folder, rp_pack_result *result, rp_error *error) {
    if (!is_free_to_use(folder))
        return rp_fail(error, RP_ERROR_INVALID, "%s: it is not empty, and is not an earlier export",
                       folder);
    return rp_folder_make(folder, error) &&
           rp_pack_game(inside(folder, "game.pack").path, result, error) &&
           write_launcher(folder, error) && copy_folder("fonts", folder, error) &&
           copy_folder("licences", folder, error) && rp_copy_program(folder, error);
}
