#include "config.h"

#include "view/flood/ht-review-panel.h"

#include <glib/gi18n.h>

#include "view/flood/ht-flood-advice-text.h"
#include "view/flood/ht-move-strip.h"
#include "view/ht-compat.h"

struct _HtReviewPanel
{
  GtkBox parent_instance;

  GtkLabel *summary;
  HtMoveStrip *strip;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *retry_button;
  GtkLabel *retry_label;
  GtkLabel *watch_label;
  GtkWidget *watch_button;
};

G_DEFINE_FINAL_TYPE (HtReviewPanel, ht_review_panel, GTK_TYPE_BOX)

static void
set_button_text (GtkWidget *button, GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

void
ht_review_panel_update (HtReviewPanel *self, HtFloodReview *review)
{
  gboolean watching = ht_flood_review_get_mode (review) == HT_REVIEW_SOLUTION;
  guint step = ht_flood_review_get_step (review);
  g_autofree char *summary = ht_review_text_summary (review);
  g_autofree char *title = ht_review_text_title (review);
  g_autofree char *detail = ht_review_text_detail (review);
  g_autofree char *retry = g_strdup_printf (_ ("Retry From Move %u"), step + 1);
  g_autofree char *spoken = g_strjoin ("\n", title, detail, NULL);

  if (!g_str_equal (title, gtk_label_get_label (self->title)))
    ht_compat_announce (GTK_WIDGET (self->strip), spoken);

  ht_move_strip_update (self->strip, review);
  gtk_label_set_label (self->summary, summary);
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->detail, detail);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->previous_button), "u", MAX (step, 1) - 1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_button), "u", step + 1);

  gtk_widget_set_visible (self->retry_button, !watching);
  set_button_text (self->retry_button, self->retry_label, retry);
  set_button_text (self->watch_button, self->watch_label,
                   !watching ? _ ("Watch Solution")
                   : ht_flood_review_is_playing (review)
                       ? _ ("Pause")
                       /* Translators: start playing back the solution. */
                       : C_ ("playback", "Play"));
}

static gboolean
ht_review_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HT_REVIEW_PANEL (widget)->strip));
}

static void
ht_review_panel_class_init (HtReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ht_review_panel_grab_focus;

  g_type_ensure (HT_TYPE_MOVE_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/ht-review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, strip);
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, title);
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, detail);
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, previous_button);
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, next_button);
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, retry_button);
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, retry_label);
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, watch_button);
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, watch_label);
}

static void
ht_review_panel_init (HtReviewPanel *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* The arrows step through the moves whichever of the panel's buttons has the focus. */
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (ht_move_strip_handle_key),
                            self->strip);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
