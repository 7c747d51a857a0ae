#include "view/duel/ht-duel-score.h"

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/duel/ht-duel-text.h"

#define BAR_HEIGHT 10

struct _HtDuelScore
{
  GtkBox parent_instance;

  GtkLabel *first;
  GtkLabel *second;
  GtkDrawingArea *bar;

  double shares[2];
  guint colors[2];
};

G_DEFINE_FINAL_TYPE (HtDuelScore, ht_duel_score, GTK_TYPE_BOX)

void
ht_duel_score_show (HtDuelScore *self, const HtDuel *position, HtMatch match)
{
  g_return_if_fail (HT_IS_DUEL_SCORE (self) && position != NULL);

  for (guint side = 0; side < 2; side++)
    {
      const char *name = ht_duel_text_player (match, side);
      gboolean to_move = side == position->turn && !position->over;
      g_autofree char *markup = g_markup_printf_escaped (
          to_move ? "<b><u>%s</u>\u2002<big>%u</big></b>" : "%s\u2002<big>%u</big>", name,
          position->counts[side]);

      gtk_label_set_markup (side == 0 ? self->first : self->second, markup);
      self->shares[side] = (double) position->counts[side] / ht_board_count_cells (position->board);
      self->colors[side] = ht_duel_get_color (position, side);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self->bar));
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
      double length = MAX (self->shares[side] * width, BAR_HEIGHT);

      ht_shape_rounded (cr, side == 0 ? 0 : width - length, top, length, BAR_HEIGHT, BAR_HEIGHT);
      ht_paint_fill (cr, &look, self->colors[side]);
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
  gtk_widget_class_bind_template_child (widget_class, HtDuelScore, first);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScore, second);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScore, bar);
}

static void
ht_duel_score_init (HtDuelScore *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Each name stays on the side of its flood, as the board is never mirrored. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->first)), GTK_TEXT_DIR_LTR);
  gtk_drawing_area_set_draw_func (self->bar, draw_bar, self, NULL);
  ht_theme_watch (GTK_WIDGET (self->bar));
}
