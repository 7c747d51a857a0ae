#include "config.h"

#include "view/progress/ht-training-cards.h"

#include <glib/gi18n.h>

#include "model/progress/ht-standing.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/ht-sentence.h"
#include "view/progress/ht-progress-row.h"

/* A share of fewer puzzles would promise too much. */
#define PERCENT_FROM 5

static guint
count_rated (HtTraining *training)
{
  return ht_training_get_history (training)->len;
}

static HtRatingTrend
find_trend (HtTraining *training)
{
  return ht_rating_trend_find (ht_training_get_history (training), g_get_real_time ());
}

static void
show_rating (gpointer label, gpointer training)
{
  g_autofree char *figure = g_strdup_printf ("%'u", ht_training_get_rating (training));

  if (ht_training_is_reading (training))
    return;
  gtk_label_set_label (label, count_rated (training) > 0 ? figure : _ ("How good are you?"));
  gtk_widget_set_css_classes (
      label, (const char *[]){ count_rated (training) > 0 ? "rating" : "title-3", NULL });
}

static void
show_change (gpointer label, gpointer training)
{
  HtRatingTrend trend = find_trend (training);
  /* The isolates keep the sign before the figure in any script. */
  g_autofree char *change =
      g_strdup_printf ("\u2066%s%'d\u2069", trend.change < 0 ? "−" : "+", ABS (trend.change));
  g_autofree char *text = NULL;

  if (ht_training_is_reading (training))
    return;
  if (trend.n_lately == count_rated (training))
    /* Translators: %s is how the rating has changed, such as +52. */
    text = g_strdup_printf (_ ("%s so far"), change);
  else
    /* Translators: %s is how the rating has changed, such as +52. */
    text = g_strdup_printf (_ ("%s in 30 days"), change);
  g_object_set (label, "label", text, "visible", trend.change != 0, "css-classes",
                (const char *[]){ "heading", trend.change > 0 ? "success" : "dim-label", NULL },
                NULL);
}

static const char *
qualify_rating (HtTraining *training)
{
  if (count_rated (training) == 0)
    return _ ("A few short puzzles will tell.");
  return ht_training_is_provisional (training) ? _ ("More puzzles will settle it.") : NULL;
}

static void
show_notes (gpointer card, gpointer training)
{
  g_autofree char *note =
      ht_sentences_join (g_strdup (qualify_rating (training)),
                         g_strdup (_ ("Puzzles are rated by a model, and not by people.")));
  g_autofree char *figure = NULL;

  if (ht_training_is_reading (training))
    return;
  if (!ht_training_is_provisional (training))
    figure = g_strdup_printf (_ ("Best %'u"), find_trend (training).highest);
  else if (count_rated (training) > 0)
    /* Translators: said of a rating that comes from only a few puzzles. */
    figure = g_strdup (_ ("Provisional"));
  ht_progress_card_show (card, figure, note);
}

static void
show_start (gpointer button, gpointer training)
{
  gtk_widget_set_visible (button,
                          !ht_training_is_reading (training) && count_rated (training) == 0);
}

static GtkWidget *
create_figures (HtTraining *training)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  /* It has no baseline. GTK 4.8 mismeasures a box with those of two scripts. */
  GtkBox *headline = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *rating = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                    "css-classes", (const char *[]){ "rating", NULL }, NULL);
  GtkWidget *change =
      g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "xalign", 1.0, "wrap", TRUE,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "valign", GTK_ALIGN_CENTER, NULL);
  /* Translators: a button that answers "How good are you?". */
  const char *label = _ ("Find Out");
  GtkWidget *start =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (start, "offer");
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (start), "win.go('" HT_RATED_PLACE "')");
  ht_progress_follow (rating, training, "changed", show_rating);
  ht_progress_follow (change, training, "changed", show_change);
  ht_progress_follow (start, training, "changed", show_start);
  gtk_box_append (headline, rating);
  gtk_box_append (box, GTK_WIDGET (headline));
  gtk_box_append (box, change);
  gtk_box_append (box, start);
  return GTK_WIDGET (box);
}

HtProgressCard *
ht_rating_card_new (HtTraining *training, GtkWidget *chart)
{
  HtProgressCard *card = ht_progress_card_new (_ ("Rating"));

  g_object_set (chart, "margin-top", 6, "vexpand", TRUE, "focusable", TRUE, NULL);
  gtk_widget_add_css_class (chart, "chart");
  ht_progress_card_add (card, create_figures (training));
  ht_progress_card_add (card, chart);
  ht_progress_follow (card, training, "changed", show_notes);
  return card;
}

static char *
describe_score (HtThemeScore score, gboolean is_weakest)
{
  g_autofree char *found =
      g_strdup_printf (_ ("First move right in %u of %u"), score.found, score.tried);

  return g_strjoin (" · ", found, is_weakest ? _ ("Your weakest theme") : NULL, NULL);
}

/* Until it has been tried, a theme says what it is about. */
static void
show_theme (gpointer row, gpointer training)
{
  HtTopic theme = GPOINTER_TO_UINT (g_object_get_data (row, "theme")), weakest;
  HtThemeScore score = ht_training_get_theme_score (training, theme);
  gboolean is_weakest = ht_training_find_weakest (training, &weakest) && weakest == theme;
  g_autofree char *note = describe_score (score, is_weakest);
  g_autofree char *percent = g_strdup_printf (
      C_ ("share", "%u%%"), (100 * score.found + score.tried / 2) / MAX (score.tried, 1));

  if (ht_training_is_reading (training))
    return;
  ht_progress_row_show_bar (row, score.found, score.tried, is_weakest ? "weakest" : NULL);
  if (score.tried > 0)
    ht_progress_row_show (row, score.tried >= PERCENT_FROM ? percent : NULL, note);
  else
    ht_progress_row_show (row, NULL, ht_habit_text_cure (ht_topic_get_mistake (theme)));
}

HtProgressCard *
ht_themes_card_new (HtTraining *training)
{
  /* Translators: the heading over the kinds of puzzles, with how often each is solved. */
  HtProgressCard *card = ht_progress_card_new (_ ("Success by Theme"));

  for (HtTopic theme = HT_FIRST_THEME; theme <= HT_LAST_THEME; theme++)
    {
      g_autofree char *place = ht_theme_dup_place (theme);
      GtkWidget *row = ht_progress_row_new (ht_topic_text_title (theme), NULL, "win.go", place);

      g_object_set_data (G_OBJECT (row), "theme", GUINT_TO_POINTER (theme));
      gtk_widget_set_vexpand (row, TRUE);
      ht_progress_follow (row, training, "changed", show_theme);
      ht_progress_card_add (card, row);
    }
  return card;
}
