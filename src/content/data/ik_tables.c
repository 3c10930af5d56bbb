#include "tables.h"

#define TAGS "all these tags, and none that is \"!name\"."

static const rp_field legs_fields[] = {
    RP_TEXTS(rp_legs_def, ankles,
             .help = "Up to 8 joints. The two above each are its knee and hip."),
    RP_TEXTS(rp_legs_def, when, .key = "if", .help = "They adapt while the actor has " TAGS),
};
static const rp_table legs_table =
    RP_TABLE(rp_legs_def, legs_fields, "legs", "Feet that stand on stairs and slopes.");

static const rp_field gaze_fields[] = {
    RP_NAMED(rp_gaze_def, joints, rp_modifier_table,
             .help = "Up to 8, from the chest to the head, each with its share of the turn."),
    RP_FLOAT(rp_gaze_def, limit, RP_ANGLE(1, 170), .fallback = {75},
             .help = "How far they turn to either side, together."),
    RP_FLOAT(rp_gaze_def, range, RP_METRES(0, 1000), .fallback = {10},
             .help = "Within which it watches a target that it is not locked on to."),
    RP_TEXTS(rp_gaze_def, when, .key = "if", .help = "It looks while the actor has " TAGS),
};
static const rp_table gaze_table =
    RP_TABLE(rp_gaze_def, gaze_fields, "gaze", "Turns toward a target or a point of interest.");

static const rp_field shift_fields[] = {
    RP_VECTOR(rp_shift_def, by, RP_METRES(-10, 10), .help = "To the left, up and ahead."),
    RP_TEXTS(rp_shift_def, when, .key = "if", .help = "It is moved while the actor has " TAGS),
};
static const rp_table shift_table = RP_TABLE(rp_shift_def, shift_fields, "shift",
                                             "Moves a hand, as seen from the actor's own eyes.");

static const rp_field hand_fields[] = {
    RP_TEXT(rp_hand_def, palm, .help = "The joint that touches things. By default, the wrist."),
    RP_TEXT(rp_hand_def, grips,
            .help = "A joint along whose Y axis a haft lies. Where clips have the palm on it, so "
                    "do their blends."),
    RP_TEXTS(rp_hand_def, reaches,
             .help = "It goes to the nearest node with `interest.hand` while the actor has " TAGS),
    RP_OBJECT(rp_hand_def, first_person, shift_table,
              .help = "Brings a weapon into view, or takes a shield out of the way."),
};
static const rp_table hand_table = RP_TABLE(
    rp_hand_def, hand_fields, "hand", "An arm. The two joints above its wrist bend to place it.");

static const rp_field eyes_fields[] = {
    RP_TEXT(rp_eyes_def, joint, .help = "The head. It is hidden, with all that hangs from it."),
    RP_VECTOR(rp_eyes_def, at, RP_METRES(-10, 10),
              .help = "From that joint: to the left, up and ahead."),
    RP_TEXTS(rp_eyes_def, hides,
             .help = "Further joints whose skin would fill the view. Those below them still show."),
    RP_BOOL(rp_eyes_def, carry,
            .help =
                "The body is drawn turned with the view, so its hands stay put in the picture."),
};
static const rp_table eyes_table =
    RP_TABLE(rp_eyes_def, eyes_fields, "eyes", "Where a first-person camera sits.");

static const rp_field ik_fields[] = {
    RP_OBJECT(rp_ik_def, legs, legs_table, .help = "For uneven ground."),
    RP_OBJECT(rp_ik_def, gaze, gaze_table, .help = "For looking at things."),
    RP_NAMED(rp_ik_def, hands, hand_table, .help = "Up to 4, by the joint of the wrist."),
    RP_OBJECT(rp_ik_def, eyes, eyes_table, .help = "For first person."),
};
const rp_table rp_ik_table =
    RP_TABLE(rp_ik_def, ik_fields, "ik", "How a pose is bent as it is drawn. Hits do not see it.");

static const rp_field interest_fields[] = {
    RP_FLOAT(rp_interest, gaze, RP_METRES(0, 1000), .help = "Within which actors look at it."),
    RP_FLOAT(rp_interest, hand, RP_METRES(0, 100),
             .help = "From the shoulder, within which a hand that reaches goes to it."),
};
const rp_table rp_interest_table = RP_TABLE(rp_interest, interest_fields, "interest",
                                            "A thing to look at, or a handle to take hold of.");
