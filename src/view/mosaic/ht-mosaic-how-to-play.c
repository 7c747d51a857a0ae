#include "view/mosaic/ht-mosaic-how-to-play.h"

#include "rules/mosaic/ht-mosaic.h"
#include "view/board/ht-picture.h"
#include "view/colors/ht-flood-view.h"
#include "view/widgets/ht-rule-section.h"

struct _HtMosaicHowToPlay
{
  HtDialog parent_instance;

  GtkBox *picture;
};

G_DEFINE_FINAL_TYPE (HtMosaicHowToPlay, ht_mosaic_how_to_play, HT_TYPE_DIALOG)

#define SIDE 5

static void
ht_mosaic_how_to_play_class_init (HtMosaicHowToPlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_RULE_SECTION);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/mosaic/ht-mosaic-how-to-play.ui");
  gtk_widget_class_bind_template_child (widget_class, HtMosaicHowToPlay, picture);
}

static void
ht_mosaic_how_to_play_init (HtMosaicHowToPlay *self)
{
  static const char cells[] = "3303331113012103111333033";
  static const HtMove moves[] = { { 6, 3 }, { 6, 0 }, { 12, 0 } };
  g_autoptr (HtBoard) position = ht_board_new (SIDE, SIDE, 4);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < SIDE * SIDE; i++)
    position->cells[i] = cells[i] - '0';
  ht_board_set_anywhere (position);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (HtBoard) before = position;
      GtkWidget *frame = ht_picture_new (HT_TYPE_FLOOD_VIEW);

      g_object_set (frame, "position", before, "aim", (guint) moves[i].cell, "preview",
                    (guint) moves[i].color, NULL);
      gtk_box_append (self->picture, frame);
      position = ht_mosaic_play (before, moves[i]);
    }
}

HtDialog *
ht_mosaic_how_to_play_new (void)
{
  return g_object_new (HT_TYPE_MOSAIC_HOW_TO_PLAY, NULL);
}
