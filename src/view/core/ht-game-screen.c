#include "config.h"

#include "view/core/ht-game-screen.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-grid-view.h"
#include "view/colors/ht-palette.h"
#include "view/core/ht-stage.h"
#include "view/core/ht-status.h"
#include "view/core/ht-zoom-buttons.h"
#include "view/input/ht-keys.h"
#include "view/widgets/ht-confetti.h"

typedef struct
{
  HtGameModel *model;
  HtEnding *ending;
  HtCoach *coach;
  HtZoomController *zoom_controller;
  GtkStack *parts; /* the first is the game */
  HtConfetti *confetti;
  gboolean past;
  guint32 played_at; /* when Enter last went to the board */
} HtGameScreenPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtGameScreen, ht_game_screen, HT_TYPE_SCREEN)

enum
{
  PROP_MODEL = 1,
  PROP_ENDING,
  PROP_PAST,
  PROP_COACH,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static HtGameScreenPrivate *
get_private (HtGameScreen *self)
{
  return ht_game_screen_get_instance_private (self);
}

/* The template may be that of a class between. */
static gpointer
get_child (HtGameScreen *self, const char *name)
{
  gpointer child = NULL;

  for (GType type = G_OBJECT_TYPE (self); child == NULL && type != HT_TYPE_GAME_SCREEN;
       type = g_type_parent (type))
    child = gtk_widget_get_template_child (GTK_WIDGET (self), type, name);
  return child;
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

HtEnding *
ht_game_screen_get_ending (HtGameScreen *self)
{
  g_return_val_if_fail (HT_IS_GAME_SCREEN (self), NULL);

  return get_private (self)->ending;
}

HtCoach *
ht_game_screen_get_coach (HtGameScreen *self)
{
  g_return_val_if_fail (HT_IS_GAME_SCREEN (self), NULL);

  return get_private (self)->coach;
}

static gboolean
ht_game_screen_handle_chord (HtScreen *screen, guint keyval, guint keycode, GdkModifierType state)
{
  const char *action = ht_keys_find_zoom (keyval, keycode, state);

  return action != NULL
         && ht_zoom_controller_activate (get_private (HT_GAME_SCREEN (screen))->zoom_controller,
                                         action);
}

void
ht_game_screen_say_status (HtGameScreen *self)
{
  g_autofree char *status = NULL;

  g_return_if_fail (HT_IS_GAME_SCREEN (self));

  status = HT_GAME_SCREEN_GET_CLASS (self)->dup_status (self);
  ht_speech_say (GTK_WIDGET (self), status);
}

void
ht_game_screen_update_subtitles (HtGameScreen *self)
{
  const HtGameScreenClass *klass = HT_GAME_SCREEN_GET_CLASS (self);
  g_autofree char *subtitle = NULL;
  g_autofree char *brief = NULL;
  g_autofree char *status = NULL;
  g_autofree char *description = NULL;

  if (!ht_game_model_is_dealt (ht_game_screen_get_model (self)))
    return;

  subtitle = klass->dup_subtitle (self, FALSE);
  brief = klass->dup_subtitle (self, TRUE);
  status = klass->dup_status (self);
  description = g_strjoin ("\n", subtitle, status, NULL);
  g_object_set (self, "subtitle", subtitle, "brief-subtitle", brief, NULL);
  ht_speech_describe (get_child (self, "board"), description);
}

/* The part on show, or NULL for the game. */
static GtkWidget *
get_part (HtGameScreen *self)
{
  return ht_screen_get_heading (HT_SCREEN (self)) != NULL
             ? gtk_stack_get_visible_child (get_private (self)->parts)
             : NULL;
}

void
ht_game_screen_show_part (HtGameScreen *self, GtkWidget *part, const char *heading)
{
  HtGameScreenPrivate *priv = get_private (self);

  g_return_if_fail (HT_IS_GAME_SCREEN (self) && (part == NULL || heading != NULL));

  /* Back at the ending. */
  if (part == NULL && get_part (self) != NULL && ht_game_model_is_over (priv->model))
    ht_zoom_controller_reset (priv->zoom_controller);
  if (part != NULL && gtk_widget_get_parent (part) == NULL)
    gtk_stack_add_child (priv->parts, part);

  gtk_stack_set_visible_child (
      priv->parts, part != NULL ? part : gtk_widget_get_first_child (GTK_WIDGET (priv->parts)));
  g_object_set (self, "heading", part != NULL ? heading : NULL, NULL);
  gtk_widget_set_visible (GTK_WIDGET (ht_screen_get_tools (HT_SCREEN (self), GTK_PACK_START)),
                          part == NULL && !priv->past);
  ht_game_screen_update_subtitles (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
ht_game_screen_grab_focus (GtkWidget *widget)
{
  HtGameScreen *self = HT_GAME_SCREEN (widget);

  return gtk_widget_grab_focus (get_part (self) != NULL ? get_part (self)
                                                        : get_child (self, "board"));
}

/* An ending comes or goes with the state, and takes the palette's or its own buttons with it. */
static void
keep_focus (HtGameScreen *self)
{
  GtkWidget *screen = GTK_WIDGET (self);
  GtkWidget *focus =
      gtk_widget_get_mapped (screen) ? gtk_root_get_focus (gtk_widget_get_root (screen)) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, screen)
      && (!ht_game_model_is_playable (get_private (self)->model)
          || gtk_widget_get_ancestor (focus, HT_TYPE_PALETTE) == NULL))
    gtk_widget_grab_focus (screen);
}

void
ht_game_screen_update_ending (HtGameScreen *self)
{
  gboolean over = ht_game_model_is_over (ht_game_screen_get_model (self));
  HtEnding *ending = get_private (self)->ending;

  if (over)
    ht_ending_view_show (get_child (self, "ending_view"), ending,
                         HT_GAME_SCREEN_GET_CLASS (self)->describe_ending (self, ending));
  else
    ht_confetti_sweep (get_private (self)->confetti);
  gtk_widget_set_visible (get_child (self, "ending_view"), over);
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
      g_menu_append (offers, _ ("Play Again"), "screen.restart");
      g_menu_append (offers, _ ("Past Games"), "screen.past-games");
    }
  HT_GAME_SCREEN_GET_CLASS (self)->add_offers (self, offers);
  ht_offers_set_items (ht_ending_view_get_offers (get_child (self, "ending_view")),
                       G_MENU_MODEL (offers));
}

/* Before the board, which takes Enter for itself. One press too many in a run of moves must not
 * skip the ending, or send a move. */
static gboolean
on_key_pressed (HtGameScreen *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  HtGameScreenPrivate *priv = get_private (self);
  const HtGameScreenClass *klass = HT_GAME_SCREEN_GET_CLASS (self);
  guint32 now = gtk_event_controller_get_current_event_time (keys);
  gboolean is_meant;
  int pause;

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
      || !gtk_widget_is_focus (get_child (self, "board")))
    return GDK_EVENT_PROPAGATE;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &pause, NULL);
  is_meant = now - priv->played_at >= (guint32) pause;
  if (is_meant && ht_game_model_is_over (priv->model))
    return ht_offers_press_main (ht_ending_view_get_offers (get_child (self, "ending_view")));
  if (is_meant && klass->press_main != NULL && klass->press_main (self))
    return GDK_EVENT_STOP;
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
  if (ht_game_model_is_over (get_private (self)->model) && get_part (self) == NULL)
    ht_ending_view_say (get_child (self, "ending_view"), GTK_WIDGET (self));
}

