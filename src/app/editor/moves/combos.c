// The combo graph: from rest, which signal leads to which move, and from which of its ticks.
#include "moves_view.h"

#include <stdio.h>

enum { MAX_NODES = 96, MAX_EDGES = 256, WIDTH = 118, HEIGHT = 22, COLUMN = 196, ROW = 30 };

typedef struct graph {
    const rp_game *game;
    const rp_view *fighter;
    struct node {
        int move; // the first is RP_NO_NAME: at rest
        int parent, column;
        float row;
        rp_rect rect;
    } nodes[MAX_NODES];
    struct edge {
        int from, to;
        int window; // or -1
        const char *on;
        float tick;
    } edges[MAX_EDGES];
    int node_count, edge_count, rows;
} graph;

static int find_node(graph *g, int move, int parent) {
    for (int i = 0; i < g->node_count; i++)
        if (g->nodes[i].move == move) return i;
    if (g->node_count == MAX_NODES) return -1;
    g->nodes[g->node_count] = (struct node){move, parent, .column = g->nodes[parent].column + 1};
    return g->node_count++;
}

// From rest it shows only attacks, and after that whatever a press or an attack follows.
static void add_links(graph *g, int from, rp_links links, int window, float tick) {
    const rp_rules *rules = g->game->rules;
    for (const rp_link_def *link = links.items; link && link < links.items + links.count; link++) {
        const int slot = link->action.go ? rp_rules_find(rules, RP_NAME_SLOT, link->action.go) : -1;
        const int move = rp_view_slot(rules, g->fighter, slot);
        if (!rp_rules_can_reach(rules, g->fighter->character, move) ||
            (!rp_rules_is_attack(rules, move) && (from == 0 || !link->on)))
            continue;
        const int to = find_node(g, move, from);
        bool is_known = to < 0 || g->edge_count == MAX_EDGES;
        for (int i = 0; i < g->edge_count; i++)
            is_known |= g->edges[i].from == from && g->edges[i].to == to;
        if (!is_known)
            g->edges[g->edge_count++] =
                (struct edge){from, to, window, link->on ? link->on : "if", tick};
    }
}

static void follow_from(graph *g, int first) {
    for (int n = first; n < g->node_count; n++) {
        const rp_move_def *def = &g->game->data.moves.items[g->nodes[n].move];
        rp_timing timing;
        rp_view_timing(g->game->rules, g->fighter, g->nodes[n].move, &timing);
        for (int i = 0; i < timing.window_count; i++)
            add_links(g, n, def->windows.items[i].links, i, timing.windows[i].from);
    }
}

// Each is level with the first that it leads to.
static void arrange(graph *g, int node) {
    g->nodes[node].row = (float)g->rows;
    bool is_leaf = true;
    for (int i = node + 1; i < g->node_count; i++) {
        if (g->nodes[i].parent != node) continue;
        arrange(g, i);
        is_leaf = false;
    }
    g->rows += is_leaf;
}

static void build(graph *g, int move) {
    const rp_game_data *data = &g->game->data;
    g->nodes[g->node_count++] = (struct node){.move = RP_NO_NAME};
    for (int i = g->fighter->effect_count; i-- > 0;)
        add_links(g, 0, data->effects.items[g->fighter->effects[i]].links, -1, 0);
    add_links(g, 0, data->characters.items[g->fighter->character].def.links, -1, 0);
    follow_from(g, 1);
    const int known = g->node_count;
    find_node(g, move, 0); // so that one which nothing leads to yet can be linked to
    follow_from(g, known);
    arrange(g, 0);
}

static void curve(rp_gui *gui, rp_vec3 from, rp_vec3 to, rp_color color) {
    enum { STEPS = 14 };
    const float bend = to.x > from.x ? 0.6f * (to.x - from.x) : 60;
    const rp_vec3 first = {from.x + bend, from.y, 0}, second = {to.x - bend, to.y, 0};
    rp_vec3 last = from;
    for (int i = 1; gui->drawing && i <= STEPS; i++) {
        const float t = (float)i / STEPS;
        const rp_vec3 middle = rp_lerp(first, second, t);
        const rp_vec3 next = rp_lerp(rp_lerp(rp_lerp(from, first, t), middle, t),
                                     rp_lerp(middle, rp_lerp(second, to, t), t), t);
        rp_gui_line(gui, last.x, last.y, next.x, next.y, 1.5f, color);
        last = next;
    }
}

