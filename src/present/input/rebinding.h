// The player's own choice of keys and buttons, and what each is called.
#pragma once

#include "devices.h"

#include <jansson.h>

enum { RP_SOURCE_NAME_SIZE = 48 };

// A button's name, or "move_ahead" and the like. NULL if the game has no row for it.
const char *rp_action_name(const rp_devices *devices, int action);
// In English. NULL keeps it off the screen.
const char *rp_action_label(const rp_devices *devices, int action);
// The next source after `after` that does it, on a gamepad or on the desk, or RP_NO_SOURCE.
int rp_action_source(const rp_devices *devices, int action, bool pad, int after);

// What is printed on it, on the player's own keyboard or gamepad.
const char *rp_source_cap(const rp_devices *devices, int source, char name[RP_SOURCE_NAME_SIZE]);
// False for those that the program keeps, such as Esc and Start.
bool rp_source_is_free(int source);

// `changes` is an object from a source's name, such as "Q" or "Pad A", to an action's, or to "".
// Lays them over the game's bindings. Names that this game lacks are passed over.
void rp_devices_adopt(rp_devices *devices, json_t *changes);
// False, with the first, if it would pass over any of them.
bool rp_devices_check(const rp_devices *devices, json_t *changes, rp_error *error);
// Makes a source the only one of its device for an action, and notes that in `changes`. An action
// that would be left with none gets the one that this gave up.
void rp_devices_rebind(rp_devices *devices, json_t *changes, int action, int source);
