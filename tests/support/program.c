#include "program.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

const char test_riposte[] = RP_BUILD_DIR "/riposte";

// Replaces `text` with all that was written to the file, and closes it.
static const char *drain(FILE *file, char **text) {
    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file);
    rewind(file);
    free(*text);
    *text = calloc(size + 1, 1);
    RP_EXPECT(*text);
    RP_EXPECT_EQ(fread(*text, 1, size, file), size);
    fclose(file);
    return *text;
}

test_result test_run(const char *const *arguments) {
    static char *out_text, *err_text;
    FILE *out = tmpfile(), *err = tmpfile();
    RP_EXPECT(out && err);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(err), STDERR_FILENO);
    pid_t child;
    const int failed =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    RP_EXPECT(!failed, "to start %s", arguments[0]);
    int status;
    RP_EXPECT_EQ(waitpid(child, &status, 0), child);
    return (test_result){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                         drain(out, &out_text), drain(err, &err_text)};
}