static rp_vec3 outlet(rp_rect rect) {
    return rp_vec(rect.x + rect.width, rect.y + rect.height / 2, 0);
}

static void run_edge(rp_editor *editor, rp_moves_view *view, const graph *g, int index) {
    rp_gui *gui = &editor->gui;
    const struct edge *edge = &g->edges[index];
    const struct node *from = &g->nodes[edge->from], *to = &g->nodes[edge->to];
    const bool is_lit = from->move == view->def.move || to->move == view->def.move;
    const bool is_trunk = to->parent == edge->from && edge->to > edge->from;
    if (!is_trunk && !is_lit) return; // the rest would make a tangle
    const rp_color color = is_lit ? rp_ui_gold : (rp_color){0.36f, 0.39f, 0.45f, 1};
    const rp_vec3 end = {to->rect.x, to->rect.y + HEIGHT / 2.0f, 0};
    const rp_vec3 elbow = {end.x - (is_trunk ? 56.0f : 0), end.y, 0};
    curve(gui, outlet(from->rect), elbow, color);
    rp_gui_line(gui, elbow.x, elbow.y, end.x, end.y, 1.5f, color);
    for (int side = -1; side <= 1; side += 2)
        rp_gui_line(gui, end.x - 6, end.y + 3.5f * (float)side, end.x - 1, end.y, 1.5f, color);
    char text[128];
    snprintf(text, sizeof text, edge->window < 0 ? "%.90s" : "%.90s %.0f", edge->on, edge->tick);
    const rp_rect label = {end.x - 74, end.y - (is_trunk ? 15.0f : -1.0f), 68, 15};
    rp_gui_text(gui, label, text, is_lit ? rp_ui_gold : rp_gui_faint, RP_SMALL | RP_RIGHT);
    rp_gui_help(gui, label, "The signal, and the tick from which it is heard. Click to edit it.");
    if (!rp_gui_row(gui, rp_gui_nth(rp_gui_of(view->link_to), index), label, false).pressed ||
        edge->window < 0)
        return;
    rp_moves_pick(view, g->game->data.moves.items[from->move].name);
    memcpy(view->move_name, view->list.name, sizeof view->move_name);
    view->loads = 0;
    rp_moves_select(view, RP_PART_WINDOW, edge->window);
}

// Into the last window that has links, or else a new one late in the move.
static void add_link(rp_editor *editor, const rp_moves_view *view, const char *signal) {
    const rp_topic topic = rp_editor_definition(editor, "moves", view->link_from);
    const json_t *windows = json_object_get(rp_topic_merged(editor, &topic), "windows");
    char pointer[48] = "";
    for (size_t i = 0; i < json_array_size(windows); i++)
        if (json_object_get(json_array_get(windows, i), "links"))
            snprintf(pointer, sizeof pointer, "/windows/%zu/links", i);
    json_t *link = json_pack("{s:s, s:s}", "on", signal, "go", view->link_to);
    rp_editor_step(editor, "Link two moves");
    rp_topic_append(editor, &topic, *pointer ? pointer : "/windows",
                    *pointer ? link : json_pack("{s:s, s:[o]}", "from", "60%", "links", link));
}

