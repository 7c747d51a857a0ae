#include "config.h"

#include "view/flood/train/ht-train-cards.h"

#include <glib/gi18n.h>

#include "view/board/ht-picture.h"
#include "view/colors/ht-flood-view.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/learn/ht-learn-screen.h"
#include "view/flood/train/ht-drill-text.h"
#include "view/flood/train/ht-rating-chart.h"

typedef void (*UpdateFunc) (HtTraining *training, GObject *target);

static void
follow (HtTraining *training, UpdateFunc update, gpointer target)
{
  g_signal_connect_object (training, "changed", G_CALLBACK (update), target, G_CONNECT_DEFAULT);
  if (!ht_training_is_reading (training))
    update (training, target);
}

static gboolean
is_rated (HtTraining *training)
{
  return ht_training_get_history (training)->len > 0;
}

static void
update_train (HtTraining *training, GObject *card)
{
  const guint n_due = ht_training_count_due (training);
  g_autofree char *rating = ht_drill_text_rating (ht_training_get_rating (training));
  g_autofree char *due = ht_drill_text_due (n_due);
  g_autofree char *both = g_strjoin (" · ", rating, due, NULL);
  const char *rated = n_due > 0 ? both : rating;
  const char *unrated = n_due > 0 ? due : _ ("Lessons and short puzzles");

  ht_card_set_status (HT_CARD (card), is_rated (training) ? rated : unrated, NULL);
}

GtkWidget *
ht_train_card_new (HtTraining *training)
{
  /* Translators: a verb, and the title of the page with lessons and puzzles for practice. */
  HtCard *card = ht_card_new (_ ("Train"), HT_TRAIN_PLACE);

  ht_card_add_picture (card, is_rated (training)
                                 ? ht_rating_chart_new (training, HT_RATING_SPAN_LATEST)
                                 : ht_learn_emblem_new ());
  follow (training, update_train, card);
  return GTK_WIDGET (card);
}

static void
update_rated (HtTraining *training, GObject *card)
{
  g_autofree char *rating = ht_drill_text_rating (ht_training_get_rating (training));

  /* Translators: said of puzzles. */
  ht_card_set_status (HT_CARD (card), is_rated (training) ? rating : _ ("They adapt to you"), NULL);
}

GtkWidget *
ht_rated_card_new (HtTraining *training)
{
  HtCard *card = ht_card_new (_ ("Rated Puzzles"), HT_RATED_PLACE);

  ht_card_add_picture (card, ht_rating_chart_new (training, HT_RATING_SPAN_LATEST));
  follow (training, update_rated, card);
  return GTK_WIDGET (card);
}

static void
update_revisit (HtTraining *training, GObject *card)
{
  const guint n_due = ht_training_count_due (training);
  g_autofree char *due = ht_drill_text_due (n_due);

  /* Translators: said of mistakes that come back. */
  ht_card_set_status (HT_CARD (card), n_due > 0 ? due : _ ("None is due"), NULL);
}

static void
update_revisit_picture (HtTraining *training, GObject *stack)
{
  g_autoptr (HtBoard) position = ht_training_dup_due_position (training);

  if (position != NULL)
    g_object_set (gtk_stack_get_child_by_name (GTK_STACK (stack), "board"), "position", position,
                  NULL);
  gtk_stack_set_visible_child_name (GTK_STACK (stack), position != NULL ? "board" : "none");
}

GtkWidget *
ht_revisit_card_new (HtTraining *training)
{
  HtCard *card = ht_card_new (_ ("Your Mistakes"), HT_REVISIT_PLACE);
  GtkStack *stack = GTK_STACK (gtk_stack_new ());
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "view-refresh-symbolic", "pixel-size", 48,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (icon, "dim-label");
  gtk_stack_add_named (stack, icon, "none");
  gtk_stack_add_named (stack, ht_picture_new (HT_TYPE_FLOOD_VIEW), "board");
  ht_card_add_picture (card, GTK_WIDGET (stack));
  follow (training, update_revisit, card);
  follow (training, update_revisit_picture, stack);
  return GTK_WIDGET (card);
}

static void
update_theme (HtTraining *training, GObject *card)
{
  const HtTopic theme = GPOINTER_TO_UINT (g_object_get_data (card, "theme"));
  const HtThemeScore score = ht_training_get_theme_score (training, theme);
  HtTopic weakest;
  const gboolean is_weakest = ht_training_find_weakest (training, &weakest) && weakest == theme;
  g_autofree char *found = g_strdup_printf (
      /* Translators: in how many of the latest puzzles of a theme the first move was right. */
      is_weakest ? _ ("Weakest: first move right in %u of %u") : _ ("First move right in %u of %u"),
      score.found, score.tried);
  const char *untried = is_weakest ? _ ("Your weakest theme") : _ ("Puzzles on one theme");

  ht_card_set_status (HT_CARD (card), score.tried > 0 ? found : untried, NULL);
}

GtkWidget *
ht_theme_card_new (HtTraining *training, HtLesson *cover)
{
  const HtTopic theme = ht_lesson_get_step (cover)->topic;
  g_autofree char *place = ht_theme_dup_place (theme);
  HtCard *card = ht_card_new (ht_topic_text_title (theme), place);

  g_object_set_data (G_OBJECT (card), "theme", GUINT_TO_POINTER (theme));
  ht_card_add_picture (card, ht_lesson_picture_new (cover));
  follow (training, update_theme, card);
  return GTK_WIDGET (card);
}
