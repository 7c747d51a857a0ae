#include "config.h"

#include "controller/core/ht-game-controller-private.h"

#include <glib/gi18n.h>

#include "formats/ids/ht-link.h"

/* A player who comes from another mode to a game in progress goes on with it. */
static void
on_deal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const HtGameControllerClass *klass = HT_GAME_CONTROLLER_GET_CLASS (self);
  const HtGameControllerPrivate *priv = ht_game_controller_get_private (self);
  HtNavigator *navigator = ht_screen_controller_get_navigator (self);
  HtScreenController *base = ht_navigator_get_base (navigator);
  const char *slot = klass->mode_slots != NULL
                         ? klass->mode_slots[g_settings_get_enum (priv->settings, "mode")]
                         : priv->game;
  HtGameController *own = ht_game_controller_go (self, slot);

  if (klass->mode_slots != NULL && HT_SCREEN_CONTROLLER (own) != base
      && ht_game_model_is_in_progress (ht_game_controller_get_model (own)))
    ht_navigator_offer (HT_SCREEN_CONTROLLER (own), _ ("Your game in this mode goes on"),
                        _ ("New Game"), "screen.deal");
  else
    klass->deal (ht_game_controller_replace (own, slot));
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *slot = ht_game_controller_get_slot (self);

  if (slot != NULL)
    ht_game_controller_replace (self, slot);
  ht_game_model_restart (ht_game_controller_get_model (self));
}

static void
update_bring_back (HtGameController *self)
{
  GActionGroup *actions = ht_screen_controller_get_actions (HT_SCREEN_CONTROLLER (self));

  g_object_set (g_action_map_lookup_action (G_ACTION_MAP (actions), "bring-back"), "enabled",
                ht_recorder_can_bring_back (ht_game_controller_get_private (self)->recorder), NULL);
}

static void
on_bring_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HtGameControllerPrivate *priv = ht_game_controller_get_private (self);

  ht_navigator_withdraw (self);
  priv->just_replaced = FALSE;
  ht_recorder_bring_back (priv->recorder);
  update_bring_back (self);
}

static void
on_rules (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_window_present_dialog (ht_screen_controller_get_window (self),
                            HT_GAME_CONTROLLER_GET_CLASS (self)->create_rules ());
}

static void
on_copy_link (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *link = HT_GAME_CONTROLLER_GET_CLASS (self)->dup_link (self);

  ht_navigator_copy (self, link, _ ("Link copied"));
}

/* The link has all that there is to a puzzle, whichever game it is of. */
static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *link = HT_GAME_CONTROLLER_GET_CLASS (self)->dup_link (self);
  g_autoptr (HtPuzzle) puzzle = ht_link_parse (link, NULL);

  const HtPlace *place = ht_screen_controller_get_place (self);
  /* Such as that of a puzzle of a pack: not that of a game, nor the word for an untitled design. */
  gboolean has_name = place->kind != NULL && place->kind->get_controller_type == NULL
                      && place->kind->dup_puzzle == NULL;

  if (puzzle != NULL && puzzle->game != NULL)
    ht_navigator_edit (ht_screen_controller_get_navigator (self), puzzle->game->board, NULL,
                       puzzle->title == NULL && has_name ? place->title : puzzle->title);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer model)
{
  ht_game_model_undo (model);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer model)
{
  ht_game_model_redo (model);
}

void
ht_game_actions_add (HtGameController *self)
{
  static const GActionEntry entries[] = { { "deal", on_deal },
                                          { "restart", on_restart },
                                          { "bring-back", on_bring_back },
                                          { "rules", on_rules },
                                          { NULL } };
  static const GActionEntry log_entries[] = { { "undo", on_undo }, { "redo", on_redo }, { NULL } };
  static const GActionEntry link_entries[] = { { "copy-link", on_copy_link },
                                               { "edit", on_edit },
                                               { NULL } };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (self);
  HtStore *store = ht_screen_controller_get_store (controller);
  HtGameModel *model = ht_game_controller_get_model (self);

  ht_screen_controller_add_actions (controller, entries, self);
  ht_screen_controller_bind (controller, "restart", model, "begun");
  g_signal_connect_object (model, "notify::dealt", G_CALLBACK (update_bring_back), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "started", G_CALLBACK (update_bring_back), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "merged", G_CALLBACK (update_bring_back), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update_bring_back (self);

  if (ht_game_controller_get_slot (self) != NULL && HT_GAME_MODEL_GET_CLASS (model)->replay != NULL)
    {
      ht_screen_controller_add_actions (controller, log_entries, model);
      ht_screen_controller_bind (controller, "undo", model, "can-undo");
      ht_screen_controller_bind (controller, "redo", model, "can-redo");
    }
  if (HT_GAME_CONTROLLER_GET_CLASS (self)->dup_link != NULL)
    {
      ht_screen_controller_add_actions (controller, link_entries, self);
      ht_screen_controller_bind (controller, "copy-link", model, "dealt");
      ht_screen_controller_bind (controller, "edit", model, "dealt");
    }
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer coach)
{
  ht_coach_hint (coach);
}

static void
on_rewind (GSimpleAction *action, GVariant *parameter, gpointer coach)
{
  ht_coach_rewind (coach);
}

void
ht_game_controller_set_coach (HtGameController *self, HtCoach *coach)
{
  static const GActionEntry entries[] = { { "hint", on_hint }, { "rewind", on_rewind }, { NULL } };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (self);

  ht_game_controller_get_private (self)->coach = ht_screen_controller_keep (controller, coach);

  /* A past game stays as it ended. */
  if (ht_game_controller_get_slot (self) == NULL)
    return;

  ht_screen_controller_add_actions (controller, entries, coach);
  ht_screen_controller_bind (controller, "hint", ht_game_controller_get_model (self), "asking");
  ht_screen_controller_bind (controller, "rewind", coach, "can-rewind");
}

static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer review)
{
  ht_review_set_open (review, TRUE);
}

static void
on_select_move (GSimpleAction *action, GVariant *step, gpointer review)
{
  ht_review_select (review, g_variant_get_uint32 (step));
}

void
ht_game_controller_set_review (HtGameController *self, HtReview *review)
{
  static const GActionEntry entries[] = { { "review", on_review },
                                          { "select-move", on_select_move, "u" },
                                          { NULL } };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (self);

  ht_game_controller_get_private (self)->review = ht_screen_controller_keep (controller, review);
  ht_screen_controller_add_actions (controller, entries, review);
  ht_screen_controller_bind (controller, "review", review, "can-open");
  ht_screen_controller_bind (controller, "select-move", review, "open");
}
