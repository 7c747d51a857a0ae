#include "config.h"

#include "controller/make/ht-editor-actions.h"

#include <glib/gi18n.h>

#include "controller/make/ht-design-actions.h"
#include "view/board/ht-color.h"

#define EDITOR "editor"

static HtEditor *
get_editor (gpointer controller)
{
  return g_object_get_data (controller, EDITOR);
}

static void
on_draw (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  guint tool, color, cell;

  g_variant_get (parameter, "(uuu)", &tool, &color, &cell);
  ht_editor_draw (editor, MIN (tool, HT_N_TOOLS - 1), color, cell);
}

static void
on_lift (GSimpleAction *action, GVariant *kept, gpointer editor)
{
  ht_editor_lift (editor, g_variant_get_boolean (kept));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ht_editor_undo (editor);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  ht_editor_redo (editor);
}

static void
on_title (GSimpleAction *action, GVariant *title, gpointer editor)
{
  ht_design_set_title (ht_editor_get_design (editor), g_variant_get_string (title, NULL));
}

static void
on_symmetry (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  gboolean mirror;
  guint turns;

  g_variant_get (parameter, "(ub)", &turns, &mirror);
  ht_editor_set_symmetry (
      editor, (HtSymmetry){ MAX (turns, 1), mirror ? HT_MIRROR_UPRIGHT : HT_MIRROR_NONE });
}

static void
on_anywhere (GSimpleAction *action, GVariant *anywhere, gpointer editor)
{
  ht_editor_set_anywhere (editor, g_variant_get_boolean (anywhere));
}

static void
on_cells (GSimpleAction *action, GVariant *topology, gpointer editor)
{
  ht_editor_set_topology (editor, MIN (g_variant_get_uint32 (topology), HT_N_TOPOLOGIES - 1));
}

static void
on_resize (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  guint width, height;

  g_variant_get (parameter, "(uu)", &width, &height);
  ht_editor_resize (editor, width, height);
}

static void
on_trace (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  HtTracePlan plan;

  if (ht_editor_get_plan (editor) == NULL)
    return;
  plan = *ht_editor_get_plan (editor);
  g_variant_get (parameter, "(uu)", &plan.size, &plan.n_colors);
  plan.size = CLAMP (plan.size, HT_TRACE_MIN_SIZE, HT_TRACE_MAX_SIZE);
  plan.n_colors = CLAMP (plan.n_colors, 2, HT_PALETTE_SIZE);
  ht_editor_trace (editor, &plan);
}

void
ht_editor_actions_trace (HtScreenController *controller, HtRaster *picture)
{
  HtTracePlan plan = { HT_TOPOLOGY_SQUARE };

  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    plan.palette[color] = ht_color_get_rgb (ht_theme_get_look ().tones, color);
  ht_trace_suggest (picture, &plan);
  ht_editor_set_picture (get_editor (controller), picture, &plan);
}

static void
on_harden (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  if (ht_appraiser_is_hardening (ht_editor_get_appraiser (editor)))
    ht_appraiser_stop (ht_editor_get_appraiser (editor));
  else
    ht_editor_harden (editor);
}

static void
on_hardened (HtScreenController *controller, guint n_cells)
{
  g_autofree char *text = g_strdup_printf (
      /* Translators: on the board, each of these cells has a ring. */
      ngettext ("Changed %'u cell, marked with a ring", "Changed %'u cells, marked with rings",
                n_cells),
      n_cells);

  if (n_cells > 0)
    ht_navigator_offer (controller, text, _ ("_Undo"), "screen.undo");
  else
    ht_navigator_tell (controller, _ ("Found no small change that makes it harder"));
}

/* The button of that toast would undo another step by now. */
static void
on_stepped (HtScreenController *controller)
{
  ht_navigator_withdraw (controller);
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  ht_design_play (controller, ht_editor_get_design (get_editor (controller)));
}

static void
on_copy_link (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  ht_design_copy_link (controller, ht_editor_get_design (get_editor (controller)));
}

static void
release_editor (gpointer editor)
{
  ht_appraiser_stop (ht_editor_get_appraiser (editor));
  ht_editor_lift (editor, FALSE);
  g_object_unref (editor);
}

void
ht_editor_actions_add (HtScreenController *controller, HtEditor *editor)
{
  static const GActionEntry edits[] = {
    { "draw", on_draw, "(uuu)" },
    { "lift", on_lift, "b" },
    { "undo", on_undo },
    { "redo", on_redo },
    { "title", on_title, "s" },
    { "symmetry", on_symmetry, "(ub)" },
    { "anywhere", on_anywhere, "b" },
    { "cells", on_cells, "u" },
    { "resize", on_resize, "(uu)" },
    { "trace", on_trace, "(uu)" },
    { "harden", on_harden },
    { NULL },
  };
  static const GActionEntry uses[] = { { "try", on_play },
                                       { "copy-link", on_copy_link },
                                       { NULL } };

  g_object_set_data_full (G_OBJECT (controller), EDITOR, g_object_ref (editor), release_editor);
  ht_screen_controller_add_actions (controller, edits, editor);
  ht_screen_controller_add_actions (controller, uses, controller);
  ht_screen_controller_bind (controller, "undo", editor, "can-undo");
  ht_screen_controller_bind (controller, "redo", editor, "can-redo");
  ht_screen_controller_bind (controller, "harden", editor, "playable");
  ht_screen_controller_bind (controller, "try", editor, "playable");
  ht_screen_controller_bind (controller, "copy-link", editor, "playable");
  g_signal_connect_object (editor, "hardened", G_CALLBACK (on_hardened), controller,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "stepped", G_CALLBACK (on_stepped), controller,
                           G_CONNECT_SWAPPED);
}
