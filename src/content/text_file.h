// Text that users type and that is not JSON: scripts, shaders and bone boxes.
#pragma once

#include <riposte/base.h>

// Where the text starts, past any byte-order mark. NULL, with "FILE:LINE: cause", unless it is
// UTF-8.
const char *rp_text_start(const char *file, const char *bytes, size_t size, rp_error *error);
