#include "config.h"

#include "controller/ht-game-controller.h"

#include <glib/gi18n.h>

#include "model/ht-undoable.h"
#include "view/ht-compat.h"
#include "view/records/ht-statistics-view.h"
#include "view/widgets/ht-dialog.h"
#include "view/widgets/ht-rows.h"

#define BRING_BACK "win.bring-back"

typedef struct
{
  HtWindow *window;
  GSettings *app_settings;
  GSettings *settings;
  HtGameModel *model;
  HtGamePage *page;
  GSimpleActionGroup *actions;
  gboolean current;
  gboolean begun; /* the model was past being ready at its last change of state */

  GVariant *replaced;     /* the last game that was replaced while in progress */
  gboolean just_replaced; /* it was the one right before this */
} HtGameControllerPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtGameController, ht_game_controller, G_TYPE_OBJECT)

static HtGameControllerPrivate *
get_private (HtGameController *self)
{
  return ht_game_controller_get_instance_private (self);
}

HtGameModel *
ht_game_controller_get_model (HtGameController *self)
{
  return get_private (self)->model;
}

HtGamePage *
ht_game_controller_get_page (HtGameController *self)
{
  return get_private (self)->page;
}

HtWindow *
ht_game_controller_get_window (HtGameController *self)
{
  return get_private (self)->window;
}

GSettings *
ht_game_controller_get_settings (HtGameController *self)
{
  return get_private (self)->settings;
}

void
ht_game_controller_enable (HtGameController *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (
                                   G_ACTION_MAP (get_private (self)->actions), action)),
                               enabled);
}

void
ht_game_controller_comment (HtGameController *self, const char *text)
{
  const HtGameControllerPrivate *priv = get_private (self);
  gboolean offer = priv->just_replaced && priv->current;

  ht_window_toast (priv->window, text, offer ? _ ("_Undo") : NULL, offer ? BRING_BACK : NULL);
}

void
ht_game_controller_will_replace (HtGameController *self)
{
  HtGameControllerPrivate *priv = get_private (self);

  priv->just_replaced = ht_game_model_is_in_progress (priv->model);
  if (!priv->just_replaced)
    return;

  g_clear_pointer (&priv->replaced, g_variant_unref);
  priv->replaced = ht_game_model_dup_snapshot (priv->model);
  ht_game_controller_enable (self, "bring-back", TRUE);
  ht_game_controller_comment (self, _ ("The game in progress was replaced"));
}

static void
on_bring_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HtGameControllerPrivate *priv = get_private (self);
  g_autoptr (GVariant) replaced = g_steal_pointer (&priv->replaced);

  /* The two games trade places, so that this too can be undone. */
  if (ht_game_model_is_in_progress (priv->model))
    priv->replaced = ht_game_model_dup_snapshot (priv->model);
  ht_game_controller_enable (self, "bring-back", priv->replaced != NULL);
  ht_window_withdraw_toast (priv->window, BRING_BACK);
  priv->just_replaced = FALSE;
  ht_game_model_load (priv->model, replaced);
}

static void
deal (HtGameController *self)
{
  ht_game_controller_will_replace (self);
  HT_GAME_CONTROLLER_GET_CLASS (self)->deal (self);
}

void
ht_game_controller_import (HtGameController *self, const HtPuzzle *puzzle)
{
  ht_game_controller_will_replace (self);
  HT_GAME_CONTROLLER_GET_CLASS (self)->import (self, puzzle);
}

void
ht_game_controller_copy (HtGameController *self, const char *text, const char *confirmation)
{
  HtWindow *window = get_private (self)->window;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  ht_compat_close_all_dialogs (GTK_WINDOW (window));
  ht_window_toast (window, confirmation, NULL, NULL);
}

static void
on_copy_link (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *link = HT_GAME_CONTROLLER_GET_CLASS (self)->dup_link (self);

  ht_game_controller_copy (self, link, _ ("Link copied"));
}

