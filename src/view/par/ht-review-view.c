#include "config.h"

#include "view/par/ht-review-view.h"

#include <glib/gi18n.h>

#include "view/ht-sentence.h"
#include "view/par/ht-move-strip.h"
#include "view/par/ht-overview-text.h"
#include "view/par/ht-par-text.h"
#include "view/widgets/ht-children.h"
#include "view/widgets/ht-offers.h"
#include "view/widgets/ht-review-frame.h"

struct _HtReviewView
{
  AdwBin parent_instance;

  HtComparison *comparison;
  HtReviewFrame *frame;
  GtkWidget *answers;
  GtkWidget *skip;
  HtMoveStrip *strip;
  GtkLabel *summary;
  GtkWidget *lesson;
  HtOffers *offers;

  HtParReview *review;
  gboolean can_practice;
};

G_DEFINE_FINAL_TYPE (HtReviewView, ht_review_view, ADW_TYPE_BIN)

enum
{
  PROP_NARROW = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static HtReviewMode
get_mode (HtReviewView *self)
{
  return ht_par_review_get_mode (self->review);
}

static void
label_offers (HtReviewView *self)
{
  g_autofree char *retry =
      g_strdup_printf (_ ("Retry From Move %u"), ht_review_get_step (HT_REVIEW (self->review)) + 1);

  ht_offers_relabel (self->offers, "screen.retry-from", retry);
  if (get_mode (self) == HT_REVIEW_SOLUTION)
    ht_offers_relabel (self->offers, "screen.watch",
                       !ht_par_review_is_playing (self->review)
                           /* Translators: start playing back the solution. */
                           ? C_ ("playback", "Play")
                           : _ ("Pause"));
}

HtComparison *
ht_review_view_get_comparison (HtReviewView *self)
{
  g_return_val_if_fail (HT_IS_REVIEW_VIEW (self), NULL);

  return self->comparison;
}

HtParReview *
ht_review_view_get_review (HtReviewView *self)
{
  g_return_val_if_fail (HT_IS_REVIEW_VIEW (self), NULL);

  return self->review;
}

void
ht_review_view_explain (HtReviewView *self,
                        const char *title,
                        const char *detail,
                        gboolean withholding)
{
  gboolean is_news;

  g_return_if_fail (HT_IS_REVIEW_VIEW (self));

  is_news = !g_str_equal (title, ht_review_frame_get_title (self->frame));
  ht_review_frame_set_words (self->frame, title, detail);
  if (is_news)
    ht_review_frame_say (self->frame);
  gtk_widget_set_visible (self->answers, withholding);
  label_offers (self);
}

static void
show_solution (HtReviewView *self)
{
  const HtParGame *line = ht_par_review_get_line (self->review);
  guint step = ht_review_get_step (HT_REVIEW (self->review));
  g_autofree char *title = NULL;
  g_autofree char *word = NULL;
  g_autofree char *detail = NULL;

  if (get_mode (self) != HT_REVIEW_SOLUTION)
    return;

  title = ht_par_text_step (step, line->played);
  word = step > 0 ? ht_color_dup_word (line->moves->data[step - 1]) : g_strdup ("");
  detail = ht_sentence_printf ("%s", word);
  ht_comparison_show_position (self->comparison, line->board,
                               ht_par_review_get_position (self->review), NULL, _ ("Solution"));
  ht_review_view_explain (self, title, detail, FALSE);
}

void
ht_review_view_sum_up (HtReviewView *self,
                       const char *summary,
                       const char *lesson,
                       const char *place)
{
  g_return_if_fail (HT_IS_REVIEW_VIEW (self));

  g_object_set (self->summary, "label", summary, "visible", summary != NULL, NULL);
  gtk_widget_set_visible (self->lesson, lesson != NULL);
  if (lesson != NULL)
    g_object_set (self->lesson, "label", lesson, "action-target", g_variant_new_string (place),
                  "action-name", "win.go-aside", NULL);
}

static void
show_skip (HtReviewView *self)
{
  guint costly;

  gtk_widget_set_visible (self->skip, get_mode (self) == HT_REVIEW_MOVES
                                          && ht_par_review_find_costly (self->review, 1, &costly));
}

static void
show_offers (HtReviewView *self)
{
  g_autoptr (GMenu) offers = g_menu_new ();

  if (self->can_practice)
    g_menu_append (offers, _ ("Find the Better Moves"), "screen.practice");
  if (get_mode (self) == HT_REVIEW_MOVES)
    g_menu_append (offers, "", "screen.retry-from");
  g_menu_append (offers, _ ("Watch Solution"), "screen.watch");
  ht_offers_set_items (self->offers, G_MENU_MODEL (offers));
  label_offers (self);
}

void
ht_review_view_offer_practice (HtReviewView *self, gboolean can_practice)
{
  g_return_if_fail (HT_IS_REVIEW_VIEW (self));

  self->can_practice = can_practice;
  show_offers (self);
}

static void
show_overview (HtReviewView *self)
{
  g_autofree char *overview =
      get_mode (self) == HT_REVIEW_MOVES ? ht_overview_text (self->review) : NULL;

  ht_review_frame_set_overview (self->frame, overview);
}

static void
on_mode_changed (HtReviewView *self)
{
  show_overview (self);
  show_offers (self);
  show_skip (self);
  if (get_mode (self) != HT_REVIEW_MOVES)
    ht_review_view_sum_up (self, NULL, NULL, NULL);
}

static void
on_skip_clicked (HtReviewView *self)
{
  ht_move_strip_skip (self->strip, 1);
}

static gboolean
ht_review_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HT_REVIEW_VIEW (widget)->strip));
}

