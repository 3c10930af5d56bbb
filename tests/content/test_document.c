// Editing JSON in place, and undoing it.
#include "document.h"
#include "json_text.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

static rp_project *project;

static rp_document *open_text(const char *path, const char *text) {
    if (!project) project = rp_project_create(NULL);
    return rp_project_add(project, path, text, strlen(text), NULL);
}

static void close_all(void) {
    rp_project_free(project);
    project = NULL;
}

static void expect_source(const rp_document *document, const char *expected) {
    size_t size;
    char *bytes = rp_document_print(document, &size, NULL);
    assert_string_equal(bytes, expected);
    rp_free(bytes);
}

static const char awkward[] =
    "\xEF\xBB\xBF{\r\n\t\"z\" : 1.50 ,\r\n\t\"note\": \"\\u00e9 \\\"}\",\r\n"
    "\t\"at\": [1e0,2,  3],\r\n\t\"rows\": [ ]\r\n}\r\n\r\n";

RP_TEST(one_value_changes_and_every_other_byte_stays) {
    rp_document *document = open_text("a.json", awkward);
    rp_entry *root = rp_document_root(document);
    assert_string_equal(rp_entry_text(root, "note"), "\xC3\xA9 \"}");
    rp_entry_put(root, "z", json_real(1.5));
    RP_EXPECT(!rp_project_step_name(project, false), "the same value to be no edit");
    rp_entry_put(root, "at", json_pack("[iff]", 1, (double)0.1f, 3.0));
    expect_source(document,
                  "\xEF\xBB\xBF{\r\n\t\"z\" : 1.50 ,\r\n\t\"note\": \"\\u00e9 \\\"}\",\r\n"
                  "\t\"at\": [1e0,0.1,  3],\r\n\t\"rows\": [ ]\r\n}\r\n\r\n");
    close_all();
}

RP_TEST(new_keys_and_rows_follow_the_layout_round_them) {
    rp_document *document = open_text("a.json", "{\r\n\t\"version\": 1,\r\n\t\"nodes\": []\r\n}");
    rp_entry *root = rp_document_root(document), *nodes = rp_entry_get(root, "nodes");
    rp_entry *first = rp_entry_insert(nodes, NULL, json_pack("{s:s}", "id", "a"));
    rp_entry *copy = rp_entry_copy(nodes, NULL, NULL, first);
    rp_entry_put(copy, "position", json_pack("[fff]", 0.0, -0.25, 2.0));
    rp_entry_remove(rp_entry_get(copy, "id"));
    rp_entry_put(root, "music", json_string("a.ogg"));
    expect_source(document,
                  "{\r\n\t\"version\": 1,\r\n\t\"music\": \"a.ogg\",\r\n\t\"nodes\": [\r\n"
                  "\t\t{\"id\": \"a\"},\r\n\t\t{\"position\": [0, -0.25, 2]}\r\n\t]\r\n}");
    RP_EXPECT(rp_entry_reach(root, "nodes[1].position.x") == rp_entry_get(copy, "position"));
    close_all();
}

RP_TEST(a_drag_across_two_files_is_one_step) {
    rp_document *a = open_text("a.json", "{\"x\": 1}"), *b = open_text("b.json", "[2]");
    for (int i = 0; i < 50; i++) {
        rp_project_step(project, "Drag", 7);
        rp_entry_set_number(rp_document_root(a)->first, i);
        rp_entry_set_number(rp_document_root(b)->first, -i / 4.0);
    }
    RP_EXPECT(rp_project_undo(project) && !rp_project_undo(project));
    expect_source(a, "{\"x\": 1}");
    expect_source(b, "[2]");
    assert_string_equal(rp_project_step_name(project, true), "Drag");
    RP_EXPECT(rp_project_redo(project) && !rp_project_redo(project));
    expect_source(a, "{\"x\": 49}");
    expect_source(b, "[-12.25]");
    close_all();
}

RP_TEST(a_file_that_does_not_parse_keeps_its_bytes_and_says_why) {
    rp_document *document = open_text("a.json", "{\"x\": 1,}");
    RP_EXPECT(!rp_document_root(document));
    RP_EXPECT(strstr(rp_document_fault(document), "a.json:1:9: a trailing comma"));
    RP_EXPECT(!rp_entry_put(rp_document_root(document), "y", json_true()));
    RP_EXPECT(rp_document_replace(document, "{}", 2, NULL) && !rp_document_fault(document));
    rp_project_undo(project);
    expect_source(document, "{\"x\": 1,}");
    close_all();
}

static int roll(uint64_t *luck, int count) {
    return rp_floor(rp_random(luck) * (float)count);
}

static json_t *random_value(uint64_t *luck, int depth) {
    switch (roll(luck, depth < 3 ? 6 : 4)) {
    case 0: return json_integer(roll(luck, 200) - 100);
    case 1: return json_real(roll(luck, 64) + 0.125);
    case 2: return json_string(roll(luck, 2) ? "a \"long\" line\n\\ of text, with {brackets}" : "");
    case 3: return json_boolean(roll(luck, 2));
    case 4: return json_pack("[oo]", random_value(luck, depth + 1), random_value(luck, depth + 1));
    default: return json_pack("{s:o, s:[]}", "k1", random_value(luck, depth + 1), "\xE5\x88\x80");
    }
}

// Makes one edit to a list, and the same to Jansson's copy of it.
static void edit_both(uint64_t *luck, rp_entry *list, json_t *twin) {
    const size_t index = (size_t)roll(luck, list->count);
    rp_entry *item = rp_entry_at(list, (int)index);
    json_t *inner =
        item && item->key ? json_object_get(twin, item->key) : json_array_get(twin, index);
    if (item && (json_is_object(inner) || json_is_array(inner)) && roll(luck, 4)) {
        edit_both(luck, item, inner);
        return;
    }
    char key[16];
    snprintf(key, sizeof key, "k%d", roll(luck, 8));
    json_t *value = random_value(luck, 0);
    if (item && roll(luck, 3) == 0) {
        item->key ? json_object_del(twin, item->key) : json_array_remove(twin, index);
        rp_entry_remove(item);
        RP_EXPECT(!rp_entry_is_present(item));
    } else if (json_is_object(twin)) {
        json_object_set(twin, key, value);
        RP_EXPECT(rp_entry_put(list, key, json_deep_copy(value)));
    } else {
        json_array_insert(twin, index, value);
        RP_EXPECT(rp_entry_insert(list, item, json_deep_copy(value)));
    }
    json_decref(value);
}

static void expect_meaning(const rp_document *document, const json_t *twin) {
    size_t size;
    char *bytes = rp_document_print(document, &size, NULL);
    json_t *read = rp_json_parse("a.json", bytes, size, NULL);
    RP_EXPECT(json_equal(read, twin), "%s", bytes);
    json_decref(read);
    rp_free(bytes);
}

RP_TEST(random_edits_mean_what_they_do_to_jansson_and_undo_to_the_same_bytes) {
    rp_document *document = open_text("a.json", awkward);
    rp_entry_put(rp_document_root(document), "at", json_array());
    json_t *twin = rp_entry_json(rp_document_root(document));
    uint64_t luck = 5;
    for (int i = 0; i < 1000; i++) {
        rp_project_step(project, "Edit", 0);
        edit_both(&luck, rp_document_root(document), twin);
        expect_meaning(document, twin);
    }
    while (rp_project_undo(project)) continue;
    expect_source(document, awkward);
    while (rp_project_redo(project)) continue;
    expect_meaning(document, twin);
    json_decref(twin);
    close_all();
}
