// Brains, and what a scene lays out for them: routes, a navmesh and its links.
#include "library.h"
#include "tables.h"

#define FIRST "The first that can start, with its `score` as the chance."
#define CHOICES "Failing those, the first urgent one that wins its chance, or else one by its odds."
#define SEQUENCE "In place of those two: each in order, until one cannot start."

static const rp_table choice_table;

static const rp_field choice_fields[] = {
    RP_TEXT(rp_choice_def, name, .help = "For the reader, and the debug view."),
    RP_WHEN(rp_choice_def, "What must all be true for it to start."),
    RP_FORMULA(rp_choice_def, score, .selects = 1,
               .help =
                   "Among `choices`, its odds. If it is urgent, or in another list, its chance."),
    RP_BOOL(rp_choice_def, urgent, .help = "It may cut short those that come after it."),
    RP_BOOL(rp_choice_def, turn, .help = "It needs one of the `turns` on its target."),
    RP_CONDITION(rp_choice_def, until, .help = "It ends early once these are all true."),
    RP_OBJECTS(rp_choice_def, first, choice_table, .help = FIRST),
    RP_OBJECTS(rp_choice_def, choices, choice_table, .help = CHOICES),
    RP_OBJECTS(rp_choice_def, sequence, choice_table, .help = SEQUENCE),
    RP_TEXT(rp_choice_def, use, .help = "In place of all three: the choices of this brain."),
    RP_ENUM(rp_choice_def, to, RP_WORDS("target", "memory", "route", "post"),
            .help =
                "Where the stick leads: to its target, to where it last saw or heard an enemy, "
                "to its route's next point, or to where it began. It ends on getting to a place."),
    RP_FLOAT(rp_choice_def, scatter, RP_METRES(0, 500),
             .help = "It goes to a random place up to this far from a memory or a post."),
    RP_VECTOR(rp_choice_def, stick, .min = -1, .max = 1,
              .help = "To the left of that way, and along it. To a place, by default [0, 1]."),
    RP_TEXTS(rp_choice_def, hold, .help = "Buttons to keep down."),
    RP_TEXTS(rp_choice_def, press, .help = "Buttons to press, one after another."),
    RP_INT(rp_choice_def, every, RP_TICKS(1, 3600), .selects = 12,
           .help = "Between those presses."),
    RP_FORMULA(rp_choice_def, ticks, .unit = "ticks",
               .help =
                   "How long it lasts. By default, long enough for the presses; to a place, 900."),
    RP_INT(rp_choice_def, hook, .min = 0, .max = 30000,
           .help = "If not 0, it is passed to the `think` hook of the game's own C code."),
};
static const rp_table choice_table =
    RP_TABLE(rp_choice_def, choice_fields, "choice",
             "A node of a behaviour tree. It holds other choices, or does something for a while "
             "with a player's stick and buttons.");

static const rp_field brain_fields[] = {
    RP_EXTENDS,
    RP_REPLACES,
    RP_FORMULA(rp_brain_def, reaction, .unit = "ticks", .selects = 6,
               .help = "How long it takes to notice an enemy in view, or a blow."),
    RP_FORMULA(rp_brain_def, cone, .unit = "degrees", .selects = 360,
               .help = "From edge to edge, in which it notices an enemy while it has no target."),
    RP_FORMULA(rp_brain_def, hearing, .unit = "metres",
               .help = "Within which it hears the `other`, up to its character's `sight`."),
    RP_FORMULA(rp_brain_def, turns, .selects = 1,
               .help = "How many may have a turn on its target at once, itself included."),
    RP_OBJECTS(rp_brain_def, first, choice_table, .child_first = true, .help = FIRST),
    RP_OBJECTS(rp_brain_def, choices, choice_table, .child_first = true, .help = CHOICES),
    RP_OBJECTS(rp_brain_def, sequence, choice_table, .help = SEQUENCE),
    RP_NAMED(rp_brain_def, links, choice_table,
             .help = "By kind: the tree that crosses such a link of the navmesh. Its paths take "
                     "only those whose `if` holds."),
};
const rp_table rp_brain_table =
    RP_TABLE(rp_brain_def, brain_fields, "brain", "Plays a character by a behaviour tree.");

static const rp_field waypoint_fields[] = {
    RP_VECTOR(rp_waypoint_def, at, RP_METRES(-100000, 100000), .required = true,
              .help = "Where its feet go."),
    RP_BOOL(rp_waypoint_def, direct,
            .help = "The way here is a straight line, whatever the navmesh says."),
    RP_TEXTS(rp_waypoint_def, hold, .help = "Buttons to keep down on the way here."),
    RP_VECTOR(rp_waypoint_def, face, .min = -1000, .max = 1000,
              .help = "A direction, along X and Z, to turn to on arrival."),
    RP_TEXTS(rp_waypoint_def, press, .help = "Buttons to press then, together."),
    RP_INT(rp_waypoint_def, wait, RP_TICKS(0, 60000), .help = "How long it then stays."),
    RP_CONDITION(rp_waypoint_def, until, .help = "It stays on until these are all true."),
};
static const rp_table waypoint_table =
    RP_TABLE(rp_waypoint_def, waypoint_fields, "waypoint", "A place on a route.");

static const rp_field route_fields[] = {
    RP_OBJECTS(rp_route_def, points, waypoint_table, .required = true, .help = "In order."),
    RP_BOOL(rp_route_def, once, .help = "It ends at its last point, and does not go round again."),
};
const rp_table rp_route_table = RP_TABLE(rp_route_def, route_fields, "route",
                                         "A guard's round, or a bot's way through a level.");

static const rp_field crossing_fields[] = {
    RP_TEXT(rp_crossing_def, kind, .required = true,
            .help =
                "One of a brain's `links`. The stock ones know \"walk\", \"drop\", \"jump\" and "
                "\"ladder\"."),
    RP_VECTOR(rp_crossing_def, from, RP_METRES(-100000, 100000), .required = true,
              .help = "Where it starts."),
    RP_VECTOR(rp_crossing_def, to, RP_METRES(-100000, 100000), .required = true,
              .help = "Where it ends."),
    RP_BOOL(rp_crossing_def, both_ways, .help = "It also leads back."),
    RP_FLOAT(rp_crossing_def, cost, RP_METRES(0, 10000), .fallback = {2},
             .help = "How much farther a brain would rather walk."),
};
const rp_table rp_crossing_table = RP_TABLE(rp_crossing_def, crossing_fields, "navmesh link",
                                            "A way between two places that no floor joins.");
