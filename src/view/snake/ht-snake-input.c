#include "view/snake/ht-snake-input.h"

#include <math.h>

#include "model/snake/ht-snake-model.h"
#include "view/board/ht-grid-view.h"
#include "view/input/ht-keys.h"

#define SWIPE_PIXELS 22

/* Sets of steering keys, in the order of the headings. */
static const guint wasd[] = { GDK_KEY_d, GDK_KEY_s, GDK_KEY_a, GDK_KEY_w };
static const guint arrows[] = { GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Up };
static const guint hjkl[] = { GDK_KEY_l, GDK_KEY_j, GDK_KEY_h, GDK_KEY_k };
static const guint keypad[] = { GDK_KEY_6, GDK_KEY_2, GDK_KEY_4, GDK_KEY_8 };

static gboolean
find_heading (const guint *keys, guint keyval, HtHeading *heading)
{
  for (*heading = 0; *heading < HT_N_HEADINGS; (*heading)++)
    if (keyval == keys[*heading])
      return TRUE;
  return FALSE;
}

/* The action that the key steers by, or NULL. Alone, a person has the keys of both sides of the
 * keyboard. */
static const char *
find_steering (const HtSnakeGame *game, guint keyval, guint keycode, HtHeading *heading)
{
  guint place = ht_keys_get_us_keyval (keycode);

  /* WASD is a shape as much as four letters: a French keyboard has ZQSD there. */
  if (find_heading (wasd, place, heading) || find_heading (wasd, keyval, heading))
    return "screen.steer";

  /* The keypad's 5 is where the arrows have Down. The number row has a place, and does not steer.
   */
  if (find_heading (arrows, keyval, heading) || find_heading (hjkl, keyval, heading)
      || (place == GDK_KEY_VoidSymbol
          && find_heading (keypad, keyval == GDK_KEY_5 ? GDK_KEY_2 : keyval, heading)))
    return game->lineup.people > 1 ? "screen.steer-second" : "screen.steer";
  return NULL;
}

gboolean
ht_snake_input_handle_key (HtScreen *screen, guint keyval, guint keycode)
{
  GtkWidget *widget = GTK_WIDGET (screen);
  HtGameModel *model = ht_game_screen_get_model (HT_GAME_SCREEN (screen));
  const HtSnakeGame *game = ht_snake_model_get_position (HT_SNAKE_MODEL (model));
  gboolean waiting =
      game->arena.steps == 0 && ht_game_model_get_state (model) != HT_GAME_STATE_PLAYING;
  HtHeading heading;
  const char *steering = find_steering (game, keyval, keycode, &heading);

  /* A turn that comes too late must not take the focus from the board, where Enter plays again. */
  if (ht_game_model_is_over (model) && steering != NULL)
    return HT_IS_GRID_VIEW (gtk_root_get_focus (gtk_widget_get_root (widget)));
  if (ht_game_model_is_over (model))
    return (keyval == GDK_KEY_r || keyval == GDK_KEY_space)
           && gtk_widget_activate_action (widget, "screen.restart", NULL);
  if (steering != NULL)
    {
      gtk_widget_grab_focus (widget);
      return gtk_widget_activate_action (widget, steering, "u", heading);
    }

  /* "Any key" leaves out those that move the focus, open a menu or begin a shortcut. */
  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space
      || (waiting && gdk_keyval_to_unicode (keyval) >= ' '
          && (keyval != GDK_KEY_r || game->round > 0)))
    return gtk_widget_activate_action (widget, "screen.run", NULL);
  if (keyval == GDK_KEY_r)
    return gtk_widget_activate_action (widget, "screen.restart", NULL);
  return !waiting && (keyval == GDK_KEY_p || keyval == GDK_KEY_Escape)
         && gtk_widget_activate_action (widget, "screen.pause", NULL);
}

/* @swiped is where in the drag the last swipe ended, so that one drag can make several turns. */
static void
on_drag_update (GtkEventController *drag, double x, double y, graphene_point_t *swiped)
{
  double dx = x - swiped->x;
  double dy = y - swiped->y;

  if (hypot (dx, dy) < SWIPE_PIXELS)
    return;
  graphene_point_init (swiped, (float) x, (float) y);
  gtk_widget_activate_action (gtk_event_controller_get_widget (drag), "screen.steer", "u",
                              fabs (dx) > fabs (dy) ? (dx > 0 ? HT_RIGHT : HT_LEFT)
                                                    : (dy > 0 ? HT_DOWN : HT_UP));
}

static void
on_drag_end (GtkEventController *drag, double x, double y, graphene_point_t *swiped)
{
  if (graphene_point_equal (swiped, graphene_point_zero ()))
    gtk_widget_activate_action (gtk_event_controller_get_widget (drag), "screen.run", NULL);
  *swiped = GRAPHENE_POINT_INIT_ZERO;
}

/* A press on Play Again must not also be the tap that sets the next game going. */
static void
on_drag_begin (GtkGesture *drag, double x, double y, HtGameScreen *screen)
{
  if (ht_game_model_is_over (ht_game_screen_get_model (screen)))
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
}

void
ht_snake_input_add_swipes (HtGameScreen *screen)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  graphene_point_t *swiped = g_new0 (graphene_point_t, 1);

  g_object_set_data_full (G_OBJECT (drag), "swiped", swiped, g_free);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), screen);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), swiped);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), swiped);
  gtk_widget_add_controller (GTK_WIDGET (screen), GTK_EVENT_CONTROLLER (drag));
}
