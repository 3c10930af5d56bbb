// All of the core: what a host that links libriposte_core includes.
#pragma once

#include "view.h"
