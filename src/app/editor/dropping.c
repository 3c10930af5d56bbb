// Imports a file that is dropped on the window.
#include "editor_state.h"

void rp_editor_import(rp_editor *editor, const char *file) {
    rp_editor_say(editor, "%s cannot be imported from here.", file);
}
