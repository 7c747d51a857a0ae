#include "view/records/ht-result-row.h"

#include "view/a11y/ht-speech.h"
#include "view/widgets/ht-stars.h"

struct _HtResultRow
{
  GtkBox parent_instance;

  GtkWidget *open;
  GtkWidget *place;
  GtkLabel *title;
  GtkLabel *subtitle;
  HtStars *stars;
  GtkWidget *badge;
  GtkWidget *again;
};

G_DEFINE_FINAL_TYPE (HtResultRow, ht_result_row, GTK_TYPE_BOX)

/* This is how the arrow keys of a list arrive. */
static gboolean
ht_result_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HT_RESULT_ROW (widget)->open);
}

static void
ht_result_row_class_init (HtResultRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ht_result_row_grab_focus;

  g_type_ensure (HT_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/records/ht-result-row.ui");
  gtk_widget_class_bind_template_child (widget_class, HtResultRow, open);
  gtk_widget_class_bind_template_child (widget_class, HtResultRow, place);
  gtk_widget_class_bind_template_child (widget_class, HtResultRow, title);
  gtk_widget_class_bind_template_child (widget_class, HtResultRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, HtResultRow, stars);
  gtk_widget_class_bind_template_child (widget_class, HtResultRow, badge);
  gtk_widget_class_bind_template_child (widget_class, HtResultRow, again);
}

static void
ht_result_row_init (HtResultRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_action (GtkActionable *widget, const char *action, const HtOutcome *outcome)
{
  gtk_actionable_set_action_target (widget, "(sx)", outcome->id, outcome->time);
  gtk_actionable_set_action_name (widget, action);
}

static HtResultRow *
create (HtResult *result, const HtScoreWording *wording, const char *subtitle)
{
  const HtOutcome *outcome = ht_result_get_outcome (result);
  g_autofree char *headline = wording->headline (result);
  HtResultRow *self = g_object_new (HT_TYPE_RESULT_ROW, NULL);

  gtk_label_set_label (self->title, headline);
  gtk_label_set_label (self->subtitle, subtitle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->open), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  headline, -1);
  ht_speech_describe (self->open, subtitle);
  gtk_widget_set_can_target (self->open, outcome->save != NULL);
  ht_stars_set_rating (self->stars, ht_result_get_rating (result), outcome->hinted);
  gtk_widget_set_visible (GTK_WIDGET (self->stars),
                          ht_result_get_rating (result) != HT_RATING_NONE);
  gtk_widget_set_visible (self->again, outcome->save != NULL);
  if (outcome->save != NULL)
    {
      set_action (GTK_ACTIONABLE (self->open), "screen.show-past-game", outcome);
      set_action (GTK_ACTIONABLE (self->again), "screen.play-again", outcome);
    }
  return self;
}

GtkWidget *
ht_result_row_new_score (HtResult *score,
                         const HtScoreWording *wording,
                         guint place,
                         gboolean is_new)
{
  g_autofree char *remarks = ht_remarks_dup_line (score, wording);
  g_autofree char *number = g_strdup_printf ("%u", place);
  HtResultRow *self = create (score, wording, remarks);

  g_object_set (self->place, "label", number, "visible", TRUE, NULL);
  gtk_widget_set_visible (self->badge, is_new);
  if (is_new)
    gtk_widget_add_css_class (GTK_WIDGET (self), "highlighted");
  return GTK_WIDGET (self);
}

GtkWidget *
ht_result_row_new_game (HtResult *result, const HtScoreWording *wording)
{
  g_autofree char *kind = wording->name_game != NULL
                              ? wording->name_game (result)
                              : wording->name_table (ht_result_get_outcome (result)->table);
  g_autofree char *remarks = ht_remarks_dup_line (result, wording);
  g_autofree char *subtitle = g_strjoin ("\n", kind, remarks, NULL);

  return GTK_WIDGET (create (result, wording, subtitle));
}
