// A character, a page for each side of it.
#include "characters_view.h"

static const char *const sections[] = {"characters", "templates", NULL};

static const rp_gui_item titles[] = {
    {"Body", SDLK_1, .help = "Its capsule, and all its properties."},
    {"Bones", SDLK_2, .help = "Which of its model's joints is each bone of the stock skeleton."},
    {"Hurtboxes", SDLK_3, .help = "Where it can be hit."},
    {"Hitboxes", SDLK_4, .help = "What it strikes with."},
    {"Sockets", SDLK_5, .help = "Where things hang, and what hangs there."},
    {"Animations", SDLK_6, .help = "Which clip it plays for each that its moves name."},
    {"Locomotion", SDLK_7, .help = "How it walks and runs."},
    {"Bindings", SDLK_8, .help = "In which state each action leads to which move."},
};

static void body(rp_editor *editor, rp_characters_view *view, rp_rect area) {
    const rp_view *actor = view->puppet.view;
    for (int i = 0; i <= 4 && actor->radius > 0; i++)
        rp_studio_ring(editor, rp_add(actor->position, rp_vec(0, actor->height * (float)i / 4, 0)),
                       actor->radius, rp_vec(0.1f, 0.45f, 1));
    rp_characters_picture(editor, view, area);
}

static const struct {
    void (*run)(rp_editor *editor, rp_characters_view *view, rp_rect area);
    const char *keys; // that its properties show
} pages[] = {
    {body, NULL},
    {rp_characters_bones, "model skeleton scale regions"},
    {rp_characters_fittings, "hurtboxes regions when_hit"},
    {rp_characters_fittings, "shapes"},
    {rp_characters_fittings, "skeleton look"},
    {rp_characters_animations, "clips animations"},
    {rp_characters_locomotion, "start body scale clips set"},
    {rp_characters_bindings, "links set effects when_hit start mentions"},
};

rp_rect rp_characters_side(rp_editor *editor, rp_characters_view *view, rp_rect *area) {
    return rp_gui_dock(&editor->gui, area, RP_SIDE_LEFT, &view->side_width);
}

void rp_characters_picture(rp_editor *editor, rp_characters_view *view, rp_rect area) {
    rp_viewport_steer(editor, &view->viewport, area);
    view->puppet.is_dimmed = view->page >= RP_PAGE_BONES && view->page <= RP_PAGE_HITBOXES;
    rp_puppet_list(editor, &view->puppet, rp_vec(0, 0, 0));
    rp_studio_render(editor, &view->viewport);
}

rp_color rp_characters_color(rp_editor *editor, const rp_characters_view *view,
                             const char *pointer) {
    const rp_entry *own = rp_topic_own(editor, &view->topic, pointer);
    if (own) return rp_editor_fault(editor, own, true) ? rp_gui_red : rp_gui_ink;
    return rp_pointer_get(rp_topic_merged(editor, &view->topic), pointer)
               ? rp_gui_blue
               : (rp_color){0.7f, 0.72f, 0.76f, 1};
}

static json_t *stances(rp_editor *editor, const void *context) {
    (void)context;
    json_t *names = json_pack("[s]", "(as it starts)");
    for (int i = 0; editor->sound && i < editor->sound->data.effects.count; i++) {
        const rp_effect_def *effect = &editor->sound->data.effects.items[i];
        if (effect->set.count || effect->clips.count)
            json_array_append_new(names, json_string(effect->name));
    }
    return names;
}

static void turn_to(rp_characters_view *view, rp_character_page page) {
    if (page == view->page) return;
    view->page = page;
    view->scroll.offset = view->panel.scroll.offset = 0;
    *view->filter = *view->fitting.name = 0;
    view->stamp = 0;
}

static void page_bar(rp_editor *editor, rp_characters_view *view, rp_rect bar) {
    rp_gui *gui = &editor->gui;
    rp_gui_fill(gui, bar, rp_gui_panel, 0);
    turn_to(view,
            (rp_character_page)rp_gui_pages(gui, &bar, titles, RP_COUNT(titles), (int)view->page));
    const rp_rect box = rp_grown(rp_cut_right(&bar, rp_clamp(bar.width, 0, 130)), -3, -3);
    if (box.width < 40) return;
    const char *name = rp_name_choice(editor, rp_gui_of(view->stance), box,
                                      *view->stance ? view->stance : "Stance",
                                      *view->stance ? rp_gui_ink : rp_gui_faint, stances, NULL);
    rp_gui_help(gui, box, "Shows it with another weapon or stance.");
    if (name) SDL_utf8strlcpy(view->stance, *name == '(' ? "" : name, sizeof view->stance);
}

