#include "config.h"

#include "controller/core/ht-game-controller.h"

#include <glib/gi18n.h>

#include "controller/core/ht-game-actions.h"
#include "controller/ht-games.h"
#include "store/ht-recorder.h"
#include "view/ht-compat.h"

typedef struct
{
  const HtGame *game;
  char *slot;
  GSettings *settings;
  HtGameModel *model;
  HtRecorder *recorder;
  HtStanding *standing;
  GSimpleActionGroup *actions;

  HtWindow *window;
  HtGameScreen *page; /* once it has entered */
  GSignalGroup *sounds;

  char *replaced;         /* the save of the last game that was replaced while in progress */
  gboolean just_replaced; /* it was the one right before this */
  gboolean was_ready;     /* at the model's last change of state */
} HtGameControllerPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtGameController, ht_game_controller, G_TYPE_OBJECT)

enum
{
  PROP_CAN_BRING_BACK = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_SAID,
  SIGNAL_OFFER_WITHDRAWN,
  SIGNAL_SLOT_WANTED,
  SIGNAL_ROOM_WANTED,
  SIGNAL_RAISED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static HtGameControllerPrivate *
get_private (HtGameController *self)
{
  return ht_game_controller_get_instance_private (self);
}

const HtGame *
ht_game_controller_get_game (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return get_private (self)->game;
}

const char *
ht_game_controller_get_slot (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return get_private (self)->slot;
}

GActionGroup *
ht_game_controller_get_actions (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return G_ACTION_GROUP (get_private (self)->actions);
}

HtGameModel *
ht_game_controller_get_model (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return get_private (self)->model;
}

HtStanding *
ht_game_controller_get_standing (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return get_private (self)->standing;
}

HtWindow *
ht_game_controller_get_window (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return get_private (self)->window;
}

GSettings *
ht_game_controller_get_settings (HtGameController *self)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  return get_private (self)->settings;
}

static GAction *
find_action (HtGameController *self, const char *name)
{
  return g_action_map_lookup_action (G_ACTION_MAP (get_private (self)->actions), name);
}

void
ht_game_controller_bind (HtGameController *self,
                         const char *action,
                         gpointer source,
                         const char *property)
{
  g_return_if_fail (HT_IS_GAME_CONTROLLER (self));

  g_object_bind_property (source, property, find_action (self, action), "enabled",
                          G_BINDING_SYNC_CREATE);
}

typedef struct
{
  HtGameController *controller; /* owns the action, and so outlives the binding */
  HtCondition holds;
} Condition;

static gboolean
check_condition (GBinding *binding, const GValue *from, GValue *enabled, gpointer data)
{
  const Condition *condition = data;

  g_value_set_boolean (enabled, condition->holds (condition->controller));
  return TRUE;
}

void
ht_game_controller_bind_condition (HtGameController *self,
                                   const char *action,
                                   gpointer source,
                                   const char *property,
                                   HtCondition condition)
{
  const Condition data = { self, condition };

  g_return_if_fail (HT_IS_GAME_CONTROLLER (self));
  g_return_if_fail (condition != NULL);

  g_object_bind_property_full (source, property, find_action (self, action), "enabled",
                               G_BINDING_SYNC_CREATE, check_condition, NULL,
                               g_memdup2 (&data, sizeof data), g_free);
}

void
ht_game_controller_present (HtGameController *self, HtDialog *dialog)
{
  g_return_if_fail (HT_IS_GAME_CONTROLLER (self) && HT_IS_DIALOG (dialog));

  ht_dialog_present (dialog, GTK_WINDOW (ht_game_controller_get_window (self)));
}

void
ht_game_controller_say (HtGameController *self, const char *text)
{
  g_return_if_fail (HT_IS_GAME_CONTROLLER (self));

  g_signal_emit (self, signals[SIGNAL_SAID], 0, text, FALSE);
}

void
ht_game_controller_comment (HtGameController *self, const char *text)
{
  g_return_if_fail (HT_IS_GAME_CONTROLLER (self));

  g_signal_emit (self, signals[SIGNAL_SAID], 0, text, get_private (self)->just_replaced);
}

void
ht_game_controller_copy (HtGameController *self, const char *text, const char *confirmation)
{
  HtWindow *window = ht_game_controller_get_window (self);

  g_return_if_fail (window != NULL && text != NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  ht_compat_close_all_dialogs (GTK_WINDOW (window));
  ht_game_controller_say (self, confirmation);
}

static void
notify_can_bring_back (HtGameController *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CAN_BRING_BACK]);
}

/* Takes @save. */
static void
set_replaced (HtGameController *self, char *save)
{
  g_free (get_private (self)->replaced);
  get_private (self)->replaced = save;
  notify_can_bring_back (self);
}

