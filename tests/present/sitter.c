#include "sitter.h"

#include "sample_game.h"

sitter sitter_of(rp_run *run) {
    sitter s = {.run = run};
    for (int i = 0; i < 2; i++) s.poses[i] = rp_pose_create(RP_MAX_JOINTS, NULL, NULL, NULL);
    const rp_views views = rp_run_views(s.run);
    for (int i = 1; i < views.count; i++)
        rp_world_obey(rp_run_world(s.run),
                      &(rp_order){RP_ORDER_BRAIN, views.items[i].id, .index = RP_NO_NAME});
    return s;
}

void sitter_leave(sitter *s) {
    for (int i = 0; i < 2; i++) rp_free(s->poses[i]);
    rp_run_close(s->run, NULL);
}

void sitter_order(const sitter *s, rp_order given) {
    given.actor = rp_run_player(s->run);
    rp_world_obey(rp_run_world(s->run), &given);
}

void sitter_play(sitter *s, rp_command command, int ticks) {
    for (int i = 0; i < ticks; i++) {
        rp_run_tick(s->run, &command, (rp_orders){0});
        const uint64_t hash = rp_world_hash(rp_run_world(s->run));
        s->view = rp_run_views(s->run).items[0];
        rp_ik_tick(&s->ik, s->run, &s->view, s->poses[BENT]);
        s->matrices[BENT] = rp_ik_pose(&s->ik, s->run, &s->view, 1, s->poses[BENT]);
        s->matrices[PLAIN] = rp_view_matrix(&s->view, 1);
        rp_view_pose(rp_run_game(s->run)->rules, &s->view, 1, s->poses[PLAIN]);
        RP_EXPECT(rp_world_hash(rp_run_world(s->run)) == hash);
    }
}

static rp_matrix joint(const sitter *s, int which, const char *name) {
    const rp_rig *rig =
        rp_run_game(s->run)->data.characters.items[s->view.character].def.figure.rig;
    const rp_matrix local = rp_pose_joint(s->poses[which], rp_rig_find(rig, name));
    return rp_matrix_mul(&s->matrices[which], &local);
}

rp_vec3 sitter_column(const sitter *s, int which, const char *name, int index) {
    const rp_matrix matrix = joint(s, which, name);
    return rp_matrix_column(&matrix, index);
}

rp_vec3 sitter_place(const sitter *s, int which, const char *name) {
    return sitter_column(s, which, name, 3);
}
