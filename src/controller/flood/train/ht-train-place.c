#include "config.h"

#include "controller/flood/train/ht-train-place.h"

#include <glib/gi18n.h>

#include "controller/flood/learn/ht-learn-places.h"
#include "controller/flood/rush/ht-rush-controller.h"
#include "controller/flood/train/ht-drill-places.h"
#include "model/flood/train/ht-mistake-finder.h"
#include "store/flood/train/ht-stored-training.h"
#include "view/flood/learn/ht-learn-screen.h"
#include "view/flood/train/ht-train-cards.h"

static gboolean
locate (HtPlace *place, HtNavigator *navigator)
{
  place->title = g_strdup (_ ("Train"));
  return place->argument == NULL;
}

static HtScreen *
create_screen (HtScreenController *controller)
{
  HtTraining *training = ht_train_open_training (controller);
  HtLessonProgress *progress = ht_learn_open_progress (controller);
  HtCardScreen *screen = ht_card_screen_new ();
  GtkWidget *rated = ht_rated_card_new (training);
  GtkWidget *lessons = ht_learn_card_new (progress);
  GtkWidget *suggested = rated;
  HtTopic weakest = HT_N_TOPICS;

  if (ht_training_get_history (training)->len == 0 && ht_lesson_progress_find_next (progress) == 0)
    suggested = lessons;
  ht_training_find_weakest (training, &weakest);
  ht_card_screen_add_card (screen, rated);
  ht_card_screen_add_card (screen, ht_revisit_card_new (training));
  ht_card_screen_add_card (screen, ht_rush_card_new (controller));
  ht_card_screen_add_card (screen, lessons);
  for (HtTopic theme = HT_FIRST_THEME; theme <= HT_LAST_THEME; theme++)
    {
      g_autoptr (HtLesson) cover = ht_learn_load_lesson (theme);

      GtkWidget *card = ht_theme_card_new (training, cover);

      ht_card_screen_add_card (screen, card);
      if (theme == weakest
          && ht_theme_score_is_weak (ht_training_get_theme_score (training, theme)))
        suggested = card;
    }
  ht_card_screen_suggest (screen, suggested);
  return HT_SCREEN (screen);
}

static void
furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen)
{
  ht_card_screen_add_card (screen, ht_train_card_new (ht_train_open_training (home)));
}

static GObject *
accompany (HtNavigator *navigator, HtWindow *window)
{
  g_autoptr (HtTraining) training = ht_stored_training_dup (ht_navigator_get_store (navigator));

  return G_OBJECT (ht_mistake_finder_new (training));
}

const HtScreenKind ht_train_kind = { HT_TRAIN_PLACE, locate, create_screen,
                                     .furnish_home = furnish_home, .accompany = accompany };
