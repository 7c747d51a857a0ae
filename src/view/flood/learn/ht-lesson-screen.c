#include "config.h"

#include "view/flood/learn/ht-lesson-screen.h"

#include <glib/gi18n.h>

#include "model/flood/train/ht-training.h"
#include "view/colors/ht-flood-palette.h"
#include "view/colors/ht-words.h"
#include "view/flood/coach/ht-insight-picture.h"
#include "view/flood/learn/ht-lesson-text.h"
#include "view/par/ht-move-strip.h"
#include "view/par/ht-par-text.h"
#include "view/widgets/ht-review-frame.h"

struct _HtLessonScreen
{
  HtScreen parent_instance;

  HtComparison *comparison;
  HtReviewFrame *frame;
  HtMoveStrip *strip;
  HtPalette *palette;
  GtkWidget *button;
  GtkWidget *onward;

  HtLesson *lesson;
};

G_DEFINE_FINAL_TYPE (HtLessonScreen, ht_lesson_screen, HT_TYPE_SCREEN)

static HtLessonStage
get_stage (HtLessonScreen *self)
{
  return ht_lesson_get_step (self->lesson)->stage;
}

static const HtBoard *
get_position (HtLessonScreen *self)
{
  return ht_par_model_get_position (ht_lesson_get_model (self->lesson));
}

static GtkWidget *
get_board (HtLessonScreen *self)
{
  return GTK_WIDGET (ht_comparison_get_view (self->comparison));
}

static void
show_board (HtLessonScreen *self, const HtLessonStep *step)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (ht_lesson_get_model (self->lesson));
  const HtBoard *puzzle = attempt->game->board;
  g_autofree char *caption = step->stage == HT_LESSON_READING
                                 ? ht_par_text_played (attempt->game->moves->data[0])
                                 : ht_words_moves (attempt->game->played, attempt->par->moves->len);

  if (step->insight != NULL && step->stage != HT_LESSON_PLAYING && step->stage != HT_LESSON_SOLVED)
    {
      ht_insight_picture_show (self->comparison, puzzle, step->insight);
      /* A move that gained nothing has nothing to show. */
      ht_comparison_choose (self->comparison, step->insight->mistake.kind == HT_MISTAKE_NO_GAIN
                                                  ? HT_SIDE_BETTER
                                                  : HT_SIDE_PLAYED);
      return;
    }

  ht_comparison_show_position (self->comparison, puzzle,
                               step->stage == HT_LESSON_READING ? puzzle : get_position (self),
                               step->spots, caption);

  if (step->insight != NULL)
    {
      g_autoptr (HtFill) fill = ht_fill_new (step->insight->position, step->insight->color);

      ht_flood_view_spread (HT_FLOOD_VIEW (get_board (self)), fill);
    }
  if (step->stage == HT_LESSON_SOLVED)
    ht_flood_view_celebrate (HT_FLOOD_VIEW (get_board (self)));
}

/* GTK warns of any moment at which the action and its target do not fit. */
static void
lead (GtkWidget *button, const char *label, const char *place)
{
  g_object_set (button, "label", label, "action-name", NULL, "action-target",
                place != NULL ? g_variant_new_string (place) : NULL, "action-name",
                place != NULL ? "win.go" : "screen.go-on", NULL);
}

/* Each lesson leads on to the puzzles for it, and to the next lesson. */
static void
show_ways_on (HtLessonScreen *self, HtTopic topic)
{
  g_autofree char *theme = ht_theme_dup_place (topic);
  g_autofree char *next = topic + 1 < HT_N_TOPICS ? ht_topic_dup_place (topic + 1) : NULL;

  if (topic == HT_TOPIC_FLOOD)
    {
      lead (self->button, _ ("Next Lesson"), next);
      lead (self->onward, _ ("Rated Puzzles"), HT_RATED_PLACE);
    }
  else if (topic == HT_TOPIC_REVIEW)
    {
      lead (self->button, _ ("Rated Puzzles"), HT_RATED_PLACE);
      lead (self->onward, _ ("Your Mistakes"), HT_REVISIT_PLACE);
    }
  else
    {
      /* Translators: a button that leads from a lesson to puzzles on the same theme. */
      lead (self->button, _ ("Train This"), theme);
      lead (self->onward, _ ("Next Lesson"), next);
    }
}

static void
show_buttons (HtLessonScreen *self, const HtLessonStep *step)
{
  const gboolean is_over = step->stage == HT_LESSON_SOLVED && step->index + 1 == step->count;
  g_autofree char *retry =
      g_strdup_printf (_ ("Retry From Move %u"),
                       ht_review_get_step (HT_REVIEW (ht_lesson_get_review (self->lesson))) + 1);

  if (is_over)
    show_ways_on (self, step->topic);
  else if (step->stage == HT_LESSON_FOUND)
    lead (self->button, retry, NULL);
  else
    lead (self->button, step->stage == HT_LESSON_WRONG ? _ ("Try Again") : _ ("Next Board"), NULL);
  gtk_widget_set_visible (self->button,
                          step->stage != HT_LESSON_READING && step->stage != HT_LESSON_PLAYING);
  gtk_widget_set_visible (self->onward, is_over);
}

