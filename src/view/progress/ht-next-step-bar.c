#include "config.h"

#include "view/progress/ht-next-step-bar.h"

#include <glib/gi18n.h>

#include "model/progress/ht-standing.h"
#include "rules/flood/ht-daily.h"
#include "view/a11y/ht-speech.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/packs/ht-pack-text.h"
#include "view/progress/ht-card-columns.h"

struct _HtNextStepBar
{
  GtkBox parent_instance;

  HtCardColumns *columns;
  GtkLabel *reason;
  GtkWidget *button;
  GtkLabel *label;

  HtProgressModels models;
  GPtrArray *held; /* the models, since some of them outlast the others */
};

G_DEFINE_FINAL_TYPE (HtNextStepBar, ht_next_step_bar, GTK_TYPE_BOX)

static void
offer (HtNextStepBar *self, const char *label, const char *reason, const char *place)
{
  gtk_label_set_label (self->label, label);
  gtk_label_set_label (self->reason, reason);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  ht_speech_describe (self->button, reason);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->button), "s", place);
}

static void
offer_lesson (HtNextStepBar *self)
{
  g_autofree char *place = ht_topic_dup_place (HT_TOPIC_FLOOD);

  offer (self, _ ("Take the First Lesson"), _ ("It shows how the game goes."), place);
}

static void
offer_mistakes (HtNextStepBar *self, guint n)
{
  g_autofree char *label =
      g_strdup_printf (ngettext ("Revisit %u Mistake", "Revisit %u Mistakes", n), n);

  offer (self, label, _ ("A mistake returns until you have solved it twice."), HT_REVISIT_PLACE);
}

static void
offer_theme (HtNextStepBar *self, HtTopic theme)
{
  /* Translators: a button. %s is a kind of puzzle, such as "Let a Color Wait". */
  g_autofree char *label = g_strdup_printf (_ ("Train “%s”"), ht_topic_text_title (theme));
  g_autofree char *place = ht_theme_dup_place (theme);

  offer (self, label, _ ("That is where you have most to gain."), place);
}

static void
offer_pack (HtNextStepBar *self, HtPackProgress *progress)
{
  const HtPack *pack = ht_pack_progress_get_pack (progress);
  /* Translators: a button. %s is a pack of puzzles. */
  g_autofree char *label = g_strdup_printf (_ ("Play “%s”"), ht_pack_text_title (pack));
  g_autofree char *place = ht_pack_dup_place (pack);

  offer (self, label, _ ("That pack has puzzles left for you."), place);
}

/* Or NULL. */
static HtPackProgress *
suggest_pack (const HtProgressModels *models)
{
  HtPackProgress *pack = NULL;

  for (guint i = 0; pack == NULL && i < HT_N_SHELVES; i++)
    pack = ht_packs_suggest (models->shelves[i]);
  return pack;
}

static HtStanding
find_standing (const HtProgressModels *models, HtTopic *weakest)
{
  guint today = ht_daily_log_get_today (models->daily);
  HtDayState daily = ht_daily_log_get_state (models->daily, today);
  HtStanding standing = {
    .n_days = ht_days_played_summarize (models->days, today).n_days,
    .knows_first_lesson = ht_lesson_progress_is_done (models->lessons, HT_TOPIC_FLOOD),
    .n_rated = ht_training_get_history (models->training)->len,
    .is_provisional = ht_training_is_provisional (models->training),
    .n_due = ht_training_count_due (models->training),
    .has_weakest = ht_training_find_weakest (models->training, weakest),
    .is_daily_open = daily == HT_DAY_UNPLAYED || daily == HT_DAY_IN_PROGRESS,
    .has_open_pack = suggest_pack (models) != NULL,
  };

  if (standing.has_weakest)
    standing.weakest = ht_training_get_theme_score (models->training, *weakest);
  return standing;
}

