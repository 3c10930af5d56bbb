// The tabs, in order. A fault goes to the first that will show it.
#include "workspaces.h"

extern const rp_workspace rp_scene_workspace, rp_moves_workspace, rp_characters_workspace,
    rp_brains_workspace, rp_forms_workspace, rp_effects_workspace, rp_data_workspace;

static const rp_workspace *const all[] = {
    &rp_scene_workspace, &rp_moves_workspace,   &rp_characters_workspace, &rp_brains_workspace,
    &rp_forms_workspace, &rp_effects_workspace, &rp_data_workspace,
};
const rp_workspaces rp_all_workspaces = {all, RP_COUNT(all)};
_Static_assert(RP_COUNT(all) <= RP_MAX_WORKSPACES, "each needs a state");
