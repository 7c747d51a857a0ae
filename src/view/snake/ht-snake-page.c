#include "config.h"

#include "view/snake/ht-snake-page.h"

#include <glib/gi18n.h>

#include "view/snake/ht-snake-text.h"
#include "view/snake/ht-snake-view.h"
#include "view/widgets/ht-ending.h"
#include "view/widgets/ht-status.h"
#include "view/window/ht-keys.h"

struct _HtSnakePage
{
  HtGamePage parent_instance;

  HtStatus *status;
  HtSnakeView *board;
  GtkWidget *sign;
  GtkLabel *sign_title;
  GtkLabel *sign_detail;
  HtEnding *ending;

  HtSnakeModel *model; /* owned by the parent class */
};

G_DEFINE_FINAL_TYPE (HtSnakePage, ht_snake_page, HT_TYPE_GAME_PAGE)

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

  if (keyval == GDK_KEY_r || (ht_game_model_is_over (model) && confirms))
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

/* In a third of the board that has neither the head nor the food. */
static void
place_sign (HtSnakePage *self, const HtSnake *game)
{
  static const GtkAlign thirds[] = { GTK_ALIGN_START, GTK_ALIGN_CENTER, GTK_ALIGN_END };
  guint side = ht_snake_field_get_side (&game->field);
  guint third = 2;

  while (third == game->body[0] / side * 3 / side || third == game->food / side * 3 / side)
    third--;
  gtk_widget_set_valign (self->sign, thirds[third]);
  /* An overlay places its children by their alignment, but does not notice a change of it. */
  gtk_widget_queue_resize (self->sign);
}

static void
ht_snake_page_update (HtGamePage *page)
{
  HtSnakePage *self = HT_SNAKE_PAGE (page);
  HtGameModel *model = HT_GAME_MODEL (self->model);
  const HtSnake *game = ht_snake_model_get_game (self->model);
  guint best = ht_snake_model_get_best (self->model);
  g_autofree char *field = ht_snake_text_field (&game->field);
  g_autofree char *size = ht_snake_text_size (game->field.size);
  g_autofree char *length = ht_snake_text_length (game->length);
  /* Translators: the longest snake so far. */
  g_autofree char *record = g_strdup_printf (_ ("Best %u"), best);

  ht_game_page_set_subtitle (page, field, size);
  place_sign (self, game);
  ht_status_update (self->status, length, best > 0 ? record : "", (HtMeter){ 0 });
  if (ht_game_model_is_over (model))
    ht_ending_update (self->ending, game->crashed ? _ ("Game over") : _ ("The board is full"),
                      length, game->crashed ? HT_RATING_NONE : HT_RATING_CROWN,
                      ht_game_model_get_place (model));
  gtk_widget_set_visible (GTK_WIDGET (self->ending), ht_game_model_is_over (model));
}

static void
announce_length (HtSnakePage *self)
{
  g_autofree char *length = ht_snake_text_length (ht_snake_model_get_game (self->model)->length);

  ht_game_page_announce (HT_GAME_PAGE (self), length);
}

static void
on_state_changed (HtSnakePage *self)
{
  HtGameState state = ht_game_model_get_state (HT_GAME_MODEL (self->model));
  gboolean paused = state == HT_GAME_STATE_PAUSED;

  gtk_widget_set_visible (self->sign, paused || state == HT_GAME_STATE_READY);
  if (state == HT_GAME_STATE_PLAYING)
    announce_length (self);
  if (!gtk_widget_get_visible (self->sign))
    return;

  gtk_label_set_label (self->sign_title, paused ? _ ("Paused") : _ ("Press any key to start"));
  gtk_label_set_label (self->sign_detail, paused ? _ ("Press P or tap to go on")
                                                 : _ ("Steer with the arrows, or swipe"));
  ht_game_page_announce (HT_GAME_PAGE (self), gtk_label_get_label (self->sign_title));
}

static void
ht_snake_page_connect_model (HtGamePage *page, HtGameModel *model)
{
  HtSnakePage *self = HT_SNAKE_PAGE (page);

  self->model = HT_SNAKE_MODEL (model);
  ht_snake_view_set_model (self->board, self->model);
  g_signal_connect_object (model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "ate", G_CALLBACK (announce_length), self, G_CONNECT_SWAPPED);
}

static void
ht_snake_page_class_init (HtSnakePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HtGamePageClass *page_class = HT_GAME_PAGE_CLASS (klass);

  page_class->connect_model = ht_snake_page_connect_model;
  page_class->update = ht_snake_page_update;
  page_class->handle_key = ht_snake_page_handle_key;

  g_type_ensure (HT_TYPE_SNAKE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/snake/ht-snake-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HtSnakePage, status);
  gtk_widget_class_bind_template_child (widget_class, HtSnakePage, board);
  gtk_widget_class_bind_template_child (widget_class, HtSnakePage, sign);
  gtk_widget_class_bind_template_child (widget_class, HtSnakePage, sign_title);
  gtk_widget_class_bind_template_child (widget_class, HtSnakePage, sign_detail);
  gtk_widget_class_bind_template_child (widget_class, HtSnakePage, ending);
}

static void
ht_snake_page_init (HtSnakePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ht_ending_add_offer (self->ending, _ ("Play Again"), "win.restart");
  ht_ending_add_offer (self->ending, _ ("Change Board…"), "win.new-game");
}
