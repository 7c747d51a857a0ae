#include "config.h"

#include "controller/core/ht-game-controller-private.h"

#include <glib/gi18n.h>

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtGameController,
                                     ht_game_controller,
                                     HT_TYPE_SCREEN_CONTROLLER)

HtGameControllerPrivate *
ht_game_controller_get_private (HtGameController *self)
{
  return ht_game_controller_get_instance_private (self);
}

static HtNavigator *
get_navigator (HtGameController *self)
{
  return ht_screen_controller_get_navigator (HT_SCREEN_CONTROLLER (self));
}

const char *
ht_game_controller_get_slot (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return ht_game_controller_get_private (self)->slot;
}

HtGameModel *
ht_game_controller_get_model (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return ht_game_controller_get_private (self)->model;
}

HtEnding *
ht_game_controller_get_ending (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return ht_game_controller_get_private (self)->ending;
}

GSettings *
ht_game_controller_get_settings (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return ht_game_controller_get_private (self)->settings;
}

guint
ht_game_controller_get_mode (HtGameController *self)
{
  const char *const *slots = HT_GAME_CONTROLLER_GET_CLASS (self)->mode_slots;

  for (guint mode = 0; slots != NULL && slots[mode] != NULL; mode++)
    if (g_strcmp0 (slots[mode], ht_game_controller_get_slot (self)) == 0)
      return mode;
  return 0;
}

gboolean
ht_game_controller_load (HtGameController *self, const char *save)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self) && save != NULL, FALSE);

  return ht_recorder_load (ht_game_controller_get_private (self)->recorder, save, NULL);
}

HtScreen *
ht_game_controller_new_screen (HtGameController *self, GType type, const HtScreenParts *more)
{
  const HtGameControllerPrivate *priv = ht_game_controller_get_private (self);

  g_return_val_if_fail (g_type_is_a (type, HT_TYPE_GAME_SCREEN), NULL);

  return g_object_new (type, "model", priv->model, "ending", priv->ending, "coach", priv->coach,
                       "past", priv->slot == NULL, more->names[0], more->models[0], more->names[1],
                       more->models[1], more->names[2], more->models[2], more->names[3],
                       more->models[3], NULL);
}

void
ht_game_controller_comment (HtGameController *self, const char *text)
{
  if (ht_game_controller_get_private (self)->just_replaced)
    ht_navigator_offer (HT_SCREEN_CONTROLLER (self), text, _ ("_Undo"), "screen.bring-back");
  else
    ht_navigator_tell (HT_SCREEN_CONTROLLER (self), text);
}

/* The card on Home and the dialog for a new game have the mode that was played last. */
HtGameController *
ht_game_controller_go (HtGameController *self, const char *slot)
{
  HtGameController *other = HT_GAME_CONTROLLER (ht_navigator_go (get_navigator (self), slot));
  GSettings *settings = ht_game_controller_get_settings (other);
  int mode = (int) ht_game_controller_get_mode (other);

  if (HT_GAME_CONTROLLER_GET_CLASS (other)->mode_slots != NULL
      && g_settings_get_enum (settings, "mode") != mode)
    g_settings_set_enum (settings, "mode", mode);
  return other;
}

HtGameController *
ht_game_controller_replace (HtGameController *self, const char *slot)
{
  HtGameController *other = ht_game_controller_go (self, slot);
  HtGameControllerPrivate *priv = ht_game_controller_get_private (other);

  priv->just_replaced = ht_recorder_will_replace (priv->recorder);
  if (priv->just_replaced)
    ht_game_controller_comment (other, _ ("The game in progress was replaced"));
  return other;
}

/* A player who has gone on with the new game needs the room. The menu keeps the offer. */
static void
on_state_changed (HtGameController *self)
{
  HtGameControllerPrivate *priv = ht_game_controller_get_private (self);

  if (ht_game_model_is_in_progress (priv->model) && priv->was_ready)
    ht_navigator_withdraw (HT_SCREEN_CONTROLLER (self));
  priv->was_ready = ht_game_model_get_state (priv->model) == HT_GAME_STATE_READY;
}

static void
ht_game_controller_open (HtScreenController *controller)
{
  HtGameController *self = HT_GAME_CONTROLLER (controller);
  const HtGameControllerClass *klass = HT_GAME_CONTROLLER_GET_CLASS (self);
  const HtPlace *place = ht_screen_controller_get_place (controller);
  HtGameControllerPrivate *priv = ht_game_controller_get_private (self);
  HtStore *store = ht_navigator_get_store (get_navigator (self));

  priv->game = place->game;
  priv->slot = place->kind != NULL ? place->name : NULL;
  priv->settings = ht_screen_controller_open_settings (controller, priv->game);
  priv->model = ht_screen_controller_keep (controller, g_object_new (klass->model_type, NULL));
  priv->recorder = ht_screen_controller_keep (
      controller, ht_recorder_new (store, klass->codec, priv->model,
                                   place->is_kept ? NULL : priv->slot, g_get_monotonic_time));
  priv->ending = ht_screen_controller_keep (
      controller, ht_ending_new (priv->model, ht_store_get_records (store, klass->codec)));
  priv->sounds = ht_screen_controller_keep (controller, g_signal_group_new (klass->model_type));
  klass->connect_sounds (priv->sounds);
  g_signal_connect_object (priv->model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);

  ht_game_actions_add (self);
  ht_records_actions_add (self);
  klass->setup (self);
  if (priv->slot != NULL && (place->is_kept || !ht_recorder_resume (priv->recorder)))
    klass->deal (self);
}

static void
ht_game_controller_set_shown (HtScreenController *controller, gboolean shown)
{
  const HtGameControllerPrivate *priv =
      ht_game_controller_get_private (HT_GAME_CONTROLLER (controller));

  g_signal_group_set_target (priv->sounds, shown ? priv->model : NULL);
}

static void
ht_game_controller_set_attended (HtScreenController *controller, gboolean attended)
{
  ht_recorder_set_attended (
      ht_game_controller_get_private (HT_GAME_CONTROLLER (controller))->recorder, attended);
}

static gboolean
ht_game_controller_step_back (HtScreenController *controller)
{
  HtReview *review = ht_game_controller_get_private (HT_GAME_CONTROLLER (controller))->review;

  if (review == NULL || !ht_review_is_open (review))
    return FALSE;

  ht_review_set_open (review, FALSE);
  return TRUE;
}

static void
ht_game_controller_class_init (HtGameControllerClass *klass)
{
  HtScreenControllerClass *screen_class = HT_SCREEN_CONTROLLER_CLASS (klass);

  screen_class->open = ht_game_controller_open;
  screen_class->set_shown = ht_game_controller_set_shown;
  screen_class->set_attended = ht_game_controller_set_attended;
  screen_class->step_back = ht_game_controller_step_back;
}

static void
ht_game_controller_init (HtGameController *self)
{
}
