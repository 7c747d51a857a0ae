#include "config.h"

#include "view/flood/learn/ht-learn-screen.h"

#include <glib/gi18n.h>

#include "model/flood/coach/ht-highlights.h"
#include "view/board/ht-picture.h"
#include "view/colors/ht-flood-view.h"
#include "view/core/ht-card-screen.h"
#include "view/core/ht-card.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/learn/ht-lesson-text.h"

#define CHECK "object-select-symbolic"

GtkWidget *
ht_lesson_picture_new (HtLesson *cover)
{
  GtkWidget *picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);

  g_object_set (picture, "position",
                ht_par_model_get_attempt (ht_lesson_get_model (cover))->game->board, "spots",
                ht_lesson_get_step (cover)->spots, NULL);
  return picture;
}

GtkWidget *
ht_learn_emblem_new (void)
{
  static const char cells[] = "0002213341"
                              "0222113441"
                              "2125533402"
                              "4415440022";
  g_autoptr (HtBoard) board = ht_board_new (10, 4, 6);
  g_autoptr (GByteArray) spots = g_byte_array_new ();
  g_autoptr (HtFill) fill = NULL;
  GtkWidget *picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      board->cells[cell] = cells[cell] - '0';
      g_byte_array_append (spots, &(guint8){ HT_SPOT_FADED }, 1);
    }
  fill = ht_fill_new (board, 2);
  for (guint i = 0; i < fill->n_cells; i++)
    spots->data[fill->cells[i].cell] = fill->cells[i].gained ? HT_SPOT_GAIN : HT_SPOT_PLAIN;
  g_object_set (picture, "position", board, "spots", spots, NULL);
  ht_grid_view_show_excerpt (HT_GRID_VIEW (picture));
  return picture;
}

static void
update_card (HtCard *card, GParamSpec *pspec, HtLessonProgress *progress)
{
  HtTopic next = ht_lesson_progress_find_next (progress);
  g_autofree char *status = ht_topic_text_place (next);

  ht_card_set_status (card, next < HT_N_TOPICS ? status : _ ("All lessons done"),
                      next < HT_N_TOPICS ? NULL : CHECK);
}

GtkWidget *
ht_learn_card_new (HtLessonProgress *progress)
{
  HtCard *card;

  g_return_val_if_fail (HT_IS_LESSON_PROGRESS (progress), NULL);

  card = ht_card_new (_ ("Lessons"), HT_LEARN_PLACE);
  ht_card_add_picture (card, ht_learn_emblem_new ());
  g_signal_connect_object (progress, "notify::done", G_CALLBACK (update_card), card,
                           G_CONNECT_SWAPPED);
  update_card (card, NULL, progress);
  return GTK_WIDGET (card);
}

HtScreen *
ht_learn_screen_new (HtLessonProgress *progress, const GPtrArray *covers)
{
  HtCardScreen *screen;

  g_return_val_if_fail (HT_IS_LESSON_PROGRESS (progress) && covers->len == HT_N_TOPICS, NULL);

  screen = ht_card_screen_new ();
  g_object_set (screen, "subtitle", _ ("About a minute each"), NULL);
  for (HtTopic topic = 0; topic < HT_N_TOPICS; topic++)
    {
      gboolean done = ht_lesson_progress_is_done (progress, topic);
      g_autofree char *place = ht_topic_dup_place (topic);
      g_autofree char *status = ht_topic_text_place (topic);
      HtCard *card = ht_card_new (ht_topic_text_title (topic), place);

      ht_card_add_picture (card, ht_lesson_picture_new (covers->pdata[topic]));
      ht_card_set_status (card, done ? _ ("Lesson complete") : status, done ? CHECK : NULL);
      ht_card_screen_add_card (screen, GTK_WIDGET (card));
      if (topic == ht_lesson_progress_find_next (progress))
        ht_card_screen_suggest (screen, GTK_WIDGET (card));
    }
  return HT_SCREEN (screen);
}
