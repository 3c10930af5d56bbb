// What a game pays for in a tick or a frame, besides the fight.
#include "effects/particles.h"
#include "ik/ik.h"
#include "ragdolls/ragdolls.h"
#include "ui/toolkit.h"
#include "waits.h"

enum { PATHS = 200, MAX_CORNERS = 256, MAX_FIGHTERS = 4096 };

typedef struct paths {
    rp_nav_search *search;
    rp_nav_query queries[PATHS];
} paths;

static void find_paths(void *context) {
    const paths *p = context;
    rp_vec3 corners[MAX_CORNERS];
    for (int i = 0; i < PATHS; i++)
        rp_nav_find_path(p->search, &p->queries[i], corners, MAX_CORNERS);
}

// Between any two places in the town, with no limit on the search.
double wait_path(bench_site *site) {
    rp_run *run =
        rp_run_create(&(rp_run_def){.setup = {.game = site->game, .scene = "town"}}, site->error);
    paths p = {.search = run ? rp_nav_search_create(rp_run_stage(run)->navmesh, NULL, site->error)
                             : NULL};
    uint64_t stream = site->seed;
    const float half = 48 * rp_sqrt((float)site->scale);
    for (int i = 0; i < PATHS; i++) {
        p.queries[i].from = rp_flatten(bench_random_point(&stream, half));
        p.queries[i].to = rp_flatten(bench_random_point(&stream, half));
    }
    const double ms =
        p.search ? bench_least((bench_runner){find_paths, .context = &p, .items = PATHS}) : -1;
    rp_free(p.search);
    rp_run_close(run, NULL);
    return ms;
}

typedef struct bodies {
    rp_run *run;
    rp_pose *pose;
    rp_ik *iks;
    rp_ragdolls dolls;
} bodies;

static void tick(void *context) {
    rp_run_tick(((bodies *)context)->run, NULL, (rp_orders){0});
}

static void bend(void *context) {
    bodies *b = context;
    const rp_views views = rp_run_views(b->run);
    for (int i = 0; i < views.count && i < MAX_FIGHTERS; i++) {
        rp_ik_tick(&b->iks[i], b->run, &views.items[i], b->pose);
        rp_ik_pose(&b->iks[i], b->run, &views.items[i], 0.5f, b->pose);
    }
}

static void tumble(void *context) {
    bodies *b = context;
    rp_ragdolls_tick(&b->dolls, b->run, b->pose);
}

// The mean over a second, in which all may first be given an effect.
static double time_bodies(bench_site *site, int fighters, const char *effect,
                          void (*work)(void *)) {
    bodies b = {rp_run_create(&(rp_run_def){.setup = {.hero = "knight", .fighters = fighters}},
                              site->error),
                rp_pose_create(RP_MAX_JOINTS, NULL, NULL, site->error),
                .iks = bench_allocate(MAX_FIGHTERS, sizeof(rp_ik))};
    double ms = b.run && b.pose ? 0 : -1;
    for (int i = 0; ms == 0 && effect && i < fighters; i++)
        rp_world_obey(
            rp_run_world(b.run),
            &(rp_order){.kind = RP_ORDER_GIVE,
                        .actor = rp_run_views(b.run).items[i].id,
                        .index = rp_rules_find(rp_run_game(b.run)->rules, RP_NAME_EFFECT, effect)});
    for (int i = 0; ms >= 0 && i < RP_TICK_RATE; i++) {
        tick(&b);
        const double began = bench_now(false);
        work(&b);
        ms += (bench_now(false) - began) / 1e6 / RP_TICK_RATE;
    }
    rp_ragdolls_clear(&b.dolls);
    rp_free(b.iks);
    rp_free(b.pose);
    rp_run_close(b.run, NULL);
    return ms;
}

double wait_ik(bench_site *site) {
    return time_bodies(site, 10 * site->scale, NULL, bend);
}

double wait_ragdolls(bench_site *site) {
    return time_bodies(site, 3 * site->scale, "limp", tumble);
}

static void place_particles(void *pool) {
    rp_sprite sprite;
    for (int i = 0; i < RP_MAX_PARTICLES; i++)
        rp_particle_sprite(&((rp_particles *)pool)->items[i], 10.5, &sprite);
}