static void refresh(rp_editor *editor, rp_characters_view *view) {
    const int character = strcmp(view->list.section, *sections)
                              ? RP_NO_NAME
                              : rp_editor_find(editor, RP_NAME_CHARACTER, view->list.name);
    const int stance = rp_editor_find(editor, RP_NAME_EFFECT, view->stance);
    const rp_gui_id stamp = rp_gui_nth(rp_gui_nth(rp_gui_nth(0, editor->loads), character), stance);
    if (stamp == view->stamp) return;
    view->stamp = stamp;
    json_decref(view->set);
    view->set = NULL;
    if (!rp_sparring_begin(&view->sparring, editor->sound,
                           (rp_sparring_def){character, stance, .opponent = RP_NO_NAME}))
        return;
    view->viewport.pivot.x = view->viewport.pivot.z = 0;
    if (!strcmp(view->framed, view->list.name)) return;
    const rp_view *actor = view->sparring.views.items;
    const float height = actor->radius > 0 ? actor->height : 0.6f;
    view->viewport = (rp_viewport){.pivot = {0, 0.52f * height, 0},
                                   .yaw = -0.5f,
                                   .pitch = 0.15f,
                                   .distance = 1.5f * rp_max(height, 1.6f)};
    memcpy(view->framed, view->list.name, sizeof view->framed);
    *view->fitting.name = *view->row_name = *view->clip = 0;
}

static void begin(rp_editor *editor, rp_characters_view *view) {
    view->list_width = 150;
    view->side_width = 270;
    view->panel_width = rp_inspector_width(editor);
    view->fitting.handles = (rp_handles){.is_local = true, .metres = 0.05};
    view->stick[1] = 0.6f;
    const int hero = rp_editor_hero(editor);
    if (hero == RP_NO_NAME || *view->list.name) return;
    SDL_strlcpy(view->list.section, *sections, sizeof view->list.section);
    SDL_utf8strlcpy(view->list.name, editor->sound->data.characters.items[hero].def.name,
                    sizeof view->list.name);
}

static void run(rp_editor *editor, void *state, rp_rect area) {
    rp_characters_view *view = state;
    rp_gui *gui = &editor->gui;
    if (view->list_width == 0) begin(editor, view);
    const rp_rect panel = rp_gui_dock(gui, &area, RP_SIDE_RIGHT, &view->panel_width);
    view->topic = rp_definition_list_run(editor, &view->list, sections,
                                         rp_gui_dock(gui, &area, RP_SIDE_LEFT, &view->list_width));
    page_bar(editor, view, rp_cut_top(&area, 28));
    rp_cut_top(&area, 2);
    refresh(editor, view);
    const bool is_posed =
        rp_puppet_pose(&view->puppet, editor->sound, view->sparring.views.items, 1);
    *view->pointer = 0;
    view->inspection =
        (rp_inspection){view->topic, view->list.name, view->pointer, .only = pages[view->page].keys,
                        .words.character = is_posed ? view->puppet.character : NULL};
    if (is_posed || (view->page == RP_PAGE_BINDINGS && view->topic.table))
        pages[view->page].run(editor, view, area);
    else
        rp_studio_excuse(editor, area,
                         "Pick a character. A template is seen in those that extend it.");
    if (rp_inspect(editor, &view->panel, view->inspection, panel))
        *view->fitting.name = *view->row_name = *view->clip = 0;
}

static bool reveal(void *state, rp_entry *entry) {
    rp_characters_view *view = state;
    if (!rp_definition_list_reveal(&view->list, sections, entry)) return false;
    char pointer[RP_POINTER_SIZE];
    rp_pointer_to(pointer, rp_entry_definition(entry, view->list.section), entry);
    const bool is_binding = !strncmp(pointer, "/links/", 7) || !strncmp(pointer, "/set/", 5);
    turn_to(view, is_binding ? RP_PAGE_BINDINGS : RP_PAGE_BODY);
    *view->row_name = 0;
    view->panel.wanted = entry;
    return true;
}

static void set_up_play(rp_editor *editor, void *state, rp_setup *setup) {
    rp_characters_view *view = state;
    if (rp_editor_definition(editor, *sections, view->list.name).table)
        setup->hero = view->list.name;
}

static void close_view(void *state) {
    rp_characters_view *view = state;
    json_decref(view->set);
    rp_free(view->sparring.world);
    rp_free(view->puppet.pose);
}

const rp_workspace rp_characters_workspace = {
    .name = "Characters",
    .size = sizeof(rp_characters_view),
    .run = run,
    .close = close_view,
    .reveal = reveal,
    .set_up_play = set_up_play,
};