static void
show_step (HtNextStepBar *self)
{
  HtTopic weakest = HT_FIRST_THEME;
  HtStanding standing = find_standing (&self->models, &weakest);

  switch (ht_standing_choose_step (&standing))
    {
    case HT_NEXT_LESSON:
      offer_lesson (self);
      break;
    case HT_NEXT_MISTAKES:
      offer_mistakes (self, standing.n_due);
      break;
    case HT_NEXT_THEME:
      offer_theme (self, weakest);
      break;
    case HT_NEXT_DAILY:
      offer (self, _ ("Play Today’s Puzzle"), _ ("There is a new one every day."), HT_DAILY_PLACE);
      break;
    case HT_NEXT_FIRST_RATING:
      offer (self, _ ("Solve Rated Puzzles"), _ ("A few of them will settle your rating."),
             HT_RATED_PLACE);
      break;
    case HT_NEXT_PACK:
      offer_pack (self, suggest_pack (&self->models));
      break;
    default:
      offer (self, _ ("Solve Rated Puzzles"), _ ("They get harder as you get better."),
             HT_RATED_PLACE);
    }
}

/* It keeps its room while a long history is read, and offers nothing that it would take back. */
static void
update (HtNextStepBar *self)
{
  if (ht_training_is_reading (self->models.training)
      || !ht_days_played_is_known (self->models.days))
    return;
  show_step (self);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), "win.go");
  gtk_widget_set_child_visible (self->button, TRUE);
}

void
ht_next_step_bar_set_narrow (HtNextStepBar *self, gboolean narrow)
{
  g_return_if_fail (HT_IS_NEXT_STEP_BAR (self));

  ht_card_columns_set_shape (self->columns, narrow ? 1 : 2, 0, 18);
  gtk_widget_set_visible (GTK_WIDGET (self->reason), !narrow);
  gtk_widget_set_halign (self->button, narrow ? GTK_ALIGN_FILL : GTK_ALIGN_START);
}

void
ht_next_step_bar_activate (HtNextStepBar *self)
{
  g_return_if_fail (HT_IS_NEXT_STEP_BAR (self));

  g_signal_emit_by_name (self->button, "clicked");
}

static void
ht_next_step_bar_finalize (GObject *object)
{
  g_ptr_array_unref (HT_NEXT_STEP_BAR (object)->held);
  G_OBJECT_CLASS (ht_next_step_bar_parent_class)->finalize (object);
}

static void
ht_next_step_bar_class_init (HtNextStepBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_next_step_bar_finalize;
  g_type_ensure (HT_TYPE_CARD_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/progress/ht-next-step-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, HtNextStepBar, columns);
  gtk_widget_class_bind_template_child (widget_class, HtNextStepBar, reason);
  gtk_widget_class_bind_template_child (widget_class, HtNextStepBar, button);
  gtk_widget_class_bind_template_child (widget_class, HtNextStepBar, label);
}

static void
ht_next_step_bar_init (HtNextStepBar *self)
{
  self->held = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_child_visible (self->button, FALSE);
  ht_next_step_bar_set_narrow (self, FALSE);
}

static void
follow (HtNextStepBar *self, gpointer model, const char *signal)
{
  g_ptr_array_add (self->held, g_object_ref (model));
  g_signal_connect_object (model, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

HtNextStepBar *
ht_next_step_bar_new (const HtProgressModels *models)
{
  HtNextStepBar *self;

  g_return_val_if_fail (models != NULL, NULL);

  self = g_object_new (HT_TYPE_NEXT_STEP_BAR, NULL);
  self->models = *models;
  follow (self, models->training, "changed");
  follow (self, models->daily, "notify::today");
  /* After an import the days change last, when the packs and the dailies have. */
  follow (self, models->days, "changed");
  follow (self, models->lessons, "notify::done");
  for (guint i = 0; i < HT_N_SHELVES; i++)
    g_ptr_array_add (self->held, g_object_ref (models->shelves[i]));
  update (self);
  return self;
}
