#include "config.h"

#include "controller/core/ht-game-controller-private.h"

#include <glib/gi18n.h>

#include "view/records/ht-records-dialog.h"

/* That of the place of @self, or else the one that was last asked for there. */
static const HtScreenKind *
get_game (HtScreenController *self)
{
  const char *name = ht_screen_controller_get_place (self)->game;

  return name != NULL ? ht_screen_kinds_find_game (
             ht_navigator_get_kinds (ht_screen_controller_get_navigator (self)), name)
                      : g_object_get_data (G_OBJECT (self), "records-game");
}

static HtRecords *
get_records (HtScreenController *self)
{
  return ht_game_find_records (ht_screen_controller_get_navigator (self), get_game (self)->name);
}

/* A past game is no new high score, so the dialog marks the attempt that lies beneath it. */
static void
present (HtScreenController *self, const char *page)
{
  HtScreenController *base = ht_navigator_get_base (ht_screen_controller_get_navigator (self));
  const HtGameControllerClass *game = ht_game_kind_get_class (get_game (self));
  HtGameModel *model = HT_IS_GAME_CONTROLLER (base)
                           ? ht_game_controller_get_model (HT_GAME_CONTROLLER (base))
                           : NULL;

  ht_window_present_dialog (ht_screen_controller_get_window (self),
                            ht_records_dialog_new (g_dpgettext2 (NULL, "game", game->title),
                                                   get_records (self), model, game->score_wording,
                                                   page));
}

static void
on_page (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present (self, g_action_get_name (G_ACTION (action)));
}

static void
on_clear_scores (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_records_clear_scores (get_records (self));
}

/* @which is an id and a time. */
static HtResult *
dup_result (HtScreenController *self, GVariant *which)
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

/* A past game that is taken up again moves to its slot. */
static void
on_past_game_started (HtGameController *past)
{
  HtRecorder *recorder = ht_game_controller_get_private (past)->recorder;
  g_autofree char *save = ht_recorder_dup_save (recorder);
  g_autofree char *slot = ht_recorder_find_slot (recorder, save);

  ht_game_controller_load (ht_game_controller_replace (past, slot), save);
}

/* A controller with the ending of the game that @which names, or NULL. The caller owns it. */
static HtGameController *
open_past_game (HtScreenController *self, GVariant *which)
{
  HtNavigator *navigator = ht_screen_controller_get_navigator (self);
  g_autoptr (HtResult) result = dup_result (self, which);
  g_autoptr (HtPlace) place = g_new0 (HtPlace, 1);
  g_autoptr (HtGameController) past = NULL;

  if (result == NULL || ht_result_get_outcome (result)->save == NULL)
    return NULL;

  place->name = g_strdup ("past");
  place->title = g_strdup (_ ("Past Game"));
  place->game = get_game (self)->name;
  past = ht_screen_controller_new (get_game (self)->get_controller_type (), navigator, place);
  if (!ht_game_controller_load (past, ht_result_get_outcome (result)->save)
      || !ht_game_model_is_over (ht_game_controller_get_model (past)))
    {
      /* That closes the dialog, which would hide the words. */
      ht_navigator_go (navigator,
                       ht_screen_controller_get_place (ht_navigator_get_base (navigator))->name);
      ht_navigator_offer (ht_navigator_get_base (navigator), _ ("That game could not be read"),
                          NULL, NULL);
      return NULL;
    }

  g_signal_connect_object (ht_game_controller_get_model (past), "started",
                           G_CALLBACK (on_past_game_started), past,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return g_steal_pointer (&past);
}

static void
on_show_past_game (GSimpleAction *action, GVariant *which, gpointer self)
{
  g_autoptr (HtGameController) past = open_past_game (self, which);

  if (past != NULL)
    ht_navigator_push (ht_screen_controller_get_navigator (self), HT_SCREEN_CONTROLLER (past));
}

static void
on_play_again (GSimpleAction *action, GVariant *which, gpointer self)
{
  g_autoptr (HtGameController) past = open_past_game (self, which);

  if (past != NULL)
    ht_game_model_restart (ht_game_controller_get_model (past));
}

/* What the dialog itself asks for. */
static const GActionEntry dialog_entries[] = {
  { "clear-scores", on_clear_scores },
  { "show-past-game", on_show_past_game, "(sx)" },
  { "play-again", on_play_again, "(sx)" },
  { NULL },
};

void
ht_records_actions_add (HtGameController *self)
{
  static const GActionEntry entries[] = {
    { "scores", on_page }, { "past-games", on_page }, { "statistics", on_page }, { NULL }
  };

  ht_screen_controller_add_actions (HT_SCREEN_CONTROLLER (self), entries, self);
  ht_screen_controller_add_actions (HT_SCREEN_CONTROLLER (self), dialog_entries, self);
}

void
ht_game_kind_present_records (const HtScreenKind *kind, HtScreenController *controller)
{
  g_return_if_fail (kind != NULL && HT_IS_SCREEN_CONTROLLER (controller));

  if (get_game (controller) == NULL)
    ht_screen_controller_add_actions (controller, dialog_entries, controller);
  g_object_set_data (G_OBJECT (controller), "records-game", (gpointer) kind);
  present (controller, "scores");
}
