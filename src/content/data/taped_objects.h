// Structs on a tape, by their field tables. Only what differs from the defaults is written.
#pragma once

#include "field.h"
#include "loading.h"
#include "tape.h"

// The bundle holds its models.
void rp_tape_put_object(rp_tape *tape, const rp_bundle *bundle, const rp_table *table,
                        const void *object);
// Into a zeroed struct. A model or a file that cannot be had, or a value that its field does not
// allow, breaks the tape.
void rp_tape_get_object(rp_tape *tape, rp_bundle *bundle, const rp_table *table, void *object);
