// Follows the tutorials: writes their files, runs their commands, and expects what they show.
#include "program.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static char page[1 << 18];

// Ends the text at the first `stop`, and returns what follows that.
static char *cut_at(char *text, const char *stop) {
    char *end = strstr(text, stop);
    RP_EXPECT(end, "\"%s\" after: %.60s", stop, text);
    *end = '\0';
    return end + strlen(stop);
}

static void run(char *command, const char *shown) {
    const char *arguments[16] = {test_riposte};
    int count = 1;
    for (char *word = strtok(command, " "); word && count < 6; word = strtok(NULL, " "))
        arguments[count++] = word;
    RP_EXPECT(count > 1);
    static const char *const unattended[] = {"--bot",        "--headless", "--ticks", "200",
                                             "--screenshot", "shot.png",   "--size",  "160x90"};
    const bool plays = !strcmp(arguments[1], "play");
    if (plays) memcpy(arguments + count, unattended, sizeof unattended);
    const test_result result = test_run(arguments);
    if (plays)
        RP_EXPECT(result.status == 0 && access("shot.png", R_OK) == 0, "%s", result.err);
    else
        RP_EXPECT(*shown ? !strcmp(result.out, shown) : result.status == 0,
                  "as the page shows, but %s printed:\n%s%s", arguments[1], result.out, result.err);
}

static int run_all(char *session) {
    static const char prompt[] = "$ riposte ";
    int commands = 0;
    for (char *command = session + strlen(prompt); command; commands++) {
        char *shown = cut_at(command, "\n");
        char *next = strstr(shown, prompt) ? cut_at(shown, prompt) : NULL;
        run(command, shown);
        command = next;
    }
    return commands;
}

static void read_page(const char *path) {
    memset(page, 0, sizeof page);
    FILE *file = fopen(path, "rb");
    RP_EXPECT(file && fread(page, 1, sizeof page - 1, file) > 0 && feof(file), "%s", path);
    fclose(file);
}

static void follow(const char *path, int file_count, int command_count) {
    read_page(path);
    RP_EXPECT_EQ(chdir(test_scratch("")), 0);
    int files = 0, commands = 0;
    for (char *prose = page; strstr(prose, "\n\n```");) {
        char *language = cut_at(prose, "\n\n```"), *block = cut_at(language, "\n");
        char *after = cut_at(block, "```");
        if (!strcmp(language, "console")) {
            commands += run_all(block);
        } else {
            char *path = strrchr(prose, '\n') + strlen("\n`");
            cut_at(path, "`:");
            test_write(path, block, strlen(block));
            files++;
        }
        prose = after;
    }
    RP_EXPECT(files == file_count && commands == command_count, "not %d and %d", files, commands);
}

RP_TEST(the_first_combo_is_true) {
    follow(RP_SOURCE_DIR "/docs/first-combo.md", 6, 5);
}

RP_TEST(the_first_game_is_true) {
    follow(RP_SOURCE_DIR "/docs/first-game.md", 3, 6);
}

RP_TEST(every_link_leads_to_a_file) {
    glob_t pages;
    RP_EXPECT_EQ(glob(RP_SOURCE_DIR "/*.md", 0, NULL, &pages), 0);
    RP_EXPECT_EQ(glob(RP_SOURCE_DIR "/docs/*.md", GLOB_APPEND, NULL, &pages), 0);
    RP_EXPECT_EQ(glob(RP_SOURCE_DIR "/examples/*/*.md", GLOB_APPEND, NULL, &pages), 0);
    for (char **path = pages.gl_pathv; *path; path++) {
        read_page(*path);
        for (const char *link = page; (link = strstr(link, "]("));) {
            link += strlen("](");
            char target[1024];
            snprintf(target, sizeof target, "%.*s/%.*s", (int)(strrchr(*path, '/') - *path), *path,
                     (int)strcspn(link, "#)"), link);
            RP_EXPECT(!strncmp(link, "http", 4) || access(target, R_OK) == 0, "%s links to %s",
                      *path, target);
        }
    }
    globfree(&pages);
}
