#include "view/flood/ht-flood-how-to-play.h"

#include "view/colors/ht-flood-view.h"
#include "view/widgets/ht-rule-section.h"

struct _HtFloodHowToPlay
{
  HtDialog parent_instance;

  GtkWidget *picture;
};

G_DEFINE_FINAL_TYPE (HtFloodHowToPlay, ht_flood_how_to_play, HT_TYPE_DIALOG)

#define SIDE 5

static void
ht_flood_how_to_play_class_init (HtFloodHowToPlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  g_type_ensure (HT_TYPE_RULE_SECTION);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/ht-flood-how-to-play.ui");
  gtk_widget_class_bind_template_child (widget_class, HtFloodHowToPlay, picture);
}

static void
ht_flood_how_to_play_init (HtFloodHowToPlay *self)
{
  static const char cells[] = "0031403122311204120552245";
  static const guint8 moves[] = { 3, 1, 2 };
  g_autoptr (HtBoard) puzzle = ht_board_new (SIDE, SIDE, 6);
  GtkWidget *frame;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < SIDE * SIDE; i++)
    puzzle->cells[i] = cells[i] - '0';
  frame = gtk_widget_get_first_child (self->picture);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++, frame = gtk_widget_get_next_sibling (frame))
    {
      g_autoptr (HtBoard) position = ht_flood_replay (puzzle, moves, i);

      g_object_set (frame, "position", position, "preview", (guint) moves[i], NULL);
    }
}

HtDialog *
ht_flood_how_to_play_new (void)
{
  return g_object_new (HT_TYPE_FLOOD_HOW_TO_PLAY, NULL);
}