void
ht_game_screen_celebrate (HtGameScreen *self)
{
  g_return_if_fail (HT_IS_GAME_SCREEN (self));

  ht_confetti_throw (get_private (self)->confetti);
}

static void
on_finished (HtGameScreen *self)
{
  HtEnding *ending = get_private (self)->ending;

  ht_ending_view_award (get_child (self, "ending_view"));
  if (ht_ending_get_rating (ending) == HT_RATING_CROWN
      && !ht_result_is_hinted (ht_ending_get_result (ending)))
    ht_game_screen_celebrate (self);
  say_ending (self);
}

/* A narrow header bar has no room for all. A move can also be redone by making it again. */
static void
hide_while_narrow (HtScreen *screen, GtkWidget *tool)
{
  g_object_bind_property (screen, "narrow", tool, "visible", G_BINDING_INVERT_BOOLEAN);
}

static void
add_tools (HtGameScreen *self)
{
  const HtGameScreenPrivate *priv = get_private (self);
  HtScreen *screen = HT_SCREEN (self);
  GtkWidget *zoom_buttons = ht_zoom_buttons_new (priv->zoom_controller);

  if (HT_GAME_MODEL_GET_CLASS (priv->model)->replay != NULL)
    {
      ht_screen_add_tool (screen, GTK_PACK_START, "edit-undo-symbolic", _ ("Undo"), "screen.undo");
      hide_while_narrow (screen, ht_screen_add_tool (screen, GTK_PACK_START, "edit-redo-symbolic",
                                                     _ ("Redo"), "screen.redo"));
    }
  if (priv->coach != NULL)
    ht_screen_add_tool (screen, GTK_PACK_START, "dialog-information-symbolic", _ ("Hint"),
                        "screen.hint");
  gtk_widget_set_visible (GTK_WIDGET (ht_screen_get_tools (screen, GTK_PACK_START)), !priv->past);

  g_object_bind_property (self, "narrow", zoom_buttons, "narrow", G_BINDING_DEFAULT);
  gtk_box_append (ht_screen_get_tools (screen, GTK_PACK_END), zoom_buttons);
  hide_while_narrow (screen, ht_screen_add_tool (screen, GTK_PACK_END, "list-add-symbolic",
                                                 _ ("New Game"), "win.new-game"));

  ht_screen_add_shortcut (screen, "<Control>r", "screen.restart");
  ht_screen_add_shortcut (screen, "<Control>z", "screen.undo");
  ht_screen_add_shortcut (screen, "<Control><Shift>z", "screen.redo");
  ht_screen_add_shortcut (screen, "<Control>h", "screen.hint");
  ht_screen_add_shortcut (screen, "<Control>c", "screen.copy-link");
  ht_screen_add_shortcut (screen, "<Control>s", "screen.share");
  /* For a game that has only its link to share. */
  ht_screen_add_shortcut (screen, "<Control>s", "screen.copy-link");
  ht_screen_add_shortcut (screen, "F1", "screen.rules");
}

