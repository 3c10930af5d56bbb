// The tabs, in order. A fault goes to the first that will show it.
#include "editor_state.h"

extern const rp_workspace rp_scene_workspace, rp_moves_workspace, rp_characters_workspace,
    rp_brains_workspace, rp_forms_workspace, rp_effects_workspace, rp_data_workspace;

const rp_workspace *const rp_workspaces[] = {
    &rp_scene_workspace, &rp_moves_workspace,   &rp_characters_workspace, &rp_brains_workspace,
    &rp_forms_workspace, &rp_effects_workspace, &rp_data_workspace,
};
const int rp_workspace_count = RP_COUNT(rp_workspaces);
_Static_assert(RP_COUNT(rp_workspaces) <= RP_MAX_WORKSPACES, "each needs a state");
