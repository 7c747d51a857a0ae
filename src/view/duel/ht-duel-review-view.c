#include "config.h"

#include "view/duel/ht-duel-review-view.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/duel/ht-duel-chart.h"
#include "view/duel/ht-duel-text.h"
#include "view/duel/ht-duel-view.h"
#include "view/ht-sentence.h"
#include "view/widgets/ht-children.h"
#include "view/widgets/ht-review-frame.h"

struct _HtDuelReviewView
{
  AdwBin parent_instance;

  HtDuelView *board;
  HtReviewFrame *frame;
  HtDuelChart *chart;
  GtkLabel *legend;
  GtkWidget *first;
  GtkWidget *previous;
  GtkWidget *next;
  GtkWidget *last;

  HtDuelModel *model;
};

G_DEFINE_FINAL_TYPE (HtDuelReviewView, ht_duel_review_view, ADW_TYPE_BIN)

static char *
dup_judgment (HtDuelReview *review, guint move)
{
  g_autofree char *best = ht_color_dup_word (ht_duel_review_get_best (review, move));
  guint cost = ht_duel_review_get_cost (review, move);

  if (cost == 0)
    return g_strdup (_ ("It was a best move."));
  return ht_sentences_join (
      ht_duel_review_is_turn (review, move) ? g_strdup (_ ("Here the game turned.")) : NULL,
      ht_sentence_printf (
          /* Translators: %s is a color. */
          ngettext ("%s, marked with rings, was better by %u cell.",
                    "%s, marked with rings, was better by %u cells.", cost),
          best, cost));
}

static void
aim_button (HtDuelReviewView *self, GtkWidget *button, guint step, gboolean is_possible)
{
  /* It would lose the focus to no widget at all. */
  if (!is_possible && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (GTK_WIDGET (self->chart));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", step);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button),
                                  is_possible ? "screen.select-move" : NULL);
  gtk_widget_set_sensitive (button, is_possible);
}

static void
aim_buttons (HtDuelReviewView *self, guint step, guint last)
{
  aim_button (self, self->first, 0, step > 0);
  aim_button (self, self->previous, step - 1, step > 0);
  aim_button (self, self->next, step + 1, step < last);
  aim_button (self, self->last, last, step < last);
}

static void
show_move (HtDuelReviewView *self, HtDuelReview *review, guint move)
{
  g_autoptr (GByteArray) colors =
      ht_move_log_dup_colors (ht_game_model_get_log (HT_GAME_MODEL (self->model)));
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (self->model);
  guint played = colors->data[move];
  g_autoptr (HtDuel) position = ht_duel_replay (attempt->board, colors->data, move);
  g_autofree char *color = ht_color_dup_word (played);
  g_autofree char *title = ht_sentence_printf (
      /* Translators: the number of a move, who made it, and its color. */
      _ ("Move %u · %s: %s"), move + 1, ht_duel_text_player (attempt->match, move % 2), color);
  g_autofree char *detail = ht_sentences_join (
      ht_duel_text_outlook (attempt->match, ht_duel_review_get_lead (review, move + 1)),
      dup_judgment (review, move));

  ht_duel_view_show (self->board, position, attempt->match);
  g_object_set (self->board, "preview",
                ht_duel_review_get_cost (review, move) > 0 ? ht_duel_review_get_best (review, move)
                                                           : played,
                NULL);
  ht_review_frame_set_words (self->frame, title, detail);
}

static char *
dup_margin (HtDuelModel *model)
{
  g_autofree char *count = ht_duel_text_count (model);
  guint margin = abs (ht_duel_get_lead (ht_duel_model_get_position (model), 0));

  if (margin == 0)
    return NULL;
  return g_strdup_printf (
      /* Translators: %s is the score of a duel, such as "29 to 27". */
      ngettext ("%s, a margin of %u cell.", "%s, a margin of %u cells.", margin), count, margin);
}

