// The person in front of an easel: their keys and gamepad, their speakers, and their settings.
// With it a program that has its own rules is a whole game:
//
//   do {
//       const rp_player_frame frame = rp_player_wait(player);
//       for (int i = 0; i < frame.ticks; i++) tick(rp_player_command(player));
//       draw(rp_easel_renderer(easel), frame.fraction);
//   } while (rp_easel_show(easel, &lens, backdrop, seconds));
//
// A file in `ui/` lists the `buttons` and binds them in `controls`. The stock form "settings" needs
// only to be opened; read what it does not apply itself with rp_ui_number(ui, "settings.shake").
//
// Call all of these on the easel's thread.
#pragma once

#include "ui.h"
#include "world.h"

typedef struct rp_player rp_player;

// Call it once; the player lives as long as the easel. `folder` is where settings are kept, as
// rp_user_folder gives it, or NULL for nowhere. With no sound device, or headless, it is silent.
RP_API rp_player *rp_easel_player(rp_easel *easel, const char *folder, rp_error *error);

// What one frame is to do.
typedef struct rp_player_frame {
    float seconds;  // since the last; after a stall, fewer than have passed
    int ticks;      // that are due, at RP_TICK_RATE
    float fraction; // how far through the last of them to draw
    float aspect;   // the picture's width over its height
    // Esc or Start was pressed and no form took it, or the player left the window or lost the
    // gamepad while no form had the input.
    bool pause;
} rp_player_frame;

// Begins a frame, after a sleep if the last was too quick.
RP_API rp_player_frame rp_player_wait(rp_player *player);
// For one tick: a bit for each of `buttons`, in their order, and the left stick, whose +X is to the
// left. Each press is in exactly one command. It is empty while a form has the input.
RP_API rp_command rp_player_command(rp_player *player);
// `strength` is from 0 to 1.
RP_API void rp_player_rumble(rp_player *player, float strength);

typedef struct rp_player_sound {
    const char *path; // a WAV, Ogg or FLAC file on the search path; it is read when first played
    float volume;     // 0 selects 1, as for the next
    float pitch;
    float pan; // from -1, the left, to 1
    bool loop; // it is ambience, and goes on until the easel is closed
} rp_player_sound;

// Starts a sound, over any that are playing.
RP_API void rp_player_play(rp_player *player, const rp_player_sound *sound);
// Fades to a piece that loops, or with NULL to silence. The piece that is playing plays on.
RP_API void rp_player_music(rp_player *player, const char *path);
// Shows a message for some seconds, and prints it on standard error. A missing sound and settings
// that cannot be read or saved are reported in the same way.
RP_API void rp_player_notify(rp_player *player, const char *text);
