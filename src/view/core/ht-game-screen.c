#include "config.h"

#include "view/core/ht-game-screen.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-grid-view.h"
#include "view/core/ht-ending-view.h"
#include "view/core/ht-stage.h"
#include "view/core/ht-status.h"
#include "view/widgets/ht-children.h"

typedef struct
{
  HtGameModel *model;
  HtStanding *standing;
  HtZoomController *zoom_controller;
  gboolean past;
  guint32 played_at; /* when Enter last went to the board */
  char *heading;
  char *subtitle;
  char *brief_subtitle;
} HtGameScreenPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtGameScreen, ht_game_screen, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
  PROP_STANDING,
  PROP_PAST,
  PROP_HEADING,
  PROP_SUBTITLE,
  PROP_BRIEF_SUBTITLE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static HtGameScreenPrivate *
get_private (HtGameScreen *self)
{
  return ht_game_screen_get_instance_private (self);
}

static gpointer
get_child (HtGameScreen *self, const char *name)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), G_OBJECT_TYPE (self), name);
}

HtGameModel *
ht_game_screen_get_model (HtGameScreen *self)
{
  g_return_val_if_fail (HT_IS_GAME_SCREEN (self), NULL);

  return get_private (self)->model;
}

HtZoomController *
ht_game_screen_get_zoom_controller (HtGameScreen *self)
{
  g_return_val_if_fail (HT_IS_GAME_SCREEN (self), NULL);

  return get_private (self)->zoom_controller;
}

gboolean
ht_game_screen_is_past (HtGameScreen *self)
{
  g_return_val_if_fail (HT_IS_GAME_SCREEN (self), FALSE);

  return get_private (self)->past;
}

const char *
ht_game_screen_get_back_action (HtGameScreen *self)
{
  g_return_val_if_fail (HT_IS_GAME_SCREEN (self), NULL);

  if (get_private (self)->heading != NULL)
    return "win.leave-review";
  if (get_private (self)->past)
    return "win.leave-past";
  return HT_GAME_SCREEN_GET_CLASS (self)->get_up_action != NULL
             ? HT_GAME_SCREEN_GET_CLASS (self)->get_up_action (self)
             : NULL;
}

gboolean
ht_game_screen_handle_key (HtGameScreen *self, guint keyval, guint keycode)
{
  g_return_val_if_fail (HT_IS_GAME_SCREEN (self), FALSE);

  if (keyval == GDK_KEY_Escape && ht_game_screen_get_back_action (self) != NULL)
    return gtk_widget_activate_action (GTK_WIDGET (self), ht_game_screen_get_back_action (self),
                                       NULL);
  return HT_GAME_SCREEN_GET_CLASS (self)->handle_key != NULL
         && HT_GAME_SCREEN_GET_CLASS (self)->handle_key (self, keyval, keycode);
}

void
ht_game_screen_say_status (HtGameScreen *self)
{
  g_autofree char *status = NULL;

  g_return_if_fail (HT_IS_GAME_SCREEN (self));

  status = HT_GAME_SCREEN_GET_CLASS (self)->dup_status (self);
  ht_speech_say (GTK_WIDGET (self), status);
}

static void
describe_board (HtGameScreen *self)
{
  g_autofree char *status = HT_GAME_SCREEN_GET_CLASS (self)->dup_status (self);
  g_autofree char *text = g_strjoin ("\n", get_private (self)->subtitle, status, NULL);

  ht_speech_describe (get_child (self, "board"), text);
}

static void
set_subtitle (HtGameScreen *self, char **text, guint property)
{
  g_autofree char *old = *text;

  *text = HT_GAME_SCREEN_GET_CLASS (self)->dup_subtitle (self, property == PROP_BRIEF_SUBTITLE);
  if (g_strcmp0 (old, *text) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), props[property]);
}

static void
update_subtitles (HtGameScreen *self)
{
  HtGameScreenPrivate *priv = get_private (self);

  if (!ht_game_model_is_dealt (priv->model))
    return;
  set_subtitle (self, &priv->subtitle, PROP_SUBTITLE);
  set_subtitle (self, &priv->brief_subtitle, PROP_BRIEF_SUBTITLE);
  describe_board (self);
}

const char *
ht_game_screen_get_heading (HtGameScreen *self)
{
  g_return_val_if_fail (HT_IS_GAME_SCREEN (self), NULL);

  return get_private (self)->heading;
}

void
ht_game_screen_set_heading (HtGameScreen *self, const char *heading)
{
  g_return_if_fail (HT_IS_GAME_SCREEN (self));

  /* Back at the ending. */
  if (heading == NULL && get_private (self)->heading != NULL
      && ht_game_model_is_over (get_private (self)->model))
    ht_zoom_controller_reset (get_private (self)->zoom_controller);
  g_free (get_private (self)->heading);
  get_private (self)->heading = g_strdup (heading);
  update_subtitles (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HEADING]);
}

static gboolean
ht_game_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_child (HT_GAME_SCREEN (widget), "board"));
}

void
ht_game_screen_update_offers (HtGameScreen *self)
{
  g_autoptr (GMenu) offers = NULL;

  g_return_if_fail (HT_IS_GAME_SCREEN (self));

  if (!ht_game_model_is_over (get_private (self)->model))
    return;

  offers = g_menu_new ();
  if (get_private (self)->past)
    {
      g_menu_append (offers, _ ("Play Again"), "win.restart");
      g_menu_append (offers, _ ("Past Games"), "win.past-games");
    }
  HT_GAME_SCREEN_GET_CLASS (self)->add_offers (self, offers);
  ht_offers_set_items (ht_ending_view_get_offers (get_child (self, "ending")),
                       G_MENU_MODEL (offers));
}