static char *
dup_awards (HtMatch match, const GByteArray *awards)
{
  guint counts[HT_NOBODY + 1] = { 0 };

  for (guint cell = 0; cell < awards->len; cell++)
    counts[awards->data[cell]]++;
  if (counts[HT_NOBODY] == awards->len)
    return g_strdup (_ ("No cell was left to award."));
  return g_strdup_printf (
      /* Translators: each %s is "You" or another player, and each %u is a number of cells. */
      _ ("Cells marked + were awarded to the only side that could still reach them (%s: %u, %s: %u)."),
      ht_duel_text_player (match, match.side), counts[match.side],
      ht_duel_text_player (match, 1 - match.side), counts[1 - match.side]);
}

static void
show_end (HtDuelReviewView *self, HtDuelReview *review)
{
  g_autoptr (GByteArray) awards = ht_duel_review_dup_awards (review);
  g_autofree char *ending = ht_duel_text_turn (self->model);
  g_autofree char *title = g_strjoin (" · ", _ ("Final Position"), ending, NULL);
  g_autofree char *detail =
      ht_sentences_join (dup_margin (self->model),
                         dup_awards (ht_duel_model_get_attempt (self->model)->match, awards));

  ht_duel_view_show (self->board, ht_duel_model_get_position (self->model),
                     ht_duel_model_get_attempt (self->model)->match);
  g_object_set (self->board, "preview", HT_NO_COLOR, NULL);
  ht_duel_view_mark_awards (self->board, awards);
  ht_review_frame_set_words (self->frame, title, detail);
}

static void
show_step (HtDuelReviewView *self, GParamSpec *pspec, HtDuelReview *review)
{
  guint step = ht_review_get_step (HT_REVIEW (review));

  if (step < ht_duel_review_count_moves (review))
    show_move (self, review, step);
  else
    show_end (self, review);
  aim_buttons (self, step, ht_duel_review_count_moves (review));
  ht_review_frame_say (self->frame);
}

static void
show_waiting (HtDuelReviewView *self)
{
  HtMatch match = ht_duel_model_get_attempt (self->model)->match;
  g_autofree char *legend =
      /* Translators: each %s is "You", "Player 1", or the name of a computer player. */
      g_strdup_printf (_ ("Who leads with best play. Above the line: %s. Below: %s."),
                       ht_duel_text_player (match, match.side),
                       ht_duel_text_player (match, 1 - match.side));

  ht_duel_view_show (self->board, ht_duel_model_get_position (self->model), match);
  ht_review_frame_set_words (self->frame, _ ("Analyzing…"), "");
  ht_duel_chart_set_side (self->chart, match.side);
  gtk_label_set_label (self->legend, legend);
  aim_buttons (self, 0, 0);
}

static gboolean
ht_duel_review_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HT_DUEL_REVIEW_VIEW (widget)->chart));
}

static void
ht_duel_review_view_finalize (GObject *object)
{
  g_object_unref (HT_DUEL_REVIEW_VIEW (object)->model);
  G_OBJECT_CLASS (ht_duel_review_view_parent_class)->finalize (object);
}

static void
ht_duel_review_view_class_init (HtDuelReviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_duel_review_view_finalize;
  widget_class->grab_focus = ht_duel_review_view_grab_focus;
  widget_class->focus = ht_focus_child;
  g_type_ensure (HT_TYPE_DUEL_CHART);
  g_type_ensure (HT_TYPE_DUEL_VIEW);
  g_type_ensure (HT_TYPE_REVIEW_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/duel/ht-duel-review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, board);
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, frame);
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, chart);
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, legend);
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, first);
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, previous);
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, next);
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, last);
}

static void
ht_duel_review_view_init (HtDuelReviewView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ht_duel_review_view_new (HtDuelModel *model,
                         HtDuelReview *review,
                         HtZoomController *zoom_controller)
{
  HtDuelReviewView *self;

  g_return_val_if_fail (HT_IS_DUEL_MODEL (model) && HT_IS_DUEL_REVIEW (review), NULL);

  self = g_object_new (HT_TYPE_DUEL_REVIEW_VIEW, NULL);
  self->model = g_object_ref (model);
  ht_grid_view_set_zoom_controller (HT_GRID_VIEW (self->board), zoom_controller);
  ht_duel_chart_follow (self->chart, review);
  g_signal_connect_object (review, "notify::step", G_CALLBACK (show_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::open", G_CALLBACK (show_waiting), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
