// riposte-convert: any model file to one .glb that needs no other file.
#include "conversion.h"

#include "system_file.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const char usage[] =
    "usage: riposte-convert MODEL OUT.glb [options]\n\n"
    "Writes a model, with its skins, clips and textures, as one file.\n"
    "  OUT.glb       or \"-\", for standard output\n"
    "  --within DIR  a folder in which the model may name any file\n"
    "  --clips-only  leaves out the meshes and textures of any format but glTF\n";

enum { MOST_SECONDS = 120 };

static conversion job;

__attribute__((noreturn)) static void fail_to_write(glb_file *glb, const char *list,
                                                    const char *cause) {
    (void)glb;
    convert_fail(&job, "%s: %s", list ? list : "writing", cause);
}

static const char *absolute(const conversion *c, const char *folder) {
    const char *path = realpath(*folder ? folder : ".", NULL);
    if (!path) convert_fail(c, "%s: no such file or folder", folder);
    return path;
}

static convert_bytes open_source(conversion *c, const char *top, const char *output) {
    struct stat source, target;
    if (stat(c->file, &source) != 0) convert_fail(c, "no such file or folder");
    if (!S_ISREG(source.st_mode)) convert_fail(c, "a folder or a device, not a model file");
    if (stat(output, &target) == 0 && target.st_ino == source.st_ino &&
        target.st_dev == source.st_dev)
        convert_fail(c, "is the output too; name another");
    c->name = rp_path_name(c->file);
    c->folder = absolute(c, convert_text(c, "%.*s", (int)(c->name - c->file), c->file));
    c->top = top ? absolute(c, top) : c->folder;
    const convert_bytes file = convert_read(c, c->file);
    if (!file.data) convert_fail(c, "%s", strerror(errno));
    if (file.size == 0) convert_fail(c, "the file is empty");
    return file;
}

static void convert(conversion *c, convert_bytes file) {
    if (rp_has_suffix(c->name, RP_GLTF_SUFFIXES) || !strncmp(file.data, "glTF", 4)) {
        convert_pack_gltf(c, file);
        return;
    }
    c->glb.root = json_pack("{s{ssss}si}", "asset", "version", "2.0", "generator",
                            "riposte-convert", "scene", 0);
    convert_read_scene(c, file);
    convert_nodes(c);
    convert_clips(c);
    convert_meshes(c);
}

static void save(conversion *c, const char *output) {
    const glb_file *glb = &c->glb;
    if (!strcmp(output, "-")) {
        if (fwrite(glb->bytes, 1, glb->size, stdout) == glb->size && fflush(stdout) == 0) return;
        convert_fail(c, "cannot write the result: %s", strerror(errno));
    }
    rp_error error;
    if (!rp_system_file_write(output, glb->bytes, glb->size, &error))
        convert_fail(c, "%s", error.message);
}

// A few damaged bytes can make Assimp ask for all the memory that there is. ASan needs more room.
static void limit_memory(void) {
    struct rlimit limit;
    const rlim_t most = (rlim_t)CONVERT_MOST_GIGABYTES << 30;
    if (RP_SANITIZED || getrlimit(RLIMIT_DATA, &limit) != 0 || limit.rlim_cur < most) return;
    limit.rlim_cur = most;
    setrlimit(RLIMIT_DATA, &limit);
}

static void give_up(int number) {
    const char *const parts[] = {
        job.file,
        number == SIGALRM ? ": reading it was stopped after 2 minutes" : ": reading it crashed",
        "; the file may be damaged, so export it again, as glTF if you can\n"};
    for (int i = 0; i < RP_COUNT(parts); i++)
        if (write(STDERR_FILENO, parts[i], strlen(parts[i])) < 0) break;
    _exit(1);
}

// Assimp crashes or hangs on some damaged files. The handler has its own stack, since the crash may
// be that of a full one.
static void catch_crashes(void) {
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGALRM};
    static char stack[128 << 10];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (int i = 0; i < RP_COUNT(numbers); i++)
        sigaction(numbers[i], &(struct sigaction){.sa_handler = give_up, .sa_flags = SA_ONSTACK},
                  NULL);
    alarm(MOST_SECONDS);
}

static bool read_options(conversion *c, char **options, const char **top) {
    for (; *options; options++) {
        if (!strcmp(*options, "--clips-only"))
            c->clips_only = true;
        else if (!strcmp(*options, "--within") && options[1])
            *top = *++options;
        else
            return false;
    }
    return true;
}

int main(int argc, char **argv) {
    const bool wants_help = argc == 2 && !strcmp(argv[1], "--help");
    const char *top = NULL;
    if (argc < 3 || !read_options(&job, argv + 3, &top) ||
        (strcmp(argv[2], "-") != 0 && !rp_has_suffix(argv[2], ".glb"))) {
        fputs(usage, wants_help ? stdout : stderr);
        return wants_help ? 0 : 2;
    }
    limit_memory();
    job.file = argv[1];
    catch_crashes();
    job.glb.fail = fail_to_write;
    job.images = json_object();
    job.bumps = json_object();
    job.obj_tilings = json_object();
    convert(&job, open_source(&job, top, argv[2]));
    glb_finish(&job.glb);
    save(&job, argv[2]);
    _Exit(0); // taking a large scene apart costs time, and gains nothing
}
