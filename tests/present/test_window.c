#include "platform/window.h"
#include "program.h"

#include <stdlib.h>
#include <string.h>

static void unplug_display(void) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("XDG_RUNTIME_DIR", test_scratch(""), 1); // where Wayland looks by default
}

RP_TEST(with_no_display_a_message_says_so) {
    unplug_display();
    rp_error error;
    RP_EXPECT(!rp_window_open(&(rp_window_options){0}, &error));
    RP_EXPECT(strstr(error.message, "no display"), "in %s", error.message);
}

RP_TEST(headless_needs_no_display_when_asked_for_either_way) {
    for (int by_variable = 0; by_variable < 2; by_variable++) {
        unplug_display();
        if (by_variable) setenv("SDL_VIDEODRIVER", "offscreen", 1);
        rp_error error = {0};
        rp_window *window = rp_window_open(
            &(rp_window_options){.width = 40, .height = 30, .headless = !by_variable}, &error);
        RP_EXPECT(window && rp_window_is_headless(window), "%s", error.message);
        int width, height;
        rp_window_size(window, &width, &height);
        RP_EXPECT(width == 40 && height == 30);
        rp_window_close(window);
    }
}

// Mesa reads its version once, so this needs a program of its own.
RP_TEST(an_old_driver_gets_a_message_that_names_the_version_needed) {
    setenv("MESA_GL_VERSION_OVERRIDE", "3.1", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    const test_result run = RP_RUN("sheet", "any.glb", "-o", test_scratch("sheet.png"));
    RP_EXPECT_EQ(run.status, 1);
    RP_EXPECT(strstr(run.err, "does not offer OpenGL 3.3"), "in %s", run.err);
}
