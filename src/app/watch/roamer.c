#include "geometry.h"
#include "watch.h"

#include <SDL.h>

static const float speed = 5, hurry = 4; // metres a second, and times that with Shift
static const float steepest = 88 * RP_DEGREES;

void rp_roamer_switch(rp_roamer *roamer, const rp_camera *camera) {
    const rp_vec3 ahead = camera->forward;
    *roamer = (rp_roamer){!roamer->is_on, camera->eye, rp_yaw_of(ahead), rp_pitch_of(ahead)};
}

void rp_roamer_fly(rp_roamer *roamer, rp_camera *camera, float seconds) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    roamer->pitch = rp_clamp(roamer->pitch, -steepest, steepest);
    const rp_vec3 ahead = rp_heading(roamer->yaw, roamer->pitch);
    const rp_vec3 aside = {(float)(down[SDL_SCANCODE_A] - down[SDL_SCANCODE_D]),
                           (float)(down[SDL_SCANCODE_E] - down[SDL_SCANCODE_Q]), 0};
    const rp_vec3 way = rp_add_scaled(rp_yaw_rotate(roamer->yaw, aside), ahead,
                                      (float)(down[SDL_SCANCODE_W] - down[SDL_SCANCODE_S]));
    roamer->eye =
        rp_add_scaled(roamer->eye, way, seconds * speed * (down[SDL_SCANCODE_LSHIFT] ? hurry : 1));
    camera->eye = roamer->eye;
    camera->forward = ahead;
    camera->inside = camera->trauma = 0;
    camera->kick = rp_vec(0, 0, 0);
}
