// Stand-ins for the values that a running game would give a form.
#pragma once

#include "ui/toolkit.h"

// Gives every value that a widget and its children name something to show.
void rp_sample_form(rp_ui *ui, const rp_widget_def *widget);
// Makes a widget's own conditions hold.
void rp_sample_conditions(rp_ui *ui, const rp_widget_def *widget);