static void
on_deal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  deal (self);
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const HtGameControllerPrivate *priv = get_private (self);
  /* The choices count only once they are confirmed. */
  g_autoptr (GSettings) draft =
      g_settings_get_child (priv->app_settings, ht_game_model_get_name (priv->model));
  HtDialog *dialog;

  g_settings_delay (draft);
  dialog =
      ht_dialog_show (GTK_WINDOW (priv->window), _ ("New Game"),
                      HT_GAME_CONTROLLER_GET_CLASS (self)->create_options (draft), _ ("_Start"));
  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (g_settings_apply), draft,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (deal), self, G_CONNECT_SWAPPED);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_controller_will_replace (self);
  ht_game_model_restart (get_private (self)->model);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_undoable_undo (HT_UNDOABLE (get_private (self)->model));
  ht_game_page_announce (get_private (self)->page, _ ("Move undone"));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_undoable_redo (HT_UNDOABLE (get_private (self)->model));
}

static void
clear_scores (HtGameModel *model)
{
  ht_store_clear_scores (ht_game_model_get_store (model), ht_game_model_get_name (model));
}

static void
on_records (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const HtGameControllerPrivate *priv = get_private (self);
  const HtScoreWording *wording = HT_GAME_CONTROLLER_GET_CLASS (self)->score_wording;
  GtkWidget *scores = ht_scores_view_new (priv->model, wording);
  GtkStack *pages = g_object_new (GTK_TYPE_STACK, "vhomogeneous", TRUE, NULL);

  gtk_stack_add_titled (pages, scores, "scores", _ ("High Scores"));
  gtk_stack_add_titled (pages, ht_statistics_view_new (priv->model, wording), "statistics",
                        _ ("Statistics"));
  gtk_stack_set_visible_child_name (pages, g_action_get_name (G_ACTION (action)));
  g_signal_connect_object (scores, "clear-confirmed", G_CALLBACK (clear_scores), priv->model,
                           G_CONNECT_SWAPPED);
  ht_dialog_show (GTK_WINDOW (priv->window), _ ("Your Games"), ht_tabs_new (pages), NULL);
}

static void
on_rules (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_dialog_show (GTK_WINDOW (get_private (self)->window), _ ("How to Play"),
                  HT_GAME_CONTROLLER_GET_CLASS (self)->create_rules (), NULL);
}

static void
update_actions (HtGameController *self)
{
  HtGameModel *model = get_private (self)->model;

  if (HT_IS_UNDOABLE (model))
    {
      ht_game_controller_enable (self, "undo", ht_undoable_can_undo (HT_UNDOABLE (model)));
      ht_game_controller_enable (self, "redo", ht_undoable_can_redo (HT_UNDOABLE (model)));
    }
  if (HT_GAME_CONTROLLER_GET_CLASS (self)->dup_link != NULL)
    ht_game_controller_enable (self, "copy-link",
                               ht_game_model_get_state (model) != HT_GAME_STATE_DEALING);
  ht_game_controller_enable (self, "restart",
                             ht_game_model_get_state (model) > HT_GAME_STATE_READY);
  HT_GAME_CONTROLLER_GET_CLASS (self)->update_actions (self);
}

/* A player who has gone on with the new game needs the room. The menu keeps the offer. */
static void
on_state_changed (HtGameController *self)
{
  const HtGameControllerPrivate *priv = get_private (self);

  if (priv->current && !priv->begun
      && ht_game_model_get_state (priv->model) == HT_GAME_STATE_PLAYING)
    ht_window_withdraw_toast (priv->window, BRING_BACK);
  get_private (self)->begun = ht_game_model_get_state (priv->model) != HT_GAME_STATE_READY;
}