void
ht_game_controller_will_replace (HtGameController *self)
{
  HtGameControllerPrivate *priv = get_private (self);

  g_return_if_fail (HT_IS_GAME_CONTROLLER (self));

  priv->just_replaced = ht_game_model_is_in_progress (priv->model);
  if (!priv->just_replaced)
    return;
  set_replaced (self, ht_recorder_dup_save (priv->recorder));
  ht_game_controller_comment (self, _ ("The game in progress was replaced"));
}

static void
withdraw_offer (HtGameController *self)
{
  g_signal_emit (self, signals[SIGNAL_OFFER_WITHDRAWN], 0);
}

/* A player who has gone on with the new game needs the room. The menu keeps the offer. */
static void
on_state_changed (HtGameController *self)
{
  const HtGameControllerPrivate *priv = get_private (self);

  if (ht_game_model_is_in_progress (priv->model) && priv->was_ready)
    withdraw_offer (self);
  get_private (self)->was_ready = ht_game_model_get_state (priv->model) == HT_GAME_STATE_READY;
}

void
ht_game_controller_bring_back (HtGameController *self)
{
  HtGameControllerPrivate *priv = get_private (self);
  g_autofree char *replaced = NULL;

  g_return_if_fail (HT_IS_GAME_CONTROLLER (self));

  if (priv->replaced == NULL)
    {
      ht_recorder_bring_waiting (priv->recorder);
      notify_can_bring_back (self);
      return;
    }
  replaced = g_steal_pointer (&priv->replaced);
  /* The two games trade places, so that this too can be undone. */
  set_replaced (self, ht_game_model_is_in_progress (priv->model)
                          ? ht_recorder_dup_save (priv->recorder)
                          : NULL);
  withdraw_offer (self);
  priv->just_replaced = FALSE;
  ht_recorder_load (priv->recorder, replaced, NULL);
}

HtGameController *
ht_game_controller_find (HtGameController *self, const char *slot)
{
  HtGameController *other = NULL;

  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self), NULL);

  g_signal_emit (self, signals[SIGNAL_SLOT_WANTED], 0, slot, &other);
  return other;
}

HtGameController *
ht_game_controller_go (HtGameController *self, const char *slot)
{
  HtGameController *other = ht_game_controller_find (self, slot);

  g_signal_emit (other, signals[SIGNAL_RAISED], 0);
  return other;
}

void
ht_game_controller_visit (HtGameController *self, const char *name)
{
  g_return_if_fail (HT_IS_GAME_CONTROLLER (self) && name != NULL);

  g_signal_emit (self, signals[SIGNAL_ROOM_WANTED], 0, name);
}

gboolean
ht_game_controller_load (HtGameController *self, const char *save)
{
  g_return_val_if_fail (HT_IS_GAME_CONTROLLER (self) && save != NULL, FALSE);

  return ht_recorder_load (get_private (self)->recorder, save, NULL);
}

/* A past game that is taken up again moves to where it is saved. */
static void
on_past_game_started (HtGameController *self)
{
  const HtGameControllerPrivate *priv = get_private (self);
  g_autofree char *save = NULL;
  g_autofree char *slot = NULL;
  HtGameController *other;

  if (ht_game_model_is_over (priv->model))
    return;

  save = ht_recorder_dup_save (priv->recorder);
  slot = ht_codec_find_slot (HT_GAME_CONTROLLER_GET_CLASS (self)->codec, save);
  other = ht_game_controller_go (self, slot);
  ht_game_controller_will_replace (other);
  ht_game_controller_load (other, save);
}

void
ht_game_controller_deal (HtGameController *self)
{
  HtGameController *own;

  g_return_if_fail (HT_IS_GAME_CONTROLLER (self));

  own = ht_game_controller_go (self, get_private (self)->game->name);
  ht_game_controller_will_replace (own);
  HT_GAME_CONTROLLER_GET_CLASS (own)->deal (own);
}

void
ht_game_controller_import (HtGameController *self, const HtPuzzle *puzzle)
{
  g_return_if_fail (HT_IS_GAME_CONTROLLER (self));
  g_return_if_fail (puzzle != NULL);

  HT_GAME_CONTROLLER_GET_CLASS (self)->import (self, puzzle);
}

void
ht_game_controller_set_attended (HtGameController *self, gboolean attended)
{
  g_return_if_fail (HT_IS_GAME_CONTROLLER (self));

  if (!attended && HT_GAME_CONTROLLER_GET_CLASS (self)->pause != NULL)
    HT_GAME_CONTROLLER_GET_CLASS (self)->pause (self);
  ht_recorder_set_attended (get_private (self)->recorder, attended);
}

void
ht_game_controller_set_window (HtGameController *self, HtWindow *window)
{
  g_return_if_fail (HT_IS_GAME_CONTROLLER (self) && HT_IS_WINDOW (window));

  g_set_object (&get_private (self)->window, window);
}