// Where a hundred are, in one frame.
double wait_particles(bench_site *site) {
    rp_particles *pool = bench_allocate(1, sizeof *pool);
    const rp_burst_def sparks = {.count = 20,
                                 .alpha = 1,
                                 .radius = 0.1f,
                                 .grow = 1,
                                 .ticks = 60,
                                 .scatter = 3,
                                 .gravity = 9,
                                 .drag = 1};
    for (int i = 0; i < 5 * site->scale; i++)
        rp_particles_throw(pool, &sparks, &(rp_impact){.point.y = 1});
    const double ms = bench_least((bench_runner){place_particles, .context = pool, .items = 1});
    rp_free(pool);
    return ms;
}

typedef struct screen {
    rp_canvas *canvas;
    rp_renderer *renderer;
    rp_ui *ui;
    int frame;
} screen;

static void clear(void *context) {
    const screen *s = context;
    rp_canvas_begin(s->canvas, 640, 360, (rp_color){0}, NULL);
}

static void draw_form(void *context) {
    screen *s = context;
    rp_ui_set_number(s->ui, "count", s->frame++ % 100);
    rp_ui_draw(s->ui, s->renderer, rp_canvas_rect(s->canvas));
}

// A form of a hundred widgets, as far as the driver.
double wait_ui(bench_site *site) {
    FILE *file = bench_site_file(site, "ui/panel.json");
    fputs("{\"version\": 1, \"forms\": {\"panel\": {\"children\": [", file);
    for (int i = 0; i < 100 * site->scale; i++)
        fprintf(file,
                "%s{\"name\": \"w%d\", \"kind\": \"%s\", \"text\": \"Item %d: {count}\", \"at\": "
                "[%d, %d]}",
                i ? ",\n" : "", i, i % 2 ? "label" : "button", i, i % 9 * 120, i / 9 * 20 % 700);
    fputs("]}}}", file);
    fclose(file);
    rp_run *run = rp_run_create(&(rp_run_def){.setup.game = site->game}, site->error);
    rp_window *window =
        run ? rp_window_open(&(rp_window_options){.width = 1, .height = 1, .headless = true},
                             site->error)
            : NULL;
    screen s = {.canvas = window ? rp_canvas_create(site->error) : NULL};
    s.renderer = s.canvas ? rp_renderer_create(RP_QUALITY_FAST, site->error) : NULL;
    s.ui = s.renderer ? rp_ui_create(s.canvas, window, site->error) : NULL;
    if (s.ui) rp_ui_use(s.ui, &rp_run_game(run)->data);
    const double ms = s.ui && rp_ui_open(s.ui, "panel", site->error)
                          ? bench_least((bench_runner){draw_form, clear, &s, .items = 1})
                          : -1;
    rp_ui_free(s.ui);
    rp_renderer_free(s.renderer);
    rp_canvas_free(s.canvas);
    rp_window_close(window);
    rp_run_close(run, NULL);
    return ms;
}

// A tick whose handler reads a stat, reads a place and sets a stat a hundred times.
double wait_lua(bench_site *site) {
    FILE *file = bench_site_file(site, "scripts/busy.lua");
    fprintf(file,
            "on('tick', function()\n"
            "  for i = 1, %d do player:set('stamina', player:stat('health') / 2 + "
            "player.position.x) end\n"
            "end)\n",
            100 * site->scale);
    fclose(file);
    file = bench_site_file(site, "scenes/busy.json");
    fputs("{\"version\": 1, \"scripts\": [\"busy\"], \"spawns\": [{\"character\": "
          "\"starter_hero\"}]}",
          file);
    fclose(file);
    bodies b = {.run = rp_run_create(&(rp_run_def){.setup = {.game = site->game, .scene = "busy"}},
                                     site->error)};
    for (int i = 0; b.run && i < 3; i++) tick(&b);
    double ms = b.run ? bench_least((bench_runner){tick, .context = &b, .items = 1}) : -1;
    const char *fault = b.run ? rp_run_notice(b.run) : NULL;
    if (fault) ms = rp_fail(site->error, RP_ERROR_INVALID, "%s", fault) - 1;
    rp_run_close(b.run, NULL);
    return ms;
}
