// The program's one headless window and its canvas, made when first asked for. They close at exit:
// LeakSanitizer takes some of what an open context holds for lost.
#pragma once

#include "render/canvas.h"

rp_window *unseen_window(void);
rp_canvas *unseen_canvas(void);
// Of every kind that the engine makes. A context frees them as it closes, so no leak checker can.
int count_gl_objects(void);
