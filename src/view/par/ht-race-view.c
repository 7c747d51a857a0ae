#include "config.h"

#include "view/par/ht-race-view.h"

#include <glib/gi18n.h>

#include "view/ht-compat.h"
#include "view/par/ht-figure.h"
#include "view/par/ht-move-strip.h"
#include "view/par/ht-par-text.h"
#include "view/par/ht-race-text.h"
#include "view/widgets/ht-children.h"
#include "view/widgets/ht-review-frame.h"

struct _HtRaceView
{
  AdwBin parent_instance;

  HtReviewFrame *frame;
  HtFigure *own;
  HtFigure *other;
  GtkSizeGroup *keys; /* so that both boards have one size and place */
  GtkWidget *play;
  GtkWidget *next;
  HtMoveStrip *strip;
  GtkWidget *lead;
  GtkLabel *lead_label;

  HtParReview *review;
  guint step; /* on show */
};

G_DEFINE_FINAL_TYPE (HtRaceView, ht_race_view, ADW_TYPE_BIN)

static HtFigure *
get_figure (HtRaceView *self, HtRacer racer)
{
  return racer == HT_RACER_PLAYER ? self->own : self->other;
}

/* A route that has ended rests there. In a Mosaic the move that comes next is marked, since a color
 * alone does not say where it goes. */
static void
show_position (HtFloodView *view, const HtParGame *route, guint step, gboolean advances)
{
  g_autoptr (HtBoard) position = ht_par_game_dup_position (route, step);
  g_autoptr (HtBoard) before = NULL;
  g_autoptr (HtFill) fill = NULL;

  g_object_set (view, "puzzle", route->board, "position", position, "preview", HT_NO_COLOR, NULL);
  if (position->anywhere && step < route->played)
    g_object_set (view, "aim", (guint) ht_par_game_get_move (route, step).cell, "preview",
                  (guint) route->moves->data[step], NULL);
  if (!advances || step > route->played)
    return;
  before = ht_par_game_dup_position (route, step - 1);
  fill = ht_move_describe (ht_par_game_get_move (route, step - 1), before);
  ht_flood_view_spread (view, fill);
}

static void
show_words (HtRaceView *self, HtRace *race)
{
  guint n_moves = ht_race_get_longer (race)->played;
  int selected = ht_move_strip_get_selected (self->strip);
  g_autofree char *title =
      selected >= 0 && selected < (int) n_moves
          ? g_strdup_printf (_ ("Move %u"), selected + 1)
          /* Translators: before the first move, and after the last. */
          : g_strdup (selected < 0 ? C_ ("playback", "Start") : C_ ("playback", "End"));
  g_autofree char *detail = ht_race_text_moves (race, (guint) selected);

  ht_review_frame_set_words (self->frame, title, detail);
  ht_review_frame_say (self->frame);
}

static void
show_step (HtRaceView *self)
{
  HtRace *race = ht_par_review_get_race (self->review);
  guint step = ht_review_get_step (HT_REVIEW (self->review));

  if (race == NULL)
    return;
  for (HtRacer racer = 0; racer < HT_N_RACERS; racer++)
    show_position (ht_figure_get_view (get_figure (self, racer)), ht_race_get_route (race, racer),
                   step, step == self->step + 1);
  self->step = step;
  show_words (self, race);
}