static void
make_room_for_parts (HtGameScreen *self)
{
  g_autoptr (GtkWidget) game = g_object_ref (adw_bin_get_child (ADW_BIN (self)));
  GtkStack *parts =
      g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, NULL);

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (parts));
  gtk_overlay_set_child (overlay, game);
  gtk_stack_add_child (parts, GTK_WIDGET (overlay));
  get_private (self)->confetti = g_object_new (HT_TYPE_CONFETTI, NULL);
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (get_private (self)->confetti));
  get_private (self)->parts = parts;
}

static void
ht_game_screen_constructed (GObject *object)
{
  HtGameScreen *self = HT_GAME_SCREEN (object);
  HtGameModel *model = get_private (self)->model;

  G_OBJECT_CLASS (ht_game_screen_parent_class)->constructed (object);

  make_room_for_parts (self);
  add_tools (self);
  g_object_set (self, "subtitle", "", NULL);
  if (get_private (self)->coach != NULL)
    g_signal_connect_object (get_private (self)->coach, "advised",
                             G_CALLBACK (HT_GAME_SCREEN_GET_CLASS (self)->show_advice), self,
                             G_CONNECT_SWAPPED);

  g_signal_connect_object (model, "notify::position", G_CALLBACK (ht_game_screen_update_subtitles),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::state", G_CALLBACK (ht_game_screen_update_subtitles),
                           self, G_CONNECT_SWAPPED);
  ht_game_screen_update_subtitles (self);
  g_signal_connect_object (model, "started", G_CALLBACK (ht_game_screen_update_offers), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "finished", G_CALLBACK (ht_game_screen_update_offers), self,
                           G_CONNECT_SWAPPED);
  ht_game_screen_update_offers (self);
  g_signal_connect_object (get_private (self)->ending, "notify::result",
                           G_CALLBACK (ht_game_screen_update_ending), self, G_CONNECT_SWAPPED);
  ht_game_screen_update_ending (self);

  /* Afterwards, when the board that gets the focus has been described. */
  g_signal_connect_object (model, "notify::state", G_CALLBACK (keep_focus), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (model, "started", G_CALLBACK (ht_zoom_controller_reset),
                           get_private (self)->zoom_controller, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "finished", G_CALLBACK (ht_zoom_controller_reset),
                           get_private (self)->zoom_controller, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "finished", G_CALLBACK (ht_grid_view_hide_cursor),
                           get_child (self, "board"), G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "rewound", G_CALLBACK (on_rewound), self, G_CONNECT_SWAPPED);
  /* Afterwards, when the ending has the result. */
  g_signal_connect_object (model, "finished", G_CALLBACK (on_finished), self,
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
    case PROP_ENDING:
      g_value_set_object (value, priv->ending);
      break;
    case PROP_PAST:
      g_value_set_boolean (value, priv->past);
      break;
    case PROP_COACH:
      g_value_set_object (value, priv->coach);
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
    case PROP_ENDING:
      priv->ending = g_value_dup_object (value);
      break;
    case PROP_COACH:
      priv->coach = g_value_dup_object (value);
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
  g_object_unref (priv->ending);
  g_object_unref (priv->model);
  g_clear_object (&priv->coach);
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
  HT_SCREEN_CLASS (klass)->handle_chord = ht_game_screen_handle_chord;
  HT_SCREEN_CLASS (klass)->menu = "game link application";

  props[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, HT_TYPE_GAME_MODEL, HT_PARAM_CONSTRUCT);
  props[PROP_ENDING] =
      g_param_spec_object ("ending", NULL, NULL, HT_TYPE_ENDING, HT_PARAM_CONSTRUCT);
  props[PROP_PAST] = g_param_spec_boolean ("past", NULL, NULL, FALSE, HT_PARAM_CONSTRUCT);
  props[PROP_COACH] = g_param_spec_object ("coach", NULL, NULL, HT_TYPE_COACH, HT_PARAM_CONSTRUCT);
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
