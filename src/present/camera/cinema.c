#include "cinema.h"
#include "def_checks.h"

static const float letterbox_ticks = 30, blackout_seconds = 0.6f;
// Metres from the eye. A wall that is farther off is part of the view, though it hides the aim.
static const float wall_reach = 6;

typedef struct orbit {
    rp_vec3 eye, aim;
    float yaw, pitch, fov;
} orbit;

static orbit orbit_of(rp_vec3 eye, rp_vec3 aim, float fov) {
    const rp_vec3 way = rp_sub(aim, eye);
    return (orbit){eye, aim, rp_yaw_of(way), rp_pitch_of(way), fov};
}

// Eases in and out with no step in acceleration.
static float progress(float ticks, int length) {
    const float t = length > 0 ? rp_clamp(ticks / (float)length, 0, 1) : (float)(ticks >= 0);
    return t * t * t * (10 + t * (6 * t - 15));
}

// Swings round the nearer of the two subjects, so that the eye does not pass through it. It keeps
// going the way round that it began, though the two may drift to opposite sides.
static orbit blend(orbit a, orbit b, float share, float *turn) {
    *turn = share > 0 ? *turn + rp_wrap_angle(b.yaw - a.yaw - *turn) : 0;
    const float arm = rp_min(rp_distance(a.eye, a.aim), rp_distance(b.eye, b.aim));
    const rp_vec3 pivot = rp_lerp(rp_add_scaled(a.eye, rp_heading(a.yaw, a.pitch), arm),
                                  rp_add_scaled(b.eye, rp_heading(b.yaw, b.pitch), arm), share);
    orbit mixed = {.aim = rp_lerp(a.aim, b.aim, share),
                   .yaw = a.yaw + *turn * share,
                   .pitch = rp_mix(a.pitch, b.pitch, share),
                   .fov = rp_mix(a.fov, b.fov, share)};
    mixed.eye = rp_add_scaled(pivot, rp_heading(mixed.yaw, mixed.pitch), -arm);
    return mixed;
}

const rp_film *rp_cinema_film(const rp_cinema *cinema, const rp_run *run) {
    const rp_scene *scene = &rp_run_stage(run)->scene;
    const bool exists = cinema->number > 0 && cinema->number <= scene->cutscenes.count;
    return exists ? &scene->cutscenes.items[cinema->number - 1] : NULL;
}

static int end_of(const rp_film *film, int shot) {
    return shot + 1 < film->shots.count ? film->shots.items[shot + 1].at : film->def.ticks;
}

// How far a shot has taken over. It has done so wholly by the time that the next begins.
static float share_of(const rp_film *film, int shot, float time) {
    const rp_take_def *take = &film->shots.items[shot];
    const int room = end_of(film, shot) - take->at;
    return progress(time - (float)take->at, take->blend < room ? take->blend : room);
}

// The last tick shows as play does, so the return ends one early.
static float share_of_play(const rp_film *film, float time) {
    const int last = film->def.ticks - 1, length = film->blend_out < last ? film->blend_out : last;
    return progress(time - (float)(last - length), length);
}

void rp_cinema_begin(rp_cinema *cinema, rp_camera *camera, const rp_run *run, float yaw,
                     float fraction, float seconds) {
    const rp_cutscene_view view = rp_world_cutscene(rp_run_world(run));
    cinema->number = view.playing ? view.index + 1 : 0;
    cinema->time = rp_max((float)view.time - 1 + fraction, 0);
    cinema->blackout = rp_max(cinema->blackout - seconds / blackout_seconds, 0);
    const rp_film *film = rp_cinema_film(cinema, run);
    camera->held = film != NULL;
    if (!film) {
        *cinema = (rp_cinema){.blackout = cinema->blackout};
        return;
    }
    const float left = (float)film->def.ticks - 1 - cinema->time;
    cinema->letterbox = rp_smoothstep(rp_min(cinema->time, left) / letterbox_ticks);
    if (film->shots.count == 0 || share_of(film, 0, cinema->time) < 1 ||
        share_of_play(film, cinema->time) > 0)
        return;
    camera->yaw = yaw;
    camera->pitch = camera->def.pitch * RP_DEGREES;
}

static rp_vec3 place_of(const rp_track_point *point, const rp_film *film, const rp_world *world,
                        float share, float fraction) {
    const rp_vec3 place = rp_add_scaled(point->at, point->drift, share);
    const int part = point->of ? rp_cutscene_part(&film->def, point->of, NULL) : RP_NO_NAME;
    rp_view view;
    if (part == RP_NO_NAME || !rp_actor_view(world, rp_world_cutscene(world).cast[part], &view))
        return place;
    return rp_add(place, rp_lerp(view.motion.position_before, view.position, fraction));
}

// It drifts on while the next shot blends in over it.
static orbit view_of(const rp_film *film, int shot, const rp_world *world, float time,
                     float fraction) {
    const rp_take_def *take = &film->shots.items[shot];
    const float share = (time - (float)take->at) / (float)(end_of(film, shot) - take->at);
    return orbit_of(place_of(&take->eye, film, world, share, fraction),
                    place_of(&take->aim, film, world, share, fraction), take->fov);
}

void rp_cinema_shoot(rp_cinema *cinema, rp_camera *camera, const rp_run *run, float fraction) {
    const rp_film *film = rp_cinema_film(cinema, run);
    const rp_world *world = rp_run_world(run);
    const float time = cinema->time;
    int shot = -1;
    while (film && shot + 1 < film->shots.count && (float)film->shots.items[shot + 1].at <= time)
        shot++;
    if (shot < 0) return;
    if (shot != cinema->shot) cinema->turns[0] = 0;
    cinema->shot = shot;
    const orbit play = orbit_of(
        camera->eye, rp_add_scaled(camera->eye, camera->forward, camera->focus), camera->fov);
    orbit now = blend(shot > 0 ? view_of(film, shot - 1, world, time, fraction) : play,
                      view_of(film, shot, world, time, fraction), share_of(film, shot, time),
                      &cinema->turns[0]);
    now = blend(now, play, share_of_play(film, time), &cinema->turns[1]);
    camera->forward = rp_heading(now.yaw, now.pitch);
    camera->focus = rp_distance(now.eye, now.aim);
    camera->fov = now.fov;
    const rp_vec3 ahead = rp_lerp(now.eye, now.aim, wall_reach / rp_max(camera->focus, wall_reach));
    // A point that is itself at a wall says nothing of which side the eye should be on.
    const float clear =
        rp_camera_clear_share(world, ahead, rp_sub(now.eye, ahead), RP_EYE_CLEARANCE);
    camera->eye = rp_lerp(ahead, now.eye, clear > 0 ? clear : 1);
}
