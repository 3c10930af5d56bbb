// The search path, and the JSON that is read from it.
#include "sample_gltf.h"

#include "files.h"
#include "json_text.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void expect_text(const char *path, const char *expected) {
    size_t size;
    rp_error error;
    char *text = rp_file_read(path, &size, &error);
    RP_EXPECT(text, "%s", error.message);
    assert_string_equal(text, expected);
    RP_EXPECT_EQ(size, strlen(expected));
    rp_free(text);
}

static void expect_unreadable(const char *path, const char *message) {
    size_t size;
    rp_error error;
    RP_EXPECT(!rp_file_read(path, &size, &error), "for %s", path);
    RP_EXPECT(strstr(error.message, message), "in \"%s\"", error.message);
}

static void search_two_folders(void) {
    test_write("mod/Moves/b.json", "mod", 3);
    test_write("base/Moves/b.json", "base", 4);
    test_write("base/Moves/a.JSON", "a", 1);
    test_write("base/Moves/._a.json", "", 0);
    test_write("base/Moves/b.json~", "", 0);
    test_write("secret", "", 0);
    sample_search(test_scratch("mod"));
    RP_EXPECT(rp_files_add(test_scratch("base"), NULL));
}

RP_TEST(the_first_folder_wins_and_a_listing_merges_them_in_order) {
    search_two_folders();
    expect_text("Moves/b.json", "mod");
    expect_text("./x/../Moves//a.JSON", "a");
    rp_file_list *list = rp_files_list("Moves/", ".json", NULL);
    RP_EXPECT(list && list->count == 2);
    assert_string_equal(list->paths[0], "Moves/a.JSON");
    assert_string_equal(list->paths[1], "Moves/b.json");
    rp_free(list);
    list = rp_files_list("brains", "", NULL);
    RP_EXPECT(list && list->count == 0);
    rp_free(list);
    rp_files_clear();
    RP_EXPECT(!rp_file_exists("Moves/b.json"));
}

RP_TEST(a_path_that_fails_is_told_why) {
    search_two_folders();
    expect_unreadable("moves/B.json", "letter case is wrong; it is spelt \"Moves/b.json\"");
    expect_unreadable("Moves\\b.json", "not a backslash");
    expect_unreadable("Moves/c.json", "Moves/c.json: no such file");
    expect_unreadable("Moves", "not a file");
    expect_unreadable("Moves/../../secret", "leads outside the search path");
    expect_unreadable(test_scratch("secret"), "must be relative");
    char endless[2 * RP_PATH_SIZE] = {0};
    expect_unreadable(memset(endless, 'a', sizeof endless - 1), "a path may have at most");
    rp_error error;
    RP_EXPECT(!rp_files_list("moves", "", &error) && strstr(error.message, "letter case"));
    RP_EXPECT(!rp_files_add(test_scratch("nowhere"), &error) && error.code == RP_ERROR_NOT_FOUND);
}

RP_TEST(a_link_is_followed_and_a_change_changes_the_stamp) {
    sample_write("real.txt", "one");
    RP_EXPECT_EQ(symlink("real.txt", test_scratch("link.txt")), 0);
    expect_text("link.txt", "one");
    const uint64_t stamp = rp_file_stamp("link.txt");
    RP_EXPECT(stamp != 0 && stamp == rp_file_stamp("link.txt") && rp_file_stamp("none.txt") == 0);
    sample_write("real.txt", "two");
    RP_EXPECT(stamp != rp_file_stamp("link.txt"));
}

RP_TEST(a_folder_may_be_a_link_or_lie_under_one) {
    test_write("disk/game/moves/a.json", "a", 1);
    RP_EXPECT(!symlink("disk", test_scratch("home")) &&
              !symlink("home/game", test_scratch("mine")) &&
              !symlink("a.json", test_scratch("disk/game/moves/b.json")));
    for (int i = 0; i < 2; i++) {
        sample_search(test_scratch(i ? "mine" : "home/game"));
        expect_text("moves/b.json", "a");
        rp_file_list *list = rp_files_list("moves", "", NULL);
        RP_EXPECT(list && list->count == 2);
        rp_free(list);
    }
}

RP_TEST(a_link_to_a_folder_or_a_pipe_is_not_taken_for_a_file_or_an_empty_folder) {
    test_write("linked/real/a.json", "a", 1);
    RP_EXPECT(!symlink("real", test_scratch("linked/moves")) &&
              !mkfifo(test_scratch("linked/pipe"), 0600) &&
              !symlink("pipe", test_scratch("linked/b.json")));
    sample_search(test_scratch("linked"));
    expect_text("moves/a.json", "a");
    rp_error error;
    RP_EXPECT(rp_file_is_folder("moves") && !rp_files_list("moves", "", &error));
    RP_EXPECT(strstr(error.message, "moves: a link to a folder"), "%s", error.message);
    expect_unreadable("moves", "not a file");
    expect_unreadable("b.json", "not a file");
}

RP_TEST(a_new_folder_may_have_any_name_and_is_as_open_as_the_user_likes) {
    const mode_t mask = umask(022);
    rp_error error;
    RP_EXPECT(rp_folder_make(test_scratch("new/./12:30/"), &error), "%s", error.message);
    umask(mask);
    struct stat status;
    RP_EXPECT(stat(test_scratch("new/12:30"), &status) == 0);
    RP_EXPECT_EQ(status.st_mode & 0777, 0755);
}

RP_TEST(json_may_start_with_a_byte_order_mark) {
    sample_write("marked.json", "\xEF\xBB\xBF{\r\n'名': 12}\r\n");
    json_t *root = rp_json_load("marked.json", NULL);
    RP_EXPECT_EQ(json_integer_value(json_object_get(root, "名")), 12);
    json_decref(root);
}

static void expect_bad_json(const char *bytes, size_t size, const char *message) {
    rp_error error;
    RP_EXPECT(!rp_json_parse("f.json", bytes, size, &error) && error.code == RP_ERROR_SYNTAX);
    RP_EXPECT(strstr(error.message, message), "\"%s\" in \"%s\"", message, error.message);
}
#define EXPECT_BAD_JSON(literal, message) expect_bad_json(literal, sizeof(literal) - 1, message)

RP_TEST(a_slip_in_json_is_named_with_its_place) {
    EXPECT_BAD_JSON("{\"a\": 1,\r\n}", "f.json:2:1: a trailing comma");
    EXPECT_BAD_JSON("\xEF\xBB\xBF[1, 2, ]", "f.json:1:8: a trailing comma");
    EXPECT_BAD_JSON("{\n  // why\n  \"a\": 1}", "f.json:2:3: JSON has no comments");
    EXPECT_BAD_JSON("{\"a\": 1} /* end */", "JSON has no comments");
    EXPECT_BAD_JSON("{\"a\": 1, \"a\": 2}", "duplicate object key");
    EXPECT_BAD_JSON("{'a': 1}", "double quotes");
    EXPECT_BAD_JSON("{\u201ca\u201d: 1}", "double quotes");
    EXPECT_BAD_JSON("{\"a\": \"models\\knight\"}", "a backslash");
    EXPECT_BAD_JSON("{\"a\": \"\xE9p\xE9\"}", "another encoding");
    EXPECT_BAD_JSON("\xFF\xFE{\0}\0", "UTF-16");
    EXPECT_BAD_JSON("\0{\0}", "UTF-16");
    EXPECT_BAD_JSON("", "the file is empty");
}
