#include "config.h"

#include "view/duel/ht-duel-review-view.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-color.h"
#include "view/duel/ht-duel-chart.h"
#include "view/duel/ht-duel-text.h"
#include "view/duel/ht-duel-view.h"
#include "view/ht-sentence.h"
#include "view/widgets/ht-children.h"

struct _HtDuelReviewView
{
  AdwBin parent_instance;

  HtDuelView *board;
  GtkLabel *title;
  GtkLabel *detail;
  HtDuelChart *chart;
  GtkLabel *legend;
  GtkActionable *previous;
  GtkActionable *next;

  HtDuelModel *model;
};

G_DEFINE_FINAL_TYPE (HtDuelReviewView, ht_duel_review_view, ADW_TYPE_BIN)

static char *
dup_judgment (HtDuelCoach *coach, guint move)
{
  g_autofree char *best = ht_color_dup_word (ht_duel_coach_get_best (coach, move));
  guint cost = ht_duel_coach_get_cost (coach, move);

  if (cost == 0)
    return g_strdup (_ ("It was a best move."));
  return ht_sentences_join (
      ht_duel_coach_is_turn (coach, move) ? g_strdup (_ ("Here the game turned.")) : NULL,
      ht_sentence_printf (
          /* Translators: %s is a color. */
          ngettext ("%s, marked with rings, was better by %u cell.",
                    "%s, marked with rings, was better by %u cells.", cost),
          best, cost));
}

static void
aim_button (GtkActionable *button, HtDuelCoach *coach, guint move)
{
  gboolean exists = move < ht_duel_coach_count_moves (coach);

  gtk_actionable_set_action_target (button, "u", move);
  gtk_actionable_set_action_name (button, exists ? "win.review-step" : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (button), exists);
}

static void
show_move (HtDuelReviewView *self, HtDuelCoach *coach)
{
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (self->model);
  guint move = ht_duel_coach_get_selected (coach);
  guint played = attempt->moves->data[move];
  g_autoptr (HtDuel) position = ht_duel_replay (attempt->board, attempt->moves->data, move);
  g_autofree char *color = ht_color_dup_word (played);
  g_autofree char *title = ht_sentence_printf (
      /* Translators: the number of a move, who made it, and its color. */
      _ ("Move %u · %s: %s"), move + 1, ht_duel_text_player (attempt->match, move % 2), color);
  g_autofree char *detail = ht_sentences_join (
      ht_duel_text_outlook (attempt->match, ht_duel_coach_get_lead (coach, move + 1)),
      dup_judgment (coach, move));
  g_autofree char *spoken = g_strjoin ("\n", title, detail, NULL);
  g_autofree char *legend =
      /* Translators: each %s is "You", "Player 1", or the name of a computer player. */
      g_strdup_printf (_ ("Who leads with best play. Above the line: %s. Below: %s."),
                       ht_duel_text_player (attempt->match, attempt->match.side),
                       ht_duel_text_player (attempt->match, 1 - attempt->match.side));

  g_object_set (self->board, "position", position, "preview",
                ht_duel_coach_get_cost (coach, move) > 0 ? ht_duel_coach_get_best (coach, move)
                                                         : played,
                NULL);
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->detail, detail);
  gtk_label_set_label (self->legend, legend);
  aim_button (self->previous, coach, move - 1);
  aim_button (self->next, coach, move + 1);
  ht_speech_say (GTK_WIDGET (self), spoken);
}

static void
show_waiting (HtDuelReviewView *self)
{
  g_object_set (self->board, "position", ht_duel_model_get_position (self->model), NULL);
  gtk_label_set_label (self->title, _ ("Analyzing…"));
  gtk_label_set_label (self->detail, "");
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
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/duel/ht-duel-review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, board);
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, title);
  gtk_widget_class_bind_template_child (widget_class, HtDuelReviewView, detail);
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
ht_duel_review_view_new (HtDuelModel *model, HtDuelCoach *coach, HtZoomController *zoom_controller)
{
  HtDuelReviewView *self;

  g_return_val_if_fail (HT_IS_DUEL_MODEL (model) && HT_IS_DUEL_COACH (coach), NULL);

  self = g_object_new (HT_TYPE_DUEL_REVIEW_VIEW, NULL);
  self->model = g_object_ref (model);
  ht_grid_view_set_zoom_controller (HT_GRID_VIEW (self->board), zoom_controller);
  ht_duel_chart_follow (self->chart, coach);
  g_signal_connect_object (coach, "reviewed", G_CALLBACK (show_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (coach, "notify::reviewing", G_CALLBACK (show_waiting), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
