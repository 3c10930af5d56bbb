// Gestures and brains: the two things that turn into a fighter's signals.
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

static const rp_field choice_fields[] = {
    RP_TEXT(rp_choice_def, name, .help = "For the reader."),
    RP_WHEN(rp_choice_def, "What must all be true for it to be chosen."),
    RP_FORMULA(rp_choice_def, score, .selects = 1,
               .help = "Its odds against the others that hold."),
    RP_BOOL(rp_choice_def, urgent,
            .help = "It may cut another choice short, with its score as the chance."),
    RP_VECTOR(rp_choice_def, stick, .min = -1, .max = 1,
              .help = "To the left of the target, and toward it."),
    RP_TEXTS(rp_choice_def, hold, .help = "Buttons to keep down."),
    RP_TEXTS(rp_choice_def, press, .help = "Buttons to press, one after another."),
    RP_INT(rp_choice_def, every, RP_TICKS(1, 3600), .selects = 12,
           .help = "Between those presses."),
    RP_FORMULA(rp_choice_def, ticks, .unit = "ticks",
               .help = "How long it lasts. By default, long enough for the presses."),
    RP_CONDITION(rp_choice_def, until, .help = "It ends early once these are all true."),
    RP_INT(rp_choice_def, hook, .min = 0, .max = 30000,
           .help = "If not 0, it is passed to the `think` hook of the game's own C code."),
};
static const rp_table choice_table =
    RP_TABLE(rp_choice_def, choice_fields, "choice",
             "Something that a brain may do for a while, with a player's stick and buttons.");

static const rp_field brain_fields[] = {
    RP_EXTENDS,
    RP_INT(rp_brain_def, reaction, RP_TICKS(1, 3600), .selects = 6,
           .help = "Between looks for an urgent choice."),
    RP_OBJECTS(rp_brain_def, choices, choice_table, .child_first = true,
               .help = "What it picks from."),
};
const rp_table rp_brain_table =
    RP_TABLE(rp_brain_def, brain_fields, "brain", "Plays a character by scored choices.");