static void
show_playing (HtRaceView *self)
{
  gboolean playing = ht_par_review_is_playing (self->review);
  const char *name = playing ? _ ("Pause") : C_ ("playback", "Play");

  g_object_set (self->play, "icon-name",
                playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic",
                "tooltip-text", name, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

static void
show_verdict (HtRaceView *self)
{
  const HtRaceVerdict *verdict = ht_race_get_verdict (ht_par_review_get_race (self->review));
  g_autofree char *sentence = ht_race_text_verdict (verdict);
  g_autofree char *key = ht_race_text_key (verdict);

  ht_review_frame_set_overview (self->frame, sentence);
  gtk_label_set_label (self->lead_label, key);
  gtk_widget_set_visible (self->lead, key != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->strip));
}

static void
on_mode_changed (HtRaceView *self)
{
  HtRace *race = ht_par_review_get_race (self->review);
  HtParModel *model = HT_PAR_MODEL (ht_review_get_model (HT_REVIEW (self->review)));

  if (race == NULL)
    {
      /* A screen reader can reach the words of a part that is not on show. */
      ht_review_frame_set_words (self->frame, "", "");
      ht_review_frame_set_overview (self->frame, NULL);
      gtk_label_set_label (self->lead_label, "");
      return;
    }
  gtk_widget_set_css_classes (
      GTK_WIDGET (self),
      (const char *[]){ "race", ht_race_get_longer (race)->board->anywhere ? "anywhere" : NULL,
                        NULL });
  for (HtRacer racer = 0; racer < HT_N_RACERS; racer++)
    {
      g_autofree char *result = ht_par_text_route (ht_race_get_route (race, racer));

      ht_figure_set_caption (
          get_figure (self, racer),
          ht_race_text_name (racer, ht_par_model_get_attempt (model)->source.friend_helped),
          result);
    }
  g_signal_connect_object (race, "decided", G_CALLBACK (show_verdict), self, G_CONNECT_SWAPPED);
  show_verdict (self);
}

static void
on_step_clicked (HtRaceView *self, GtkWidget *button)
{
  gtk_widget_activate_action (button, "screen.select-move", "u",
                              button == self->next ? self->step + 1 : MAX (self->step, 1) - 1);
}

static void
on_lead_clicked (HtRaceView *self)
{
  ht_move_strip_skip (self->strip, 1);
}

static void
on_warning_accepted (GtkWidget *screen)
{
  gtk_widget_activate_action (screen, "screen.compare-anyway", NULL);
}

void
ht_race_view_warn (GtkWidget *screen)
{
  const HtResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    /* Translators: a verb. Show the player's moves beside a friend's. */
    { "compare", _ ("C_ompare"), ADW_RESPONSE_SUGGESTED },
  };
  GObject *alert = ht_compat_alert (
      screen, _ ("See Your Friend’s Moves?"),
      _ ("That counts as help for your attempts at this board in the next week. The result that "
         "you have stays as it is."),
      responses, G_N_ELEMENTS (responses));

  g_signal_connect_object (alert, "response::compare", G_CALLBACK (on_warning_accepted), screen,
                           G_CONNECT_SWAPPED);
}

static gboolean
ht_race_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HT_RACE_VIEW (widget)->play);
}

static void
ht_race_view_finalize (GObject *object)
{
  g_object_unref (HT_RACE_VIEW (object)->review);
  G_OBJECT_CLASS (ht_race_view_parent_class)->finalize (object);
}

static void
ht_race_view_class_init (HtRaceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_race_view_finalize;
  widget_class->grab_focus = ht_race_view_grab_focus;
  widget_class->focus = ht_focus_child;

  g_type_ensure (HT_TYPE_FIGURE);
  g_type_ensure (HT_TYPE_MOVE_STRIP);
  g_type_ensure (HT_TYPE_REVIEW_FRAME);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/par/ht-race-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtRaceView, frame);
  gtk_widget_class_bind_template_child (widget_class, HtRaceView, own);
  gtk_widget_class_bind_template_child (widget_class, HtRaceView, other);
  gtk_widget_class_bind_template_child (widget_class, HtRaceView, keys);
  gtk_widget_class_bind_template_child (widget_class, HtRaceView, play);
  gtk_widget_class_bind_template_child (widget_class, HtRaceView, next);
  gtk_widget_class_bind_template_child (widget_class, HtRaceView, strip);
  gtk_widget_class_bind_template_child (widget_class, HtRaceView, lead);
  gtk_widget_class_bind_template_child (widget_class, HtRaceView, lead_label);
  gtk_widget_class_bind_template_callback (widget_class, on_step_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_lead_clicked);
}

static void
ht_race_view_init (HtRaceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ht_move_strip_take_keys (self->strip, GTK_WIDGET (self));
}

GtkWidget *
ht_race_view_new (HtParReview *review, HtZoomController *zoom_controller)
{
  HtRaceView *self;

  g_return_val_if_fail (HT_IS_PAR_REVIEW (review), NULL);

  self = g_object_new (HT_TYPE_RACE_VIEW, NULL);
  self->review = g_object_ref (review);
  g_object_set (self->strip, "model", review, NULL);
  for (HtRacer racer = 0; racer < HT_N_RACERS; racer++)
    {
      HtFigure *figure = get_figure (self, racer);

      ht_figure_halve (figure);
      ht_grid_view_set_zoom_controller (HT_GRID_VIEW (ht_figure_get_view (figure)),
                                        zoom_controller);
      gtk_size_group_add_widget (self->keys, GTK_WIDGET (ht_figure_get_key (figure)));
    }

  g_signal_connect_object (review, "notify::mode", G_CALLBACK (on_mode_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::position", G_CALLBACK (show_step), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::playing", G_CALLBACK (show_playing), self,
                           G_CONNECT_SWAPPED);
  on_mode_changed (self);
  show_step (self);
  show_playing (self);
  return GTK_WIDGET (self);
}
