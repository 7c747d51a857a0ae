#include "config.h"

#include "view/duel/ht-duel-score.h"

#include <glib/gi18n.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/duel/ht-duel-emblem.h"
#include "view/duel/ht-duel-text.h"

#define BAR_HEIGHT 6

typedef struct
{
  GtkWidget *box;
  GtkWidget *badge;
  GtkLabel *name;
  GtkLabel *count;

  HtEmblem emblem;
  guint color;
  double share;
} Player;

struct _HtDuelScore
{
  GtkBox parent_instance;

  GtkBox *row;
  GtkDrawingArea *bar;

  Player players[2]; /* from the left */
};

G_DEFINE_FINAL_TYPE (HtDuelScore, ht_duel_score, GTK_TYPE_BOX)

void
ht_duel_score_show (HtDuelScore *self, const HtDuel *position, HtMatch match)
{
  g_return_if_fail (HT_IS_DUEL_SCORE (self) && position != NULL);

  for (guint side = 0; side < 2; side++)
    {
      Player *player =
          &self->players[match.opponent == HT_OPPONENT_LINK ? side ^ match.side : side];
      g_autofree char *count = g_strdup_printf ("%u", position->counts[side]);

      gtk_label_set_label (player->name, ht_duel_text_player (match, side));
      gtk_label_set_label (player->count, count);
      if (side == position->turn && !position->over)
        gtk_widget_add_css_class (player->box, "to-move");
      else
        gtk_widget_remove_css_class (player->box, "to-move");
      player->share = (double) position->counts[side] / ht_board_count_cells (position->board);
      player->emblem = ht_duel_get_emblem (side);
      player->color = ht_duel_get_color (position, side);
      gtk_widget_queue_draw (player->badge);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self->bar));
}

void
ht_duel_score_offer_rename (HtDuelScore *self)
{
  const Player *friend = &self->players[1];
  g_autoptr (GtkWidget) box = g_object_ref (friend->box);
  GtkWidget *pencil = g_object_new (GTK_TYPE_IMAGE, "icon-name", "document-edit-symbolic",
                                    "pixel-size", 12, "hexpand", TRUE, "halign", GTK_ALIGN_START,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button;

  gtk_widget_set_hexpand (GTK_WIDGET (friend->name), FALSE);
  gtk_box_insert_child_after (GTK_BOX (box), pencil, GTK_WIDGET (friend->name));
  gtk_box_remove (self->row, box);
  button = g_object_new (GTK_TYPE_BUTTON, "child", box, "action-name", "screen.rename-game",
                         "tooltip-text", _ ("Rename"), "focus-on-click", FALSE, "css-classes",
                         (const char *[]){ "flat", "friend", NULL }, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Rename"), -1);
  gtk_box_append (self->row, button);
}

static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Player *player = data;
  HtLook look = ht_theme_get_look ();
  double radius = MIN (width, height) / 2.0 - 0.5;

  ht_shape_circle (cr, width / 2.0, height / 2.0, radius);
  ht_paint_fill (cr, &look, player->color);
  ht_paint_set_ink_on (cr, &look, player->color, 1);
  ht_emblem_paint (cr, &look, player->emblem, width / 2.0, height / 2.0, radius * 0.6);
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const HtDuelScore *self = data;
  HtLook look = ht_theme_get_look ();
  double top = (height - BAR_HEIGHT) / 2.0;

  ht_shape_rounded (cr, 0, top, width, BAR_HEIGHT, BAR_HEIGHT);
  ht_paint_set_ink (cr, &look, 0.12);
  cairo_fill (cr);
  for (guint side = 0; side < 2; side++)
    {
      double length = MAX (self->players[side].share * width, BAR_HEIGHT);

      ht_shape_rounded (cr, side == 0 ? 0 : width - length, top, length, BAR_HEIGHT, BAR_HEIGHT);
      ht_paint_fill (cr, &look, self->players[side].color);
    }
  cairo_rectangle (cr, width / 2.0 - 1, 0, 2, height);
  ht_paint_set_ink (cr, &look, 1);
  cairo_fill (cr);
}

static void
ht_duel_score_class_init (HtDuelScoreClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/duel/ht-duel-score.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDuelScore, row);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScore, bar);
}

static GtkWidget *
create_player (Player *player)
{
  player->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  player->badge = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  player->name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "hexpand", TRUE,
                               "halign", GTK_ALIGN_START, NULL);
  player->count = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_add_css_class (player->box, "player");
  gtk_widget_add_css_class (player->box, "numeric");
  gtk_widget_add_css_class (player->badge, "emblem");
  gtk_widget_add_css_class (GTK_WIDGET (player->count), "count");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (player->badge), draw_badge, player, NULL);
  ht_theme_watch (player->badge);
  gtk_box_append (GTK_BOX (player->box), player->badge);
  gtk_box_append (GTK_BOX (player->box), GTK_WIDGET (player->name));
  gtk_box_append (GTK_BOX (player->box), GTK_WIDGET (player->count));
  return player->box;
}

static void
ht_duel_score_init (HtDuelScore *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint side = 0; side < 2; side++)
    gtk_box_append (self->row, create_player (&self->players[side]));
  /* Each name stays on the side of its flood, as the board is never mirrored. */
  gtk_widget_set_direction (GTK_WIDGET (self->row), GTK_TEXT_DIR_LTR);
  gtk_drawing_area_set_draw_func (self->bar, draw_bar, self, NULL);
  ht_theme_watch (GTK_WIDGET (self->bar));
}
