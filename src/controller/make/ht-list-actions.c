#include "config.h"

#include "controller/make/ht-list-actions.h"

#include <glib/gi18n.h>

#include "controller/make/ht-design-actions.h"
#include "controller/make/ht-pack-export.h"
#include "model/core/ht-task.h"
#include "rules/ht-random.h"
#include "rules/ht-title.h"
#include "solver/mosaic/ht-mosaic-deal.h"
#include "view/make/ht-designs-screen.h"
#include "view/make/ht-make-text.h"
#include "view/widgets/ht-entry-dialog.h"

typedef struct
{
  HtDesign *design;
  guint position;
} Deleted;

typedef struct
{
  HtScreenController *controller; /* owns it */
  HtNavigator *navigator;
  GListStore *designs;
  GArray *deleted;
  GCancellable *dealing;
} List;

typedef struct
{
  guint64 seed;
  HtBoard *board;
} Deal;

static guint
count (const List *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->designs));
}

/* A merge may have removed it while its menu was open. */
static HtDesign *
find (const List *self, GVariant *name, guint *position)
{
  return ht_designs_find (G_LIST_MODEL (self->designs), g_variant_get_string (name, NULL),
                          position);
}

static void
focus (const List *self, guint position)
{
  g_autoptr (HtDesign) design = g_list_model_get_item (G_LIST_MODEL (self->designs), position);

  if (design != NULL)
    ht_designs_screen_focus (HT_DESIGNS_SCREEN (ht_screen_controller_get_screen (self->controller)),
                             design);
}

static void
on_new_blank (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (HtDesign) design = ht_design_new (NULL);

  ht_design_begin (((List *) data)->navigator, design);
}

static void
deal (gpointer job, HtSolverLimits *limits)
{
  Deal *self = job;

  self->board = ht_mosaic_deal (self->seed % HT_N_TOPOLOGIES, HT_MOSAIC_GENTLE, self->seed);
}

static void
deal_free (gpointer job)
{
  g_clear_pointer (&((Deal *) job)->board, ht_board_free);
  g_free (job);
}

static void
on_dealt (gpointer data, gpointer job)
{
  g_autoptr (HtDesign) design = ht_design_new_from_board (((Deal *) job)->board);

  ht_design_begin (((List *) data)->navigator, design);
}

static void
on_new_pattern (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Deal job = { ht_random_fresh_seed () };

  ht_task_run (&((List *) data)->dealing, deal, g_memdup2 (&job, sizeof job), deal_free, on_dealt,
               data);
}

static void
on_open (GSimpleAction *action, GVariant *name, gpointer data)
{
  HtDesign *design = find (data, name, NULL);
  g_autofree char *place = design != NULL ? ht_design_dup_place (design) : NULL;

  if (place != NULL)
    ht_navigator_go (((List *) data)->navigator, place);
}

static void
on_play (GSimpleAction *action, GVariant *name, gpointer data)
{
  if (find (data, name, NULL) != NULL)
    ht_design_play (((List *) data)->controller, find (data, name, NULL));
}

static void
on_copy_link (GSimpleAction *action, GVariant *name, gpointer data)
{
  if (find (data, name, NULL) != NULL)
    ht_design_copy_link (((List *) data)->controller, find (data, name, NULL));
}

static void
on_renamed (HtDesign *design, HtEntryDialog *dialog)
{
  ht_design_set_title (design, ht_entry_dialog_get_text (dialog));
}

static void
on_rename (GSimpleAction *action, GVariant *name, gpointer data)
{
  HtDesign *design = find (data, name, NULL);
  HtDialog *dialog;

  if (design == NULL)
    return;
  dialog =
      ht_entry_dialog_new (_ ("Rename"), _ ("Title"), ht_design_get_title (design), HT_TITLE_MAX);
  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (on_renamed), design, G_CONNECT_SWAPPED);
  ht_window_present_dialog (ht_screen_controller_get_window (((List *) data)->controller), dialog);
}

