#include "config.h"

#include "view/flood/train/ht-drill-screen.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/colors/ht-flood-palette.h"
#include "view/colors/ht-words.h"
#include "view/core/ht-stage.h"
#include "view/core/ht-status.h"
#include "view/flood/coach/ht-insight-picture.h"
#include "view/flood/coach/ht-insight-text.h"
#include "view/flood/train/ht-drill-text.h"
#include "view/flood/train/ht-rating-chart.h"
#include "view/ht-sentence.h"
#include "view/widgets/ht-children.h"
#include "view/widgets/ht-review-frame.h"

struct _HtDrillScreen
{
  HtScreen parent_instance;

  GtkStack *pages;
  GtkWidget *spinner;
  GMenuModel *challenges;

  GtkWidget *stage;
  GtkWidget *standing;
  GtkLabel *rating;
  GtkWidget *change;
  HtStatus *status;
  HtFloodView *board;
  HtPalette *palette;
  GtkLabel *note;
  GtkWidget *next;
  GtkWidget *skip;

  HtReviewFrame *frame;
  HtComparison *comparison;
  GtkLabel *cost;
  GtkWidget *give_up;

  AdwStatusPage *empty;
  GtkWidget *train;

  HtDrill *drill;
};

G_DEFINE_FINAL_TYPE (HtDrillScreen, ht_drill_screen, HT_TYPE_SCREEN)

static void
show_standing (HtDrillScreen *self)
{
  const HtDrillStep *step = ht_drill_get_step (self->drill);
  g_autofree char *rating =
      ht_drill_text_rating (ht_training_get_rating (ht_drill_get_training (self->drill)));
  g_autofree char *change = ht_drill_text_change (step);
  g_autofree char *subtitle = ht_drill_text_subtitle (self->drill);

  gtk_label_set_text (self->rating, rating);
  gtk_label_set_text (GTK_LABEL (self->change), change);
  gtk_widget_remove_css_class (self->change, step->change > 0 ? "error" : "success");
  gtk_widget_add_css_class (self->change, step->change > 0 ? "success" : "error");
  g_object_set (self, "subtitle", subtitle, NULL);
}

/* Colors that the puzzle lacks need no button.  */
static void
show_board (HtDrillScreen *self, const HtDrillStep *step, HtDrillTurn what)
{
  const HtBoard *puzzle = step->exercise->position;
  const guint gone = ht_board_find_colors (puzzle) & ~ht_board_find_colors (step->position);

  if (what != HT_DRILL_TURN_HINT)
    g_object_set (self->board, "puzzle", puzzle, "position", step->position, NULL);
  ht_flood_palette_show (self->palette, step->position, ~(guint) ht_board_find_colors (puzzle));
  for (int color = -1; (color = g_bit_nth_lsf (gone, color)) >= 0;)
    ht_palette_mark (self->palette, color, HT_SWATCH_USELESS, _ ("Gains nothing"));
  ht_palette_suggest (self->palette, step->is_hint ? step->insight->color : HT_NO_COLOR,
                      step->is_hint ? step->insight->equals : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), step->stage != HT_DRILL_SOLVED);

  /* There, one Enter too many is no move. */
  if (what == HT_DRILL_TURN_PUZZLE)
    ht_grid_view_park_cursor (HT_GRID_VIEW (self->board), puzzle->start);
  ht_flood_palette_update_preview (self->palette, self->board);
  if (what == HT_DRILL_TURN_MOVE)
    {
      g_autoptr (HtFill) fill = ht_fill_new (step->insight->position, step->insight->color);

      ht_flood_view_spread (self->board, fill);
    }
  if (ht_board_is_uniform (step->position))
    ht_flood_view_celebrate (self->board);
}

static void
show_words (HtDrillScreen *self, const HtDrillStep *step)
{
  g_autofree char *task = ht_drill_text_task (step);
  g_autofree char *aside = ht_drill_text_aside (step);
  g_autofree char *note = ht_drill_text_note (self->drill);
  g_autofree char *description = g_strjoin ("\n", task, aside, NULL);

  g_object_set (self->status, "headline", task, "aside", aside, "used", step->played, "goal",
                step->n_asked, "total", step->n_asked, NULL);
  gtk_label_set_text (self->note, note);

  gtk_widget_set_visible (self->next, step->stage == HT_DRILL_SOLVED);
  ht_speech_describe (GTK_WIDGET (self->board), description);
}

