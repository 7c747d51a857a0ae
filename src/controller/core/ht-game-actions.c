#include "config.h"

#include "controller/core/ht-game-actions.h"

#include <glib/gi18n.h>

#include "controller/core/ht-draft.h"
#include "view/records/ht-records-dialog.h"

static HtRecords *
get_records (HtGameController *self)
{
  return ht_standing_get_records (ht_game_controller_get_standing (self));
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
  ht_game_controller_deal (self);
}

static void
on_bring_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_controller_bring_back (self);
}

static void
on_new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GSettings) draft = ht_draft_new (ht_game_controller_get_settings (self));
  HtDialog *dialog;

  dialog = HT_GAME_CONTROLLER_GET_CLASS (self)->create_options (draft);
  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (g_settings_apply), draft,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (ht_game_controller_deal), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ht_game_controller_present (self, dialog);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_controller_will_replace (self);
  ht_game_model_restart (ht_game_controller_get_model (self));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_model_undo (ht_game_controller_get_model (self));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_model_redo (ht_game_controller_get_model (self));
}

static void
on_records (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* A past game is no new high score. */
  HtGameController *playing =
      ht_game_controller_get_slot (self) != NULL
          ? self
          : ht_game_controller_find (self, ht_game_controller_get_game (self)->name);

  ht_game_controller_present (
      self, ht_records_dialog_new (get_records (self), ht_game_controller_get_model (playing),
                                   HT_GAME_CONTROLLER_GET_CLASS (self)->score_wording,
                                   g_action_get_name (G_ACTION (action))));
}

/* @which is an id and a time. */
static HtResult *
dup_result (HtGameController *self, GVariant *which)
{
  g_autoptr (GPtrArray) endings = NULL;
  const char *id;
  gint64 time;

  g_variant_get (which, "(&sx)", &id, &time);
  endings = ht_records_list (get_records (self), HT_RESULTS_ENDINGS, id, G_MAXUINT);
  for (guint i = 0; i < endings->len; i++)
    if (ht_result_get_outcome (endings->pdata[i])->time == time)
      return g_object_ref (endings->pdata[i]);
  return NULL;
}

/* Shows the ending of the game that @which names. Returns its controller, or NULL. */
static HtGameController *
open_past_game (HtGameController *self, GVariant *which)
{
  HtGameController *past = ht_game_controller_find (self, NULL);
  g_autoptr (HtResult) result = dup_result (self, which);

  if (result == NULL || ht_result_get_outcome (result)->save == NULL)
    return NULL;

  if (!ht_game_controller_load (past, ht_result_get_outcome (result)->save))
    {
      ht_game_controller_go (self, ht_game_controller_get_slot (self));
      ht_game_controller_say (self, _ ("That game could not be read"));
      return NULL;
    }
  return ht_game_model_is_over (ht_game_controller_get_model (past))
             ? ht_game_controller_go (self, NULL)
             : NULL;
}

static void
on_look_back (GSimpleAction *action, GVariant *which, gpointer self)
{
  open_past_game (self, which);
}

static void
on_play_again (GSimpleAction *action, GVariant *which, gpointer self)
{
  HtGameController *past = open_past_game (self, which);

  if (past != NULL)
    g_action_group_activate_action (ht_game_controller_get_actions (past), "restart", NULL);
}

static void
on_leave_past (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_controller_go (self, ht_game_controller_get_game (self)->name);
}

static void
on_clear_scores (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_records_clear_scores (get_records (self));
}

static void
on_rules (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_controller_present (self, HT_GAME_CONTROLLER_GET_CLASS (self)->create_rules ());
}

void
ht_game_actions_add (HtGameController *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "new-game", on_new_game },
    { "deal", on_deal },
    { "restart", on_restart },
    { "bring-back", on_bring_back },
    { "scores", on_records },
    { "statistics", on_records },
    { "clear-scores", on_clear_scores },
    { "rules", on_rules },
    { "past-games", on_records },
    { "look-back", on_look_back, "(sx)" },
    { "play-again", on_play_again, "(sx)" },
  };
  static const GActionEntry undo_entries[] = { { "undo", on_undo }, { "redo", on_redo } };
  static const GActionEntry past_entries[] = { { "leave-past", on_leave_past } };
  static const GActionEntry link_entries[] = { { "copy-link", on_copy_link } };
  HtGameModel *model = ht_game_controller_get_model (self);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ht_game_controller_bind (self, "restart", model, "begun");
  ht_game_controller_bind (self, "bring-back", self, "can-bring-back");
  if (ht_game_controller_get_slot (self) == NULL)
    {
      g_action_map_add_action_entries (actions, past_entries, G_N_ELEMENTS (past_entries), self);
    }
  else if (HT_GAME_MODEL_GET_CLASS (model)->undo != NULL)
    {
      g_action_map_add_action_entries (actions, undo_entries, G_N_ELEMENTS (undo_entries), self);
      ht_game_controller_bind (self, "undo", model, "can-undo");
      ht_game_controller_bind (self, "redo", model, "can-redo");
    }
  if (HT_GAME_CONTROLLER_GET_CLASS (self)->dup_link != NULL)
    {
      g_action_map_add_action_entries (actions, link_entries, G_N_ELEMENTS (link_entries), self);
      ht_game_controller_bind (self, "copy-link", model, "dealt");
    }
}
