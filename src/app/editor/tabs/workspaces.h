// Every tab that the editor has.
#pragma once

#include "editor/editor.h"

extern const rp_workspaces rp_all_workspaces;