static void
on_duplicate (GSimpleAction *action, GVariant *name, gpointer data)
{
  g_autoptr (HtDesign) copy = ht_design_new (NULL);
  g_autofree char *title = NULL;
  List *self = data;
  guint position;
  HtDesign *design = find (self, name, &position);

  if (design == NULL)
    return;
  /* Translators: the title of a copy of the puzzle %s. */
  title = g_strdup_printf (_ ("Copy of %s"), ht_make_text_title (design));
  ht_design_set_title (copy, title);
  ht_design_set_canvas (copy, ht_design_get_canvas (design), ht_design_get_symmetry (design));
  g_list_store_insert (self->designs, position + 1, copy);
  focus (self, position + 1);
}

/* In one change, so that it is never out of the list. */
static void
on_move (GSimpleAction *action, GVariant *name, gpointer data)
{
  const gboolean later = g_str_equal (g_action_get_name (G_ACTION (action)), "later");
  g_autoptr (HtDesign) first = NULL, second = NULL;
  List *self = data;
  guint position;

  if (find (self, name, &position) == NULL || position == (later ? count (self) - 1 : 0))
    return;
  position -= !later;
  first = g_list_model_get_item (G_LIST_MODEL (self->designs), position);
  second = g_list_model_get_item (G_LIST_MODEL (self->designs), position + 1);
  g_list_store_splice (self->designs, position, 2, (gpointer[]){ second, first }, 2);
  focus (self, position + later);
}

static void
on_delete (GSimpleAction *action, GVariant *name, gpointer data)
{
  g_autofree char *text = NULL;
  List *self = data;
  Deleted deleted;

  deleted.design = find (self, name, &deleted.position);
  if (deleted.design == NULL)
    return;
  g_object_ref (deleted.design);
  g_array_append_val (self->deleted, deleted);
  g_list_store_remove (self->designs, deleted.position);
  focus (self, MIN (deleted.position, count (self) - 1));
  /* Translators: %s is the title of a puzzle. */
  text = g_strdup_printf (_ ("Deleted “%s”"), ht_make_text_title (deleted.design));
  ht_navigator_offer (self->controller, text, _ ("_Undo"), "screen.undo");
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  List *self = data;
  const Deleted *last;

  if (self->deleted->len == 0)
    return;
  last = &g_array_index (self->deleted, Deleted, self->deleted->len - 1);
  /* A merge may have brought it back. */
  if (!g_list_store_find (self->designs, last->design, NULL))
    g_list_store_insert (self->designs, MIN (last->position, count (self)), last->design);
  focus (self, MIN (last->position, count (self) - 1));
  g_array_set_size (self->deleted, self->deleted->len - 1);
  ht_navigator_withdraw (self->controller);
}

static void
on_share (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ht_pack_export_ask (((List *) data)->controller, G_LIST_MODEL (((List *) data)->designs));
}

static void
deleted_clear (gpointer data)
{
  g_object_unref (((Deleted *) data)->design);
}

static void
list_free (gpointer data)
{
  List *self = data;

  ht_cancel (&self->dealing);
  g_array_unref (self->deleted);
  g_free (self);
}

void
ht_list_actions_add (HtScreenController *controller)
{
  static const GActionEntry entries[] = {
    { "new-blank", on_new_blank },
    { "new-pattern", on_new_pattern },
    { "open-design", on_open, "s" },
    { "play-design", on_play, "s" },
    { "share-design", on_copy_link, "s" },
    { "rename", on_rename, "s" },
    { "duplicate", on_duplicate, "s" },
    { "earlier", on_move, "s" },
    { "later", on_move, "s" },
    { "delete", on_delete, "s" },
    { "undo", on_undo },
    { "save-pack", on_share },
    { NULL },
  };
  HtNavigator *navigator = ht_screen_controller_get_navigator (controller);
  List *self = g_new (List, 1);

  *self = (List){ controller, navigator, ht_designs_of (navigator),
                  g_array_new (FALSE, FALSE, sizeof (Deleted)) };
  g_array_set_clear_func (self->deleted, deleted_clear);
  g_object_set_data_full (G_OBJECT (controller), "list", self, list_free);
  ht_screen_controller_add_actions (controller, entries, self);
}