static const char *
get_title (HtGameController *self)
{
  const HtGameControllerPrivate *priv = get_private (self);

  if (priv->slot == NULL)
    return _ ("Past Game");
  return g_str_equal (priv->slot, priv->game->name)
             ? ht_game_get_title (priv->game)
             : HT_GAME_CONTROLLER_GET_CLASS (self)->name_slot (priv->slot);
}

void
ht_game_controller_enter (HtGameController *self)
{
  HtGameControllerPrivate *priv = get_private (self);

  g_return_if_fail (HT_IS_GAME_CONTROLLER (self) && priv->window != NULL);

  if (priv->page == NULL)
    priv->page = g_object_ref_sink (HT_GAME_CONTROLLER_GET_CLASS (self)->create_page (
        self, priv->standing, priv->slot == NULL));

  g_signal_group_set_target (priv->sounds, priv->model);
  ht_window_lend_actions (priv->window, priv->actions, TRUE);
  ht_window_show_page (priv->window, priv->page, get_title (self));
}

void
ht_game_controller_leave (HtGameController *self)
{
  g_return_if_fail (ht_game_controller_get_window (self) != NULL);

  withdraw_offer (self);
  g_signal_group_set_target (get_private (self)->sounds, NULL);
  ht_window_lend_actions (get_private (self)->window, get_private (self)->actions, FALSE);
  ht_game_controller_set_attended (self, FALSE);
}

static void
ht_game_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtGameControllerPrivate *priv = get_private (HT_GAME_CONTROLLER (object));

  switch (id)
    {
    case PROP_CAN_BRING_BACK:
      g_value_set_boolean (value,
                           priv->replaced != NULL || ht_recorder_has_waiting (priv->recorder));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_game_controller_finalize (GObject *object)
{
  HtGameControllerPrivate *priv = get_private (HT_GAME_CONTROLLER (object));

  g_free (priv->slot);
  g_free (priv->replaced);
  g_object_unref (priv->actions);
  g_object_unref (priv->sounds);
  g_clear_object (&priv->page);
  g_clear_object (&priv->window);
  g_object_unref (priv->standing);
  g_object_unref (priv->recorder);
  g_object_unref (priv->model);
  g_object_unref (priv->settings);
  G_OBJECT_CLASS (ht_game_controller_parent_class)->finalize (object);
}

static void
ht_game_controller_class_init (HtGameControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_game_controller_get_property;
  object_class->finalize = ht_game_controller_finalize;

  props[PROP_CAN_BRING_BACK] =
      g_param_spec_boolean ("can-bring-back", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_SAID] =
      g_signal_new ("said", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  signals[SIGNAL_SLOT_WANTED] =
      g_signal_new ("slot-wanted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_POINTER, 1, G_TYPE_STRING);
  signals[SIGNAL_ROOM_WANTED] =
      g_signal_new ("room-wanted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_RAISED] = g_signal_new ("raised", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_OFFER_WITHDRAWN] =
      g_signal_new ("offer-withdrawn", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 0);
}

static void
ht_game_controller_init (HtGameController *self)
{
  get_private (self)->actions = g_simple_action_group_new ();
}

HtGameController *
ht_game_controller_new (const HtGame *game, const char *slot, HtStore *store, GSettings *settings)
{
  const HtGameControllerClass *klass;
  HtGameControllerPrivate *priv;
  HtGameController *self;

  g_return_val_if_fail (game != NULL && HT_IS_STORE (store) && G_IS_SETTINGS (settings), NULL);

  self = g_object_new (game->get_controller_type (), NULL);
  klass = HT_GAME_CONTROLLER_GET_CLASS (self);
  priv = get_private (self);
  priv->game = game;
  priv->slot = g_strdup (slot);
  priv->settings = g_settings_get_child (settings, game->name);
  priv->model = g_object_new (klass->model_type, NULL);
  priv->recorder = ht_recorder_new (store, klass->codec, priv->model, slot, g_get_monotonic_time);
  priv->standing = ht_standing_new (priv->model, ht_store_get_records (store, klass->codec));
  g_signal_connect_object (priv->model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  priv->sounds = g_signal_group_new (klass->model_type);
  klass->connect_sounds (priv->sounds);
  ht_game_actions_add (self, G_ACTION_MAP (priv->actions));
  klass->setup (self, G_ACTION_MAP (priv->actions));

  if (slot == NULL)
    g_signal_connect_object (priv->model, "started", G_CALLBACK (on_past_game_started), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  else if (!ht_recorder_resume (priv->recorder))
    klass->deal (self);
  if (klass->resumed != NULL)
    klass->resumed (self);
  g_signal_connect_object (store, "merged", G_CALLBACK (notify_can_bring_back), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  notify_can_bring_back (self);
  return self;
}
