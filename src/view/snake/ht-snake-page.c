#include "config.h"

#include "view/snake/ht-snake-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/snake/ht-snake-result.h"
#include "view/snake/ht-snake-text.h"
#include "view/snake/ht-snake-view.h"
#include "view/widgets/ht-ending.h"
#include "view/window/ht-keys.h"

#define SWIPE_PIXELS 22

struct _HtSnakePage
{
  HtGamePage parent_instance;

  HtSnakeView *board;
  GtkWidget *sign;
  HtEnding *ending; /* for the parent class */

  HtSnakeModel *model; /* owned by the parent class */

  /* Where in the drag the last swipe ended, so that one drag can make several turns. */
  double swiped_x, swiped_y;
};

G_DEFINE_FINAL_TYPE (HtSnakePage, ht_snake_page, HT_TYPE_GAME_PAGE)

static char *
format_length (HtSnakePage *self, guint length)
{
  return ht_snake_text_length (length);
}

static char *
format_best (HtSnakePage *self, HtResult *best)
{
  return best != NULL ? ht_remark_dup_best (best) : g_strdup ("");
}

static gboolean
has_sign (HtSnakePage *self, HtGameState state)
{
  return state == HT_GAME_STATE_READY || state == HT_GAME_STATE_PAUSED;
}

static char *
format_sign_title (HtSnakePage *self, HtGameState state)
{
  return g_strdup (state == HT_GAME_STATE_PAUSED ? _ ("Paused") : _ ("Press any key to start"));
}

static char *
format_sign_detail (HtSnakePage *self, HtGameState state)
{
  return g_strdup (state == HT_GAME_STATE_PAUSED ? _ ("Press P or tap to go on")
                                                 : _ ("Steer with the arrows, or swipe"));
}

static char *
format_result (HtSnakePage *self, HtGameState state)
{
  return g_strdup (state == HT_GAME_STATE_WON ? _ ("The board is full") : _ ("Game over"));
}

static HtRating
rate (HtSnakePage *self, HtGameState state)
{
  return state == HT_GAME_STATE_WON ? HT_RATING_CROWN : HT_RATING_NONE;
}

static gboolean
has_eaten (HtSnakePage *self, guint length)
{
  return length > 1;
}

static gboolean
find_heading (guint keyval, HtHeading *heading)
{
  static const guint keys[HT_N_HEADINGS][2] = {
    [HT_RIGHT] = { GDK_KEY_Right, GDK_KEY_d },
    [HT_DOWN] = { GDK_KEY_Down, GDK_KEY_s },
    [HT_LEFT] = { GDK_KEY_Left, GDK_KEY_a },
    [HT_UP] = { GDK_KEY_Up, GDK_KEY_w },
  };

  for (*heading = 0; *heading < HT_N_HEADINGS; (*heading)++)
    if (keyval == keys[*heading][0] || keyval == keys[*heading][1])
      return TRUE;
  return FALSE;
}

static gboolean
ht_snake_page_handle_key (HtGamePage *page, guint keyval, guint keycode)
{
  HtHeading heading;
  GtkWidget *widget = GTK_WIDGET (page);
  HtGameModel *model = ht_game_page_get_model (page);
  gboolean waiting = ht_game_model_get_state (model) == HT_GAME_STATE_READY;
  gboolean confirms =
      keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;

  if (keyval == GDK_KEY_r || (ht_game_model_is_over (model) && keyval == GDK_KEY_space))
    return gtk_widget_activate_action (widget, "win.restart", NULL);
  if (ht_game_model_is_over (model))
    return FALSE;

  /* WASD is a shape as much as four letters: a French keyboard has ZQSD there. */
  if (find_heading (ht_keys_get_us_keyval (keycode), &heading) || find_heading (keyval, &heading))
    return gtk_widget_activate_action (widget, "win.steer", "u", heading);
  if (!waiting && (keyval == GDK_KEY_p || keyval == GDK_KEY_Escape))
    return gtk_widget_activate_action (widget, "win.pause", NULL);

  /* "Any key" leaves out those that move the focus, open a menu or begin a shortcut. */
  if (confirms || (waiting && gdk_keyval_to_unicode (keyval) >= ' '))
    return gtk_widget_activate_action (widget, "win.go", NULL);
  return FALSE;
}

static void
on_drag_update (HtSnakePage *self, double x, double y)
{
  double dx = x - self->swiped_x;
  double dy = y - self->swiped_y;

  if (hypot (dx, dy) < SWIPE_PIXELS)
    return;
  self->swiped_x = x;
  self->swiped_y = y;
  gtk_widget_activate_action (GTK_WIDGET (self), "win.steer", "u",
                              fabs (dx) > fabs (dy) ? (dx > 0 ? HT_RIGHT : HT_LEFT)
                                                    : (dy > 0 ? HT_DOWN : HT_UP));
}

