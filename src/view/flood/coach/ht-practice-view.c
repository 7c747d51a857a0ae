#include "config.h"

#include "view/flood/coach/ht-practice-view.h"

#include <glib/gi18n.h>

#include "model/flood/coach/ht-highlights.h"
#include "view/colors/ht-flood-palette.h"
#include "view/colors/ht-flood-reveal.h"
#include "view/flood/coach/ht-flood-advice-text.h"
#include "view/flood/coach/ht-insight-picture.h"
#include "view/flood/coach/ht-insight-text.h"
#include "view/par/ht-par-text.h"
#include "view/widgets/ht-children.h"
#include "view/widgets/ht-pair.h"
#include "view/widgets/ht-review-frame.h"

/* The narrowest that the palette gets. */
#define PALETTE_WIDTH 330
/* Its room beside the board. */
#define SIDE_WIDTH 290
#define SIDE_HEIGHT 140

struct _HtPracticeView
{
  AdwBin parent_instance;

  HtComparison *comparison;
  HtReviewFrame *frame;
  HtPalette *palette;
  GtkBox *controls;
  GtkWidget *help; /* shows the answer, or plays on */
  GtkWidget *next;

  HtFloodReview *review;
  HtFloodPractice *practice;
  HtZoomController *zoom_controller; /* the screen owns it */
};

G_DEFINE_FINAL_TYPE (HtPracticeView, ht_practice_view, ADW_TYPE_BIN)

enum
{
  PROP_NARROW = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

/* NULL unless a guess is wanted. */
static const HtPracticeRound *
get_question (HtPracticeView *self)
{
  return self->practice != NULL && ht_flood_practice_is_asking (self->practice)
             ? ht_flood_practice_get_round (self->practice)
             : NULL;
}

static void
on_cell_activated (HtPracticeView *self, guint cell)
{
  if (get_question (self) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "screen.play", "u",
                                (guint) get_question (self)->position->cells[cell]);
}

/* A wrong guess keeps its rings until another color is pointed at. */
static void
update_preview (HtPracticeView *self)
{
  const HtPracticeRound *round = get_question (self);
  guint color;

  if (round == NULL)
    return;
  if (!ht_palette_get_pointed (self->palette, &color) || !ht_flood_is_move (round->position, color))
    color = round->stage == HT_PRACTICE_WRONG ? round->insight->color : HT_NO_COLOR;
  g_object_set (ht_comparison_get_view (self->comparison), "preview", color, NULL);
}

static void
size_palette (HtPracticeView *self)
{
  int height = ht_review_frame_is_beside (self->frame)
                   ? ht_palette_get_height (self->palette, SIDE_WIDTH, SIDE_HEIGHT)
                   : ht_palette_get_height (self->palette, PALETTE_WIDTH, 0);

  gtk_widget_set_size_request (GTK_WIDGET (self->palette), -1, height);
}

static void
show_position (HtPracticeView *self, const HtPracticeRound *round)
{
  gboolean wrong = round->stage == HT_PRACTICE_WRONG;
  g_autoptr (GByteArray) spots =
      wrong ? ht_highlights_goals (round->insight, round->position, TRUE) : NULL;
  g_autofree char *caption = round->n_made == 0
                                 ? ht_par_text_played (round->played)
                                 : ht_words_moves (round->step + round->n_made,
                                                   round->step + round->n_made + round->to_go);

  ht_comparison_show_position (self->comparison,
                               ht_par_review_get_line (HT_PAR_REVIEW (self->review))->board,
                               round->position, spots, caption);
  if (wrong)
    ht_comparison_name_dots (self->comparison, ht_insight_text_dots (round->insight));
  else if (round->fill != NULL)
    ht_flood_view_spread (ht_comparison_get_view (self->comparison), round->fill);

  if (round->fill != NULL)
    ht_flood_reveal_gains (self->zoom_controller, round->fill);
  else if (round->n_made == 0)
    ht_flood_reveal_move (self->zoom_controller, round->position, round->played);
  ht_flood_palette_show (self->palette, round->position, 0);
  size_palette (self);
  update_preview (self);
}

static GtkWidget *
get_main_button (HtPracticeView *self)
{
  return ht_flood_practice_can_play_on (self->practice) ? self->help : self->next;
}

static void
show_buttons (HtPracticeView *self, const HtPracticeRound *round)
{
  gboolean plays_on = ht_flood_practice_can_play_on (self->practice);

  g_object_set (self->help, "label", plays_on ? _ ("Play On") : _ ("Show Answer"), "action-name",
                plays_on ? "screen.finish-line" : "screen.show-answer", NULL);
  gtk_button_set_label (GTK_BUTTON (self->next), round->index + 1 < round->count
                                                     ? _ ("Next Costly Move")
                                                     : _ ("Back to the Review"));
  gtk_widget_remove_css_class (self->help, "suggested-action");
  gtk_widget_remove_css_class (self->next, "suggested-action");
  if (get_question (self) == NULL)
    gtk_widget_add_css_class (get_main_button (self), "suggested-action");
}

/* The current color's button, whose focus shows no rings. */
static gboolean
ht_practice_view_grab_focus (GtkWidget *widget)
{
  HtPracticeView *self = HT_PRACTICE_VIEW (widget);

  if (get_question (self) == NULL)
    return gtk_widget_grab_focus (get_main_button (self));
  return ht_palette_focus (self->palette, ht_board_get_color (get_question (self)->position));
}

static void
show_round (HtPracticeView *self)
{
  const HtPracticeRound *round = ht_flood_practice_get_round (self->practice);
  gboolean asking = get_question (self) != NULL;
  g_autofree char *title = ht_practice_text_title (round);
  g_autofree char *detail = ht_practice_text_detail (round);

  if (asking || round->n_made > 0)
    show_position (self, round);
  else
    ht_insight_picture_show (self->comparison,
                             ht_par_review_get_line (HT_PAR_REVIEW (self->review))->board,
                             round->insight);
  ht_comparison_choose (self->comparison, HT_SIDE_BETTER);
  ht_review_frame_set_words (self->frame, title, detail);

  /* At the end of the line it stays, so that the board does. */
  g_object_set (self->palette, "visible", asking || round->n_made > 0, "sensitive", asking, NULL);
  show_buttons (self, round);
  /* A color that kept the focus after a move would show its rings, as if it were a hint. */
  if (round->stage == HT_PRACTICE_ASKED || !asking
      || (round->stage != HT_PRACTICE_WRONG
          && gtk_widget_get_focus_child (GTK_WIDGET (self->palette)) != NULL))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  ht_review_frame_say (self->frame);
}

static void
ht_practice_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtPracticeView *self = HT_PRACTICE_VIEW (object);

