#include "window.h"

#include <SDL.h>
#include <epoxy/gl.h>

struct rp_window {
    SDL_Window *sdl;
    SDL_GLContext context;
    bool headless;
};

static bool driver_is_unseen(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return !strcmp(driver, "offscreen") || !strcmp(driver, "dummy");
}

static bool start_video(rp_window *window, bool headless, rp_error *error) {
    if (headless) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    // SDL turns Ctrl-C into an event, and with no window nobody polls for it.
    if (headless) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); // or an input method's candidates may be hidden
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const bool was_asked = asked && *asked;
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (headless) SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    if (!started)
        return rp_fail(error, RP_ERROR_SYSTEM, "no display to open a window on: %s",
                       SDL_GetError());
    // Each of these holds text that whoever polls it must free.
    SDL_EventState(SDL_DROPFILE, SDL_DISABLE);
    SDL_EventState(SDL_DROPTEXT, SDL_DISABLE);
    // With no display SDL falls back to a driver that shows nothing, and says nothing of it.
    window->headless = driver_is_unseen();
    if (!window->headless || was_asked) return true;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return rp_fail(error, RP_ERROR_SYSTEM,
                   "no display to open a window on: run this from a desktop, or pass --headless "
                   "to draw without one");
}

static bool create_context(rp_window *window, const rp_window_options *options, rp_error *error) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8); // SDL would settle for 3, 3 and 2 bits
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // the window only receives finished pictures
    window->sdl = SDL_CreateWindow(
        options->title ? options->title : "Riposte", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
        options->width ? options->width : 1280, options->height ? options->height : 720,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->sdl) window->context = SDL_GL_CreateContext(window->sdl);
    return window->context ||
           rp_fail(error, RP_ERROR_UNSUPPORTED,
                   "the graphics driver does not offer OpenGL 3.3; a newer one may (%s)",
                   SDL_GetError());
}

bool rp_driver_is_software(void) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    for (int i = 0; renderer && i < RP_COUNT(names); i++)
        if (strstr(renderer, names[i])) return true;
    return false;
}

rp_window *rp_window_open(const rp_window_options *options, rp_error *error) {
    rp_window *window = rp_allocate(NULL, sizeof *window, error);
    if (!window || !start_video(window, options->headless, error)) {
        rp_free(window);
        return NULL;
    }
    if (!create_context(window, options, error)) {
        rp_window_close(window);
        return NULL;
    }
    if (!window->headless) SDL_GL_SetSwapInterval(1);
    return window;
}

void rp_window_close(rp_window *window) {
    if (!window) return;
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->sdl) SDL_DestroyWindow(window->sdl);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (!SDL_WasInit(0)) SDL_Quit();
    rp_free(window);
}

void rp_window_size(const rp_window *window, int *width, int *height) {
    SDL_GL_GetDrawableSize(window->sdl, width, height);
    *width = SDL_max(*width, 1);
    *height = SDL_max(*height, 1);
}

bool rp_window_is_headless(const rp_window *window) {
    return window->headless;
}

void rp_window_swap(rp_window *window) {
    SDL_GL_SwapWindow(window->sdl);
}

struct SDL_Window *rp_window_sdl(const rp_window *window) {
    return window->sdl;
}
