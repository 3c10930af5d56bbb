// Gestures, which turn buttons into a fighter's signals.
#include "tables.h"

static const rp_field gesture_fields[] = {
    RP_ENUM(rp_gesture_def, kind, RP_WORDS("press", "tap", "hold", "release", "chord"),
            .help = "A tap is let go within `ticks`, and a hold is still down after them. A chord "
                    "is two buttons within `ticks`; either alone is then late by as much."),
    RP_TEXTS(rp_gesture_def, buttons, .required = true, .help = "One, or two for a chord."),
    RP_INT(rp_gesture_def, ticks, .min = 1, .max = 250, .unit = "ticks",
           .help = "By default 3 for a chord, and otherwise 12."),
    RP_ENUM(rp_gesture_def, stick, RP_WORDS("any", "ahead", "left", "back", "right", "none"),
            .help = "Where the stick must point, from the actor's facing."),
};
const rp_table rp_gesture_table = RP_TABLE(
    rp_gesture_def, gesture_fields, "gesture",
    "A signal made from buttons. Each button's own press is already a signal of its name.");