static GtkWidget *
choose_focus (HtLessonScreen *self)
{
  if (get_stage (self) == HT_LESSON_READING)
    return GTK_WIDGET (self->strip);
  return get_stage (self) == HT_LESSON_PLAYING ? get_board (self) : self->button;
}

static gboolean
ht_lesson_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (choose_focus (HT_LESSON_SCREEN (widget)));
}

static void
show_step (HtLessonScreen *self)
{
  const HtLessonStep *step = ht_lesson_get_step (self->lesson);
  gboolean playing = step->stage == HT_LESSON_PLAYING;
  g_autofree char *title = ht_lesson_text_title (self->lesson);
  g_autofree char *detail = ht_lesson_text_detail (self->lesson);
  g_autofree char *subtitle = g_strdup_printf (_ ("Board %u of %u"), step->index + 1, step->count);

  g_object_set (self, "subtitle", subtitle, NULL);
  ht_review_frame_set_words (self->frame, title, detail);
  show_board (self, step);
  show_buttons (self, step);
  ht_flood_palette_show (self->palette, get_position (self), 0);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), playing);
  gtk_widget_set_visible (GTK_WIDGET (self->strip), step->stage == HT_LESSON_READING);
  gtk_widget_set_can_focus (get_board (self), playing);
  ht_flood_palette_update_preview (self->palette, HT_FLOOD_VIEW (get_board (self)));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  /* Whoever plays by the palette's buttons stays there. */
  if (!playing || step->insight == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  ht_review_frame_say (self->frame);
}

static gboolean
ht_lesson_screen_handle_key (HtScreen *screen, guint keyval, guint keycode)
{
  return ht_palette_handle_key (HT_LESSON_SCREEN (screen)->palette, keyval);
}

/* Before the keys could move the focus. */
static gboolean
on_key_pressed (HtLessonScreen *self, guint keyval)
{
  if (get_stage (self) != HT_LESSON_READING || (keyval != GDK_KEY_Left && keyval != GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;
  ht_move_strip_go (self->strip, keyval == GDK_KEY_Left ? -1 : 1);
  return GDK_EVENT_STOP;
}

static void
ht_lesson_screen_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ht_lesson_screen_parent_class)->map (widget);
  ht_review_frame_say (HT_LESSON_SCREEN (widget)->frame);
}

static void
ht_lesson_screen_dispose (GObject *object)
{
  g_clear_object (&HT_LESSON_SCREEN (object)->lesson);
  G_OBJECT_CLASS (ht_lesson_screen_parent_class)->dispose (object);
}

static void
ht_lesson_screen_class_init (HtLessonScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_lesson_screen_dispose;
  widget_class->map = ht_lesson_screen_map;
  widget_class->grab_focus = ht_lesson_screen_grab_focus;
  HT_SCREEN_CLASS (klass)->handle_key = ht_lesson_screen_handle_key;

  g_type_ensure (HT_TYPE_COMPARISON);
  g_type_ensure (HT_TYPE_MOVE_STRIP);
  g_type_ensure (HT_TYPE_PALETTE);
  g_type_ensure (HT_TYPE_REVIEW_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/learn/ht-lesson-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtLessonScreen, comparison);
  gtk_widget_class_bind_template_child (widget_class, HtLessonScreen, frame);
  gtk_widget_class_bind_template_child (widget_class, HtLessonScreen, strip);
  gtk_widget_class_bind_template_child (widget_class, HtLessonScreen, palette);
  gtk_widget_class_bind_template_child (widget_class, HtLessonScreen, button);
  gtk_widget_class_bind_template_child (widget_class, HtLessonScreen, onward);

  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
ht_lesson_screen_init (HtLessonScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self, "narrow", self->comparison, "narrow", G_BINDING_DEFAULT);
}

HtScreen *
ht_lesson_screen_new (HtLesson *lesson)
{
  HtLessonScreen *self;

  g_return_val_if_fail (HT_IS_LESSON (lesson), NULL);

  self = g_object_new (HT_TYPE_LESSON_SCREEN, NULL);
  self->lesson = g_object_ref (lesson);
  g_object_set (self->strip, "model", ht_lesson_get_review (lesson), NULL);
  ht_flood_palette_pair (self->palette, HT_FLOOD_VIEW (get_board (self)));
  g_signal_connect_object (lesson, "turned", G_CALLBACK (show_step), self, G_CONNECT_SWAPPED);
  show_step (self);
  return HT_SCREEN (self);
}