static void
update_attended (HtGameController *self)
{
  const HtGameControllerPrivate *priv = get_private (self);
  gboolean attended = priv->current && ht_window_is_attended (priv->window);

  ht_game_model_set_attended (priv->model, attended);
  if (!attended && HT_GAME_CONTROLLER_GET_CLASS (self)->pause != NULL)
    HT_GAME_CONTROLLER_GET_CLASS (self)->pause (self);
}

static void
set_current (HtGameController *self, gboolean current)
{
  HtGameControllerPrivate *priv = get_private (self);
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (priv->actions));

  for (guint i = 0; names[i] != NULL; i++)
    if (current)
      g_action_map_add_action (G_ACTION_MAP (priv->window),
                               g_action_map_lookup_action (G_ACTION_MAP (priv->actions), names[i]));
    else
      g_action_map_remove_action (G_ACTION_MAP (priv->window), names[i]);
  priv->current = current;
  update_attended (self);
}

void
ht_game_controller_enter (HtGameController *self, const char *title)
{
  set_current (self, TRUE);
  ht_window_show_page (get_private (self)->window, get_private (self)->page, title);
}

void
ht_game_controller_leave (HtGameController *self)
{
  ht_window_withdraw_toast (get_private (self)->window, BRING_BACK);
  set_current (self, FALSE);
}

static void
ht_game_controller_finalize (GObject *object)
{
  HtGameControllerPrivate *priv = get_private (HT_GAME_CONTROLLER (object));

  g_clear_pointer (&priv->replaced, g_variant_unref);
  g_object_unref (priv->actions);
  g_object_unref (priv->page);
  g_object_unref (priv->model);
  g_object_unref (priv->settings);
  g_object_unref (priv->app_settings);
  g_object_unref (priv->window);
  G_OBJECT_CLASS (ht_game_controller_parent_class)->finalize (object);
}

static void
ht_game_controller_class_init (HtGameControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_game_controller_finalize;
}

static void
ht_game_controller_init (HtGameController *self)
{
  static const GActionEntry entries[] = {
    { "new-game", on_new_game },     { "deal", on_deal },      { "restart", on_restart },
    { "bring-back", on_bring_back }, { "scores", on_records }, { "statistics", on_records },
    { "rules", on_rules },
  };

  get_private (self)->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (get_private (self)->actions), entries,
                                   G_N_ELEMENTS (entries), self);
}

HtGameController *
ht_game_controller_new (GType type, HtWindow *window, HtStore *store, GSettings *settings)
{
  static const GActionEntry undo_entries[] = { { "undo", on_undo }, { "redo", on_redo } };
  HtGameController *self = g_object_new (type, NULL);
  const HtGameControllerClass *klass = HT_GAME_CONTROLLER_GET_CLASS (self);
  HtGameControllerPrivate *priv = get_private (self);

  priv->window = g_object_ref (window);
  priv->model = ht_game_model_new (klass->model_type, store, g_get_monotonic_time);
  priv->app_settings = g_object_ref (settings);
  priv->settings = g_settings_get_child (settings, ht_game_model_get_name (priv->model));
  priv->page = g_object_ref_sink (ht_game_page_new (klass->page_type, priv->model));

  if (HT_IS_UNDOABLE (priv->model))
    g_action_map_add_action_entries (G_ACTION_MAP (priv->actions), undo_entries,
                                     G_N_ELEMENTS (undo_entries), self);
  if (klass->dup_link != NULL)
    g_action_map_add_action_entries (G_ACTION_MAP (priv->actions),
                                     &(const GActionEntry){ "copy-link", on_copy_link }, 1, self);
  klass->setup (self, G_ACTION_MAP (priv->actions));
  g_signal_connect_object (priv->model, "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "attention-changed", G_CALLBACK (update_attended), self,
                           G_CONNECT_SWAPPED);

  ht_game_controller_enable (self, "bring-back", FALSE);
  update_actions (self);
  if (!ht_game_model_resume (priv->model))
    klass->deal (self);
  return self;
}
