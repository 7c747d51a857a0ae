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
  GtkActionable *previous;
  GtkActionable *next;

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
aim_button (GtkActionable *button, HtDuelReview *review, guint move)
{
  gboolean exists = move < ht_duel_review_count_moves (review);

  gtk_actionable_set_action_target (button, "u", move);
  gtk_actionable_set_action_name (button, exists ? "screen.select-move" : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (button), exists);
}

static void
show_move (HtDuelReviewView *self, GParamSpec *pspec, HtDuelReview *review)
{
  g_autoptr (GByteArray) colors =
      ht_move_log_dup_colors (ht_game_model_get_log (HT_GAME_MODEL (self->model)));
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (self->model);
  guint move = ht_review_get_step (HT_REVIEW (review));
  guint played = colors->data[move];
  g_autoptr (HtDuel) position = ht_duel_replay (attempt->board, colors->data, move);
  g_autofree char *color = ht_color_dup_word (played);
  g_autofree char *title = ht_sentence_printf (
      /* Translators: the number of a move, who made it, and its color. */
      _ ("Move %u · %s: %s"), move + 1, ht_duel_text_player (attempt->match, move % 2), color);
  g_autofree char *detail = ht_sentences_join (
      ht_duel_text_outlook (attempt->match, ht_duel_review_get_lead (review, move + 1)),
      dup_judgment (review, move));
  g_autofree char *legend =
      /* Translators: each %s is "You", "Player 1", or the name of a computer player. */
      g_strdup_printf (_ ("Who leads with best play. Above the line: %s. Below: %s."),
                       ht_duel_text_player (attempt->match, attempt->match.side),
                       ht_duel_text_player (attempt->match, 1 - attempt->match.side));

  ht_duel_view_show (self->board, position, attempt->match);
  g_object_set (self->board, "preview",
                ht_duel_review_get_cost (review, move) > 0 ? ht_duel_review_get_best (review, move)
                                                           : played,
                NULL);
  ht_review_frame_set_words (self->frame, title, detail);
  ht_duel_chart_set_side (self->chart, attempt->match.side);
  gtk_label_set_label (self->legend, legend);
  aim_button (self->previous, review, move - 1);
  aim_button (self->next, review, move + 1);
  ht_review_frame_say (self->frame);
}

static void
show_waiting (HtDuelReviewView *self)
{
  ht_duel_view_show (self->board, ht_duel_model_get_position (self->model),
                     ht_duel_model_get_attempt (self->model)->match);
  ht_review_frame_set_words (self->frame, _ ("Analyzing…"), "");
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
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, previous);
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, next);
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
  g_signal_connect_object (review, "notify::step", G_CALLBACK (show_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::open", G_CALLBACK (show_waiting), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
