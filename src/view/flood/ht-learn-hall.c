#include "config.h"

#include "view/flood/ht-learn-hall.h"

#include <glib/gi18n.h>

#include "view/board/ht-picture.h"
#include "view/flood/ht-flood-view.h"
#include "view/flood/ht-tutorial-text.h"
#include "view/home/ht-card.h"
#include "view/home/ht-hall.h"

#define CHECK "object-select-symbolic"

static GtkWidget *
create_picture (HtTutorial *cover)
{
  GtkWidget *picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);

  g_object_set (picture, "position",
                ht_flood_model_get_attempt (ht_tutorial_get_model (cover))->game->board, "spots",
                ht_tutorial_get_step (cover)->spots, NULL);
  return picture;
}

/* HT_N_TOPICS if all are done. */
static HtTopic
find_next (GSettings *settings)
{
  return g_bit_nth_lsf (~g_settings_get_flags (settings, "lessons-done"), -1);
}

static void
update_card (HtCard *card, const char *key, GSettings *settings)
{
  HtTopic next = find_next (settings);
  g_autofree char *place = ht_topic_text_place (next);

  ht_card_set_status (card, next < HT_N_TOPICS ? place : _ ("All lessons done"),
                      next < HT_N_TOPICS ? NULL : CHECK);
}

GtkWidget *
ht_learn_card_new (GSettings *settings, HtTutorial *cover)
{
  HtCard *card;

  g_return_val_if_fail (G_IS_SETTINGS (settings) && HT_IS_TUTORIAL (cover), NULL);

  /* Translators: a verb, and the title of the page with the lessons. */
  card = ht_card_new (_ ("Learn"), create_picture (cover), "win.learn");
  g_signal_connect_object (settings, "changed::lessons-done", G_CALLBACK (update_card), card,
                           G_CONNECT_SWAPPED);
  update_card (card, NULL, settings);
  return GTK_WIDGET (card);
}

HtRoom *
ht_learn_hall_new (GSettings *settings, const GPtrArray *covers)
{
  HtHall *hall;

  g_return_val_if_fail (G_IS_SETTINGS (settings) && covers->len == HT_N_TOPICS, NULL);

  hall = ht_hall_new (_ ("Learn"), "win.home");
  g_object_set (hall, "subtitle", _ ("About a minute each"), NULL);
  for (HtTopic topic = 0; topic < HT_N_TOPICS; topic++)
    {
      gboolean done = (g_settings_get_flags (settings, "lessons-done") >> topic & 1) != 0;
      g_autofree char *action = g_strconcat ("win.lesson::", ht_topic_get_nick (topic), NULL);
      g_autofree char *place = ht_topic_text_place (topic);
      HtCard *card =
          ht_card_new (ht_topic_text_title (topic), create_picture (covers->pdata[topic]), action);

      ht_card_set_status (card, done ? _ ("Lesson complete") : place, done ? CHECK : NULL);
      ht_hall_add_card (hall, GTK_WIDGET (card));
      if (topic == find_next (settings))
        ht_hall_suggest (hall, GTK_WIDGET (card));
    }
  return HT_ROOM (hall);
}