static void draw_link(rp_editor *editor, rp_moves_view *view, const graph *g, int index) {
    rp_gui *gui = &editor->gui;
    const rp_vec3 from = outlet(g->nodes[index].rect);
    const rp_rect knob = {from.x - 7, from.y - 7, 14, 14};
    const rp_grab grab =
        rp_gui_grab(gui, rp_gui_nth(rp_gui_of(view->link_from), index), knob, SDL_BUTTON_LEFT);
    rp_gui_fill(gui, rp_grown(knob, -3, -3), grab.hovered ? rp_ui_gold : rp_gui_faint, 4);
    rp_gui_help(gui, knob, "Drag onto another move, to lead there by a press.");
    if (grab.dragging) curve(gui, from, rp_vec(gui->x, gui->y, 0), rp_gui_ink);
    for (int i = 1; grab.released && grab.dragging && i < g->node_count; i++) {
        if (!rp_rect_holds(g->nodes[i].rect, gui->x, gui->y)) continue;
        const rp_move_def *moves = g->game->data.moves.items;
        SDL_utf8strlcpy(view->link_from, moves[g->nodes[index].move].name, sizeof view->link_from);
        SDL_utf8strlcpy(view->link_to, moves[g->nodes[i].move].name, sizeof view->link_to);
        json_t *buttons = rp_editor_names(editor, RP_NAME_BUTTON);
        rp_pop_names(gui, rp_gui_of(view->link_from), g->nodes[i].rect, buttons);
        json_decref(buttons);
    }
}

static void run_node(rp_editor *editor, rp_moves_view *view, const graph *g, int index) {
    rp_gui *gui = &editor->gui;
    const struct node *node = &g->nodes[index];
    const char *name = index ? g->game->data.moves.items[node->move].name : "at rest";
    const bool is_attack = rp_rules_is_attack(g->game->rules, node->move);
    rp_gui_fill(gui, node->rect, rp_gui_raised, 3);
    const rp_rect face = {node->rect.x, node->rect.y, node->rect.width - 7, HEIGHT};
    if (node->move == view->def.move) rp_gui_fill(gui, node->rect, rp_gui_chosen, 3);
    if (index && rp_gui_row(gui, rp_gui_nth(rp_gui_of(&view->page), index), face, false).pressed)
        rp_moves_pick(view, name);
    if (is_attack)
        rp_gui_fill(gui, (rp_rect){face.x, face.y, 3, HEIGHT}, rp_beat_colors[RP_BEAT_ACTIVE], 1);
    rp_gui_text(gui, rp_grown(node->rect, -6, 0), name, rp_gui_ink, RP_SMALL | RP_CENTERED);
    if (index) draw_link(editor, view, g, index);
}

void rp_moves_combos(rp_editor *editor, rp_moves_view *view, rp_rect area) {
    rp_gui *gui = &editor->gui;
    graph g = {.game = editor->sound, .fighter = &view->take.rest};
    build(&g, view->def.move);
    view->page_scroll.content = (float)g.rows * ROW + 24;
    rp_gui_scroller(gui, &view->page_scroll, &area);
    const rp_rect before = rp_gui_clip(gui, area);
    float widest = 0;
    for (int i = 0; i < g.node_count; i++) {
        struct node *node = &g.nodes[i];
        const float x = i ? (float)node->column * COLUMN - 48 : 10;
        node->rect = (rp_rect){area.x + x - view->graph_left,
                               area.y + 16 + node->row * ROW - view->page_scroll.offset,
                               i ? WIDTH : 52, HEIGHT};
        widest = rp_max(widest, x + WIDTH + 16);
    }
    for (int i = 0; i < g.edge_count; i++) run_edge(editor, view, &g, i);
    for (int i = 0; i < g.node_count; i++) run_node(editor, view, &g, i);
    const char *signal = rp_gui_picked_label(gui, rp_gui_of(view->link_from));
    if (signal) add_link(editor, view, signal);

    const rp_grab pan = rp_gui_grab(gui, rp_gui_of(&view->graph_left), area, SDL_BUTTON_LEFT);
    if (pan.pressed) view->panned_from[0] = view->graph_left;
    if (pan.pressed) view->panned_from[1] = view->page_scroll.offset;
    if (pan.moved) view->graph_left = view->panned_from[0] - pan.dx;
    if (pan.moved) view->page_scroll.offset = view->panned_from[1] - pan.dy;
    view->graph_left = rp_clamp(view->graph_left, 0, rp_max(widest - area.width, 0));
    rp_gui_unclip(gui, before);
    rp_studio_fault(editor, area);
}
