/* The editor: a canvas, and a panel with the brush, the par and the design's rows. */

#pragma once

#include "model/make/ht-editor.h"
#include "view/core/ht-screen.h"

#define HT_TYPE_EDITOR_SCREEN (ht_editor_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtEditorScreen, ht_editor_screen, HT, EDITOR_SCREEN, HtScreen)

HtScreen *ht_editor_screen_new (HtEditor *editor);
