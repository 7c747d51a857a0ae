/* The actions of the editor. */

#pragma once

#include "controller/core/ht-screen-controller.h"
#include "model/make/ht-editor.h"

/* @controller holds on to @editor. When it goes, so does a stroke or a search that is under way. */
void ht_editor_actions_add (HtScreenController *controller, HtEditor *editor);

/* Has the editor of @controller begin from @picture, in the tones that the player sees. */
void ht_editor_actions_trace (HtScreenController *controller, HtRaster *picture);