static void
on_drag_end (HtSnakePage *self)
{
  if (self->swiped_x == 0 && self->swiped_y == 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.go", NULL);
  self->swiped_x = self->swiped_y = 0;
}

static void
glide (HtSnakePage *self)
{
  ht_snake_view_glide (self->board, ht_snake_model_get_glide (self->model));
}

/* In a third of the board that has neither the head nor the food. */
static void
place_sign (HtSnakePage *self)
{
  static const GtkAlign thirds[] = { GTK_ALIGN_START, GTK_ALIGN_CENTER, GTK_ALIGN_END };
  const HtSnake *game = ht_snake_model_get_position (self->model);
  guint side = ht_snake_field_get_side (&game->field);
  guint third = 2;

  while (third == game->body[0] / side * 3 / side || third == game->food / side * 3 / side)
    third--;
  gtk_widget_set_valign (self->sign, thirds[third]);
  /* An overlay places its children by their alignment, but does not notice a change of it. */
  gtk_widget_queue_resize (self->sign);
}

static void
announce_length (HtSnakePage *self)
{
  g_autofree char *length =
      ht_snake_text_length (ht_snake_model_get_position (self->model)->length);

  ht_game_page_announce (HT_GAME_PAGE (self), length);
}

static void
on_state_changed (HtSnakePage *self)
{
  HtGameState state = ht_game_model_get_state (HT_GAME_MODEL (self->model));
  g_autofree char *sign = format_sign_title (self, state);

  if (state == HT_GAME_STATE_PLAYING)
    announce_length (self);
  else if (has_sign (self, state))
    ht_game_page_announce (HT_GAME_PAGE (self), sign);
}

static void
on_finished (HtSnakePage *self)
{
  if (ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_WON)
    ht_snake_view_celebrate (self->board);
}

static char *
ht_snake_page_dup_subtitle (HtGamePage *page, gboolean brief)
{
  const HtSnake *game =
      ht_snake_model_get_position (HT_SNAKE_MODEL (ht_game_page_get_model (page)));

  return brief ? ht_snake_text_size (game->field.size) : ht_snake_text_field (&game->field);
}

static void
ht_snake_page_add_offers (HtGamePage *page, GMenu *offers)
{
  if (!ht_game_page_is_past (page))
    {
      g_menu_append (offers, _ ("Play Again"), "win.restart");
      g_menu_append (offers, _ ("Change Board…"), "win.new-game");
    }
  g_menu_append (offers, _ ("High Scores"), "win.scores");
}

static void
ht_snake_page_constructed (GObject *object)
{
  HtSnakePage *self = HT_SNAKE_PAGE (object);

  G_OBJECT_CLASS (ht_snake_page_parent_class)->constructed (object);

  self->model = HT_SNAKE_MODEL (ht_game_page_get_model (HT_GAME_PAGE (self)));
  /* Afterwards, when the board has its plain name back. */
  g_signal_connect_object (self->model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->model, "started", G_CALLBACK (place_sign), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "paused", G_CALLBACK (place_sign), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "glided", G_CALLBACK (glide), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "ate", G_CALLBACK (announce_length), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  place_sign (self);
  on_state_changed (self);
}

static void
ht_snake_page_class_init (HtSnakePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ht_snake_page_constructed;
  HT_GAME_PAGE_CLASS (klass)->dup_subtitle = ht_snake_page_dup_subtitle;
  HT_GAME_PAGE_CLASS (klass)->add_offers = ht_snake_page_add_offers;
  HT_GAME_PAGE_CLASS (klass)->handle_key = ht_snake_page_handle_key;

  g_type_ensure (HT_TYPE_SNAKE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/snake/ht-snake-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HtSnakePage, board);
  gtk_widget_class_bind_template_child (widget_class, HtSnakePage, sign);
  gtk_widget_class_bind_template_child (widget_class, HtSnakePage, ending);
  gtk_widget_class_bind_template_callback (widget_class, format_length);
  gtk_widget_class_bind_template_callback (widget_class, format_best);
  gtk_widget_class_bind_template_callback (widget_class, has_sign);
  gtk_widget_class_bind_template_callback (widget_class, format_sign_title);
  gtk_widget_class_bind_template_callback (widget_class, format_sign_detail);
  gtk_widget_class_bind_template_callback (widget_class, format_result);
  gtk_widget_class_bind_template_callback (widget_class, rate);
  gtk_widget_class_bind_template_callback (widget_class, has_eaten);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, glide);
}

static void
ht_snake_page_init (HtSnakePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
