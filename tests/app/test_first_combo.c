// Follows docs/first-combo.md: writes its files, runs its commands, and expects what it shows.
#include "program.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static char page[1 << 15];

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
        RP_EXPECT(!strcmp(result.out, shown), "as the page shows, but %s printed:\n%s%s",
                  arguments[1], result.out, result.err);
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

RP_TEST(the_page_is_true) {
    FILE *file = fopen(RP_SOURCE_DIR "/docs/first-combo.md", "rb");
    RP_EXPECT(file && fread(page, 1, sizeof page - 1, file) > 0 && feof(file));
    fclose(file);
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
    RP_EXPECT(files == 6 && commands == 5, "not %d and %d", files, commands);
}