static void
show_mistake (HtDrillScreen *self, const HtDrillStep *step)
{
  g_autofree char *fault = ht_insight_text_fault (step->insight);
  g_autofree char *facts = ht_insight_text_facts (step->insight, FALSE);
  g_autofree char *cost = ht_drill_text_cost (self->drill);

  ht_review_frame_set_words (self->frame, fault, facts);
  gtk_label_set_text (self->cost, cost);
  ht_insight_picture_show (self->comparison, step->exercise->position, step->insight);
  ht_comparison_choose (self->comparison, HT_SIDE_BETTER);
}

static void
say (HtDrillScreen *self, const char *text)
{
  if (*text != '\0')
    ht_speech_say (GTK_WIDGET (self), text);
}

static void
say_turn (HtDrillScreen *self, const HtDrillStep *step, HtDrillTurn what)
{
  g_autofree char *task = ht_drill_text_task (step);
  g_autofree char *cost = ht_drill_text_cost (self->drill);

  if (step->stage == HT_DRILL_WRONG)
    {
      ht_review_frame_say (self->frame);
      say (self, cost);
    }
  else if (step->stage == HT_DRILL_PLAYING && what == HT_DRILL_TURN_MOVE)
    {
      g_autoptr (HtFill) fill = ht_fill_new (step->insight->position, step->insight->color);
      g_autofree char *gain = ht_words_gain (fill);
      g_autofree char *moves = ht_drill_text_aside (step);

      say (self, gain);
      say (self, moves);
    }
  else
    {
      say (self, step->is_hint ? "" : task);
      say (self, step->stage == HT_DRILL_SOLVED && !step->is_revisit ? cost : "");
      say (self, what != HT_DRILL_TURN_PUZZLE ? gtk_label_get_text (self->note) : "");
    }
}

static gboolean
ht_drill_screen_grab_focus (GtkWidget *widget)
{
  HtDrillScreen *self = HT_DRILL_SCREEN (widget);

  switch (ht_drill_get_step (self->drill)->stage)
    {
    case HT_DRILL_WRONG:
      return gtk_widget_grab_focus (self->give_up);
    case HT_DRILL_SOLVED:
      return gtk_widget_grab_focus (self->next);
    case HT_DRILL_EMPTY:
      return gtk_widget_grab_focus (self->train);
    default:
      return gtk_widget_grab_focus (GTK_WIDGET (self->board));
    }
}

/* What was there stays for the moment that the next puzzle may take. */
static void
on_turned (HtDrillScreen *self, HtDrillTurn what)
{
  const HtDrillStep *step = ht_drill_get_step (self->drill);

  show_standing (self);
  gtk_widget_set_visible (self->skip, step->stage == HT_DRILL_PLAYING && step->is_settled);
  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner),
                            step->stage == HT_DRILL_WAITING && step->exercise == NULL);
  if (step->stage == HT_DRILL_WAITING || what == HT_DRILL_TURN_STRETCH)
    return;
  if (step->stage == HT_DRILL_EMPTY)
    {
      g_autofree char *rest = ht_drill_text_rest (ht_drill_get_training (self->drill));
      g_autofree char *markup = g_markup_escape_text (rest, -1);

      adw_status_page_set_description (self->empty, markup);
      gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->empty));
    }
  else if (step->stage == HT_DRILL_WRONG)
    {
      show_mistake (self, step);
      gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->frame));
    }
  else
    {
      show_words (self, step);
      show_board (self, step, what);
      gtk_stack_set_visible_child (self->pages, self->stage);
    }

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  /* Whoever plays by the palette's buttons stays there. */
  if (step->stage != HT_DRILL_PLAYING || step->insight == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (step->stage != HT_DRILL_EMPTY)
    say_turn (self, step, what);
}

static gboolean
ht_drill_screen_handle_key (HtScreen *screen, guint keyval, guint keycode)
{
  return ht_palette_handle_key (HT_DRILL_SCREEN (screen)->palette, keyval);
}

