#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"
#include "view/flood/ht-flood-sounds.h"

#include <glib/gi18n.h>

static void
on_show_answers (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_review_disclose (HT_FLOOD_CONTROLLER (self)->review, G_MAXUINT);
}

static void
on_practice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_practice_open (HT_FLOOD_CONTROLLER (self)->practice);
}

static void
on_show_answer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_practice_reveal (HT_FLOOD_CONTROLLER (self)->practice);
}

static void
on_finish_line (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_practice_play_on (HT_FLOOD_CONTROLLER (self)->practice);
}

static void
on_next_question (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_practice_next (HT_FLOOD_CONTROLLER (self)->practice);
}

static void
on_practice_finished (HtGameController *controller, guint n_found, guint n_rounds)
{
  g_autofree char *text =
      /* Translators: how many better moves the player found, out of how many. */
      g_strdup_printf (_ ("Found at the first try: %u of %u"), n_found, n_rounds);

  ht_navigator_tell (HT_SCREEN_CONTROLLER (controller), text);
}

/* A habit is made only of what is proven. */
static void
on_review_completed (HtFloodController *self)
{
  if (ht_par_review_is_certain (HT_PAR_REVIEW (self->review)))
    ht_records_add_tally (ht_ending_get_records (self->ending),
                          ht_game_model_get_id (HT_GAME_MODEL (self->model)),
                          ht_flood_review_get_tally (self->review));
}

static gboolean
is_withholding (HtScreenController *controller)
{
  return ht_flood_review_is_withholding (HT_FLOOD_CONTROLLER (controller)->review);
}

void
ht_flood_coach_actions_add (HtFloodController *self)
{
  static const GActionEntry entries[] = {
    { "show-answers", on_show_answers },   { "practice", on_practice },
    { "show-answer", on_show_answer },     { "finish-line", on_finish_line },
    { "next-question", on_next_question }, { NULL },
  };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (self);
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();
  HtFloodCoach *coach = ht_flood_coach_new (self->model, analysis);

  self->review = ht_flood_review_new (self->model, analysis);
  self->practice =
      ht_screen_controller_keep (controller, ht_flood_practice_new (self->review, analysis));
  ht_par_controller_setup (HT_PAR_CONTROLLER (self), HT_PAR_COACH (coach),
                           HT_PAR_REVIEW (self->review));
  ht_flood_sounds_follow_practice (self->practice);

  ht_screen_controller_add_actions (controller, entries, self);

  ht_screen_controller_bind_condition (controller, "show-answers", self->review, "insight",
                                       is_withholding);
  ht_screen_controller_bind (controller, "practice", self->practice, "can-open");
  ht_screen_controller_bind (controller, "show-answer", self->practice, "asking");
  ht_screen_controller_bind (controller, "finish-line", self->practice, "can-play-on");
  ht_screen_controller_bind (controller, "next-question", self->practice, "open");
  g_signal_connect_object (self->practice, "finished", G_CALLBACK (on_practice_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->review, "notify::complete", G_CALLBACK (on_review_completed), self,
                           G_CONNECT_SWAPPED);
  g_settings_bind (self->settings, "live-coach", coach, "live", G_SETTINGS_BIND_GET);
}
