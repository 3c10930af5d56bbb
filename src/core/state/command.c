// Packs a stick and a look into a command.
#include <riposte/input.h>

int16_t rp_command_angle(float angle) {
    const int32_t turn = rp_floor(rp_wrap_angle(angle) * (32768 / RP_PI) + 0.5f);
    return (int16_t)(turn < 32768 ? turn : -32768);
}

rp_command rp_command_steer(rp_vec3 stick, float look) {
    stick = rp_vec_is_finite(stick) ? rp_flatten(stick) : (rp_vec3){0};
    if (rp_dot(stick, stick) > 1) stick = rp_normalize(stick);
    return (rp_command){.stick_x = (int8_t)rp_floor(stick.x * 127 + 0.5f),
                        .stick_z = (int8_t)rp_floor(stick.z * 127 + 0.5f),
                        .look = rp_command_angle(look)};
}
