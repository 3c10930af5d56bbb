// Assimp reads one version of Ogre's binary meshes, so Ogre's own tools rewrite the others, and
// XML. They overwrite what they are given and leave logs about, so they only ever see copies.
#include "conversion.h"

#include "child.h"
#include "system_file.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TOOL_SECONDS = 50 };

// Assimp reads a skeleton only for a mesh that is weighted to it.
static char stand_in[] =
    "<mesh><submeshes><submesh material=\"none\" usesharedvertices=\"false\">"
    "<faces count=\"1\"><face v1=\"0\" v2=\"0\" v3=\"0\"/></faces><geometry vertexcount=\"1\">"
    "<vertexbuffer positions=\"true\"><vertex><position x=\"1\" y=\"1\" z=\"1\"/></vertex>"
    "</vertexbuffer></geometry><boneassignments>"
    "<vertexboneassignment vertexindex=\"0\" boneindex=\"0\" weight=\"1\"/></boneassignments>"
    "</submesh></submeshes><skeletonlink name=\"own.skeleton\"/></mesh>";

static void remove_folder(conversion *c, const char *path) {
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (entry->d_name[0] != '.') remove(convert_text(c, "%s/%s", path, entry->d_name));
    if (folder) closedir(folder);
    remove(path);
}

// The last two arguments name the tool's input and its output.
static convert_bytes run_tool(conversion *c, const char *const *arguments, int count,
                              convert_bytes input) {
    const char *temporary = getenv("TMPDIR");
    char *folder =
        convert_text(c, "%s/riposte-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    if (!mkdtemp(folder)) convert_fail(c, "cannot make %s: %s", folder, strerror(errno));
    rp_error error;
    rp_child child = {0};
    const bool ran = rp_system_file_write(convert_text(c, "%s/%s", folder, arguments[count - 2]),
                                          input.data, input.size, &error) &&
                     rp_child_run(&child, arguments, folder, TOOL_SECONDS, &error);
    const convert_bytes output =
        convert_read(c, convert_text(c, "%s/%s", folder, arguments[count - 1]));
    remove_folder(c, folder);
    if (!ran && error.code == RP_ERROR_NOT_FOUND)
        convert_fail(c, "this Ogre file needs %s, which Debian has in ogre-1.12-tools", *arguments);
    if (!ran) convert_fail(c, "%s", error.message);
    if (child.status != 0 || output.size == 0)
        convert_fail(c, "may be damaged: %s refuses it", *arguments);
    rp_child_free(&child);
    return output;
}

static bool is_xml(convert_bytes file) {
    return file.data[strspn(file.data, "\xEF\xBB\xBF \t\r\n")] == '<';
}

static convert_bytes from_xml(conversion *c, convert_bytes file, const char *binary) {
    const char *const arguments[] = {"OgreXMLConverter", "-q", convert_text(c, "%s.xml", binary),
                                     binary, NULL};
    return is_xml(file) ? run_tool(c, arguments, 4, file) : file;
}

convert_bytes convert_ogre_mesh(conversion *c, convert_bytes file) {
    static const char version[] = "\0\x10[MeshSerializer_v1.8]";
    static const char *const upgrade[] = {
        "OgreMeshUpgrader", "-e", "-E", "little", "-V", "1.8", "in.mesh", "out.mesh", NULL};
    if (c->is_skeleton) file = (convert_bytes){stand_in, strlen(stand_in)};
    file = from_xml(c, file, "in.mesh");
    if (file.size < sizeof version || strncmp(file.data + 2, "[MeshSerializer", 15) != 0)
        convert_fail(c, "not an Ogre mesh");
    if (!memcmp(file.data, version, sizeof version - 1)) return file;
    return run_tool(c, upgrade, RP_COUNT(upgrade) - 1, file);
}

// Left to itself, Assimp would succeed with no bones.
convert_bytes convert_ogre_skeleton(conversion *c, const char *wanted) {
    if (c->skeleton.data) return c->skeleton;
    if (rp_has_suffix(wanted, ".xml"))
        wanted = convert_text(c, "%.*s", (int)strlen(wanted) - 4, wanted);
    const char *binary = convert_find(c, wanted, false);
    const char *xml = convert_find(c, convert_text(c, "%s.xml", wanted), false);
    const bool prefers_xml = !binary || (xml && rp_has_suffix(c->name, ".xml"));
    const convert_bytes file = convert_read(c, c->is_skeleton ? c->file
                                               : prefers_xml  ? xml
                                                              : binary);
    if (!file.data) convert_fail(c, "its skeleton, %s, is missing; put it beside the mesh", wanted);
    c->skeleton = from_xml(c, file, "in.skeleton");
    return c->skeleton;
}