static void
arrange_offers (HtReviewView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->offers),
                                  ht_review_frame_is_beside (self->frame)
                                      ? GTK_ORIENTATION_VERTICAL
                                      : GTK_ORIENTATION_HORIZONTAL);
}

static void
set_narrow (HtReviewView *self, gboolean narrow)
{
  g_object_set (self->comparison, "narrow", narrow, NULL);
  ht_offers_set_max_others (self->offers, narrow ? 0 : 2);
}

static void
ht_review_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtReviewView *self = HT_REVIEW_VIEW (object);

  switch (id)
    {
    case PROP_NARROW:
      set_narrow (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_review_view_finalize (GObject *object)
{

  g_object_unref (HT_REVIEW_VIEW (object)->review);
  G_OBJECT_CLASS (ht_review_view_parent_class)->finalize (object);
}

static void
ht_review_view_class_init (HtReviewViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ht_review_view_set_property;
  object_class->finalize = ht_review_view_finalize;
  widget_class->grab_focus = ht_review_view_grab_focus;
  widget_class->focus = ht_focus_child;
  props[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (HT_TYPE_COMPARISON);
  g_type_ensure (HT_TYPE_MOVE_STRIP);
  g_type_ensure (HT_TYPE_OFFERS);
  g_type_ensure (HT_TYPE_REVIEW_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/par/ht-review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtReviewView, comparison);
  gtk_widget_class_bind_template_child (widget_class, HtReviewView, frame);
  gtk_widget_class_bind_template_child (widget_class, HtReviewView, answers);
  gtk_widget_class_bind_template_child (widget_class, HtReviewView, skip);
  gtk_widget_class_bind_template_child (widget_class, HtReviewView, strip);
  gtk_widget_class_bind_template_child (widget_class, HtReviewView, summary);
  gtk_widget_class_bind_template_child (widget_class, HtReviewView, lesson);
  gtk_widget_class_bind_template_child (widget_class, HtReviewView, offers);
  gtk_widget_class_bind_template_callback (widget_class, on_skip_clicked);
  gtk_widget_class_bind_template_callback (widget_class, arrange_offers);
}

static void
ht_review_view_init (HtReviewView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ht_move_strip_take_keys (self->strip, GTK_WIDGET (self));
}

HtReviewView *
ht_review_view_new (HtParReview *review, HtZoomController *zoom_controller)
{
  HtReviewView *self;

  g_return_val_if_fail (HT_IS_PAR_REVIEW (review), NULL);

  self = g_object_new (HT_TYPE_REVIEW_VIEW, NULL);
  self->review = g_object_ref (review);

  ht_comparison_set_zoom_controller (self->comparison, zoom_controller);
  g_object_set (self->strip, "model", review, NULL);

  g_signal_connect_object (review, "notify::mode", G_CALLBACK (on_mode_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::position", G_CALLBACK (show_solution), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::graded", G_CALLBACK (show_skip), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (ht_par_review_get_analysis (review), "progressed",
                           G_CALLBACK (show_overview), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::playing", G_CALLBACK (label_offers), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (review, "filled", G_CALLBACK (ht_flood_view_spread),
                           ht_comparison_get_view (self->comparison), G_CONNECT_SWAPPED);
  on_mode_changed (self);
  show_solution (self);
  return self;
}