/* A click on a picture takes the focus from the main button. */
static gboolean
on_key_pressed (HtDrillScreen *self, guint keyval)
{
  const HtDrillStage stage = ht_drill_get_step (self->drill)->stage;

  return (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
         && (stage == HT_DRILL_SOLVED || stage == HT_DRILL_WRONG)
         && gtk_widget_activate_action (GTK_WIDGET (self), "screen.next", NULL);
}

static void
ht_drill_screen_dispose (GObject *object)
{
  g_clear_object (&HT_DRILL_SCREEN (object)->drill);
  G_OBJECT_CLASS (ht_drill_screen_parent_class)->dispose (object);
}

static void
ht_drill_screen_class_init (HtDrillScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_drill_screen_dispose;
  widget_class->grab_focus = ht_drill_screen_grab_focus;
  HT_SCREEN_CLASS (klass)->handle_key = ht_drill_screen_handle_key;
  HT_SCREEN_CLASS (klass)->menu = "files link application";

  g_type_ensure (HT_TYPE_COMPARISON);
  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  g_type_ensure (HT_TYPE_PALETTE);
  g_type_ensure (HT_TYPE_REVIEW_FRAME);
  g_type_ensure (HT_TYPE_STAGE);
  g_type_ensure (HT_TYPE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/train/ht-drill-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, pages);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, spinner);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, challenges);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, stage);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, standing);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, rating);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, change);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, status);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, board);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, palette);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, note);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, next);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, frame);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, comparison);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, cost);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, give_up);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, empty);
  gtk_widget_class_bind_template_child (widget_class, HtDrillScreen, train);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
ht_drill_screen_init (HtDrillScreen *self)
{
  HtScreen *screen = HT_SCREEN (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self, "narrow", self->comparison, "narrow", G_BINDING_DEFAULT);

  ht_wrap_label (self->give_up);
  ht_wrap_label (gtk_widget_get_prev_sibling (self->give_up));
  ht_flood_palette_pair (self->palette, self->board);
  ht_screen_add_tool (screen, GTK_PACK_START, "dialog-information-symbolic", _ ("Hint"),
                      "screen.hint");
  self->skip = ht_screen_add_tool (screen, GTK_PACK_START, "media-skip-forward-symbolic",
                                   _ ("Next Puzzle"), "screen.next");
  ht_screen_add_shortcut (screen, "<Control>h", "screen.hint");
  ht_screen_add_shortcut (screen, "<Control>c", "screen.copy-link");
  ht_screen_add_shortcut (screen, "F1", "screen.rules");
}

static void
add_rated_parts (HtDrillScreen *self)
{
  GtkWidget *chart =
      ht_rating_chart_new (ht_drill_get_training (self->drill), HT_RATING_SPAN_LATEST);
  GtkMenuButton *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "huetide-challenge-symbolic", "menu-model",
                    self->challenges, "tooltip-text", _ ("Difficulty"), NULL);

  gtk_widget_set_hexpand (chart, TRUE);
  gtk_box_append (GTK_BOX (self->standing), chart);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Difficulty"), -1);
  ht_speech_follow_menu (button);
  gtk_box_append (ht_screen_get_tools (HT_SCREEN (self), GTK_PACK_END), GTK_WIDGET (button));
}

HtScreen *
ht_drill_screen_new (HtDrill *drill)
{
  HtDrillScreen *self;

  g_return_val_if_fail (HT_IS_DRILL (drill), NULL);

  self = g_object_new (HT_TYPE_DRILL_SCREEN, NULL);
  self->drill = g_object_ref (drill);
  gtk_widget_set_visible (self->standing, !ht_drill_get_step (drill)->is_revisit);
  if (!ht_drill_get_step (drill)->is_revisit)
    add_rated_parts (self);
  g_signal_connect_object (drill, "turned", G_CALLBACK (on_turned), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ht_drill_get_training (drill), "changed", G_CALLBACK (show_standing),
                           self, G_CONNECT_SWAPPED);
  on_turned (self, HT_DRILL_TURN_PUZZLE);
  return HT_SCREEN (self);
}