  switch (id)
    {
    case PROP_NARROW:
      g_object_set_property (G_OBJECT (self->comparison), "narrow", value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_practice_view_dispose (GObject *object)
{
  g_clear_object (&HT_PRACTICE_VIEW (object)->practice);
  g_clear_object (&HT_PRACTICE_VIEW (object)->review);
  G_OBJECT_CLASS (ht_practice_view_parent_class)->dispose (object);
}

static void
ht_practice_view_class_init (HtPracticeViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ht_practice_view_set_property;
  object_class->dispose = ht_practice_view_dispose;
  widget_class->grab_focus = ht_practice_view_grab_focus;
  widget_class->focus = ht_focus_child;
  props[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (HT_TYPE_COMPARISON);
  g_type_ensure (HT_TYPE_PALETTE);
  g_type_ensure (HT_TYPE_REVIEW_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/coach/ht-practice-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtPracticeView, comparison);
  gtk_widget_class_bind_template_child (widget_class, HtPracticeView, frame);
  gtk_widget_class_bind_template_child (widget_class, HtPracticeView, palette);
  gtk_widget_class_bind_template_child (widget_class, HtPracticeView, controls);
  gtk_widget_class_bind_template_child (widget_class, HtPracticeView, help);
  gtk_widget_class_bind_template_child (widget_class, HtPracticeView, next);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
  gtk_widget_class_bind_template_callback (widget_class, size_palette);
}

static void
ht_practice_view_init (HtPracticeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->controls, ht_pair_new (self->help, self->next, FALSE));
}

GtkWidget *
ht_practice_view_new (HtFloodReview *review,
                      HtFloodPractice *practice,
                      HtZoomController *zoom_controller)
{
  HtPracticeView *self;

  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (review) && HT_IS_FLOOD_PRACTICE (practice), NULL);

  self = g_object_new (HT_TYPE_PRACTICE_VIEW, NULL);
  self->review = g_object_ref (review);
  self->practice = g_object_ref (practice);
  self->zoom_controller = zoom_controller;
  ht_comparison_set_zoom_controller (self->comparison, zoom_controller);
  g_signal_connect_object (ht_comparison_get_view (self->comparison), "cell-activated",
                           G_CALLBACK (on_cell_activated), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (practice, "turned", G_CALLBACK (show_round), self, G_CONNECT_SWAPPED);
  if (ht_flood_practice_get_round (practice) != NULL)
    show_round (self);
  return GTK_WIDGET (self);
}
