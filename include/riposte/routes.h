// Routes: a guard's round, or a bot's way through a level. A brain follows the one that its actor
// has been ordered to, in any choice that goes `to` RP_TO_ROUTE.
#pragma once

#include "actions.h"

enum { RP_MAX_WAYPOINTS = 65535 }; // in a world

typedef struct rp_waypoint_def {
    rp_vec3 at;
    bool direct;   // the way here is a straight line, whatever the navmesh says
    rp_names hold; // buttons, on the way here
    // On arrival it turns, presses, waits, and stays until the condition holds.
    float face[2]; // a direction, along X and Z
    rp_names press;
    int wait; // ticks
    rp_condition until;
} rp_waypoint_def;

typedef struct rp_route_def {
    const char *name;
    RP_LIST(rp_waypoint_def) points;
    bool once; // it ends at its last point, where it would go round again
} rp_route_def;
typedef RP_LIST(rp_route_def) rp_routes;