/* Before the board, which takes Enter for itself. One press too many in a run of moves must not
 * skip the ending. */
static gboolean
on_key_pressed (HtGameScreen *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  HtGameScreenPrivate *priv = get_private (self);
  guint32 now = gtk_event_controller_get_current_event_time (keys);
  int pause;

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
      || !gtk_widget_is_focus (get_child (self, "board")))
    return GDK_EVENT_PROPAGATE;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &pause, NULL);
  if (ht_game_model_is_over (priv->model) && now - priv->played_at >= (guint32) pause)
    return ht_offers_press_main (ht_ending_view_get_offers (get_child (self, "ending")));
  priv->played_at = now;
  return GDK_EVENT_PROPAGATE;
}

static void
on_rewound (HtGameScreen *self)
{
  ht_speech_say (GTK_WIDGET (self), _ ("Move undone"));
  ht_game_screen_say_status (self);
}

static void
say_ending (HtGameScreen *self)
{
  if (ht_game_model_is_over (get_private (self)->model) && get_private (self)->heading == NULL)
    ht_ending_view_say (get_child (self, "ending"), GTK_WIDGET (self));
}

static void
ht_game_screen_constructed (GObject *object)
{
  HtGameScreen *self = HT_GAME_SCREEN (object);
  HtGameModel *model = get_private (self)->model;

  G_OBJECT_CLASS (ht_game_screen_parent_class)->constructed (object);

  g_signal_connect_object (model, "notify::position", G_CALLBACK (update_subtitles), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::state", G_CALLBACK (update_subtitles), self,
                           G_CONNECT_SWAPPED);
  update_subtitles (self);
  g_signal_connect_object (model, "started", G_CALLBACK (ht_game_screen_update_offers), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "finished", G_CALLBACK (ht_game_screen_update_offers), self,
                           G_CONNECT_SWAPPED);
  ht_game_screen_update_offers (self);
  g_object_set (get_child (self, "ending"), "standing", get_private (self)->standing, NULL);
  g_signal_connect_object (model, "started", G_CALLBACK (ht_zoom_controller_reset),
                           get_private (self)->zoom_controller, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "finished", G_CALLBACK (ht_zoom_controller_reset),
                           get_private (self)->zoom_controller, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "finished", G_CALLBACK (ht_grid_view_hide_cursor),
                           get_child (self, "board"), G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "rewound", G_CALLBACK (on_rewound), self, G_CONNECT_SWAPPED);
  /* Afterwards, when the ending has the result. */
  g_signal_connect_object (model, "finished", G_CALLBACK (say_ending), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_after (self, "map", G_CALLBACK (say_ending), NULL);
  gtk_accessible_update_property (get_child (self, "board"), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Board"), -1);
}

static void
ht_game_screen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtGameScreenPrivate *priv = get_private (HT_GAME_SCREEN (object));

  switch (id)
    {
    case PROP_MODEL:
      g_value_set_object (value, priv->model);
      break;
    case PROP_STANDING:
      g_value_set_object (value, priv->standing);
      break;
    case PROP_PAST:
      g_value_set_boolean (value, priv->past);
      break;
    case PROP_HEADING:
      g_value_set_string (value, priv->heading);
      break;
    case PROP_SUBTITLE:
      g_value_set_string (value, priv->subtitle);
      break;
    case PROP_BRIEF_SUBTITLE:
      g_value_set_string (value, priv->brief_subtitle);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_game_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtGameScreenPrivate *priv = get_private (HT_GAME_SCREEN (object));

  switch (id)
    {
    case PROP_MODEL:
      priv->model = g_value_dup_object (value);
      break;
    case PROP_STANDING:
      priv->standing = g_value_dup_object (value);
      break;
    case PROP_PAST:
      priv->past = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_game_screen_finalize (GObject *object)
{
  HtGameScreenPrivate *priv = get_private (HT_GAME_SCREEN (object));

  g_object_unref (priv->zoom_controller);
  g_object_unref (priv->standing);
  g_object_unref (priv->model);
  g_free (priv->heading);
  g_free (priv->subtitle);
  g_free (priv->brief_subtitle);
  G_OBJECT_CLASS (ht_game_screen_parent_class)->finalize (object);
}

static void
ht_game_screen_class_init (HtGameScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = ht_game_screen_constructed;
  object_class->get_property = ht_game_screen_get_property;
  object_class->set_property = ht_game_screen_set_property;
  object_class->finalize = ht_game_screen_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = ht_game_screen_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = ht_focus_child;

  props[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, HT_TYPE_GAME_MODEL, HT_PARAM_CONSTRUCT);
  props[PROP_STANDING] =
      g_param_spec_object ("standing", NULL, NULL, HT_TYPE_STANDING, HT_PARAM_CONSTRUCT);
  props[PROP_PAST] = g_param_spec_boolean ("past", NULL, NULL, FALSE, HT_PARAM_CONSTRUCT);
  props[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, HT_PARAM_READ);
  props[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, HT_PARAM_READ);
  props[PROP_BRIEF_SUBTITLE] =
      g_param_spec_string ("brief-subtitle", NULL, NULL, NULL, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  /* What the template of every screen is made of. */
  g_type_ensure (HT_TYPE_ENDING_VIEW);
  g_type_ensure (HT_TYPE_STAGE);
  g_type_ensure (HT_TYPE_STATUS);
}

static void
ht_game_screen_init (HtGameScreen *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  get_private (self)->zoom_controller = ht_zoom_controller_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
