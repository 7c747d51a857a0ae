#include "config.h"

#include "view/flood/ht-review-panel.h"

#include <glib/gi18n.h>

#include "view/flood/ht-flood-advice-text.h"
#include "view/flood/ht-move-strip.h"
#include "view/ht-compat.h"

struct _HtReviewPanel
{
  GtkBox parent_instance;

  HtMoveStrip *strip;
  HtFloodReview *model;
};

G_DEFINE_FINAL_TYPE (HtReviewPanel, ht_review_panel, GTK_TYPE_BOX)

enum
{
  PROP_MODEL = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

/* For these three, the template names what the words depend on, and the review has the rest. */
static char *
format_summary (HtReviewPanel *self, HtReviewMode mode, guint graded)
{
  return mode != HT_REVIEW_CLOSED ? ht_review_text_summary (self->model) : g_strdup ("");
}

static char *
format_title (HtReviewPanel *self, HtReviewMode mode, guint step, const HtSolution *best)
{
  return mode != HT_REVIEW_CLOSED ? ht_review_text_title (self->model) : g_strdup ("");
}

static char *
format_detail (HtReviewPanel *self, HtReviewMode mode, guint step, const HtSolution *best)
{
  return mode != HT_REVIEW_CLOSED ? ht_review_text_detail (self->model) : g_strdup ("");
}

static char *
format_retry (HtReviewPanel *self, guint step)
{
  return g_strdup_printf (_ ("Retry From Move %u"), step + 1);
}

static char *
format_watch (HtReviewPanel *self, HtReviewMode mode, gboolean playing)
{
  if (mode != HT_REVIEW_SOLUTION)
    return g_strdup (_ ("Watch Solution"));
  if (playing)
    return g_strdup (_ ("Pause"));
  /* Translators: start playing back the solution. */
  return g_strdup (C_ ("playback", "Play"));
}

static gboolean
can_retry (HtReviewPanel *self, HtReviewMode mode)
{
  return mode != HT_REVIEW_SOLUTION;
}

static GVariant *
get_previous (HtReviewPanel *self, guint step)
{
  return g_variant_ref_sink (g_variant_new_uint32 (MAX (step, 1) - 1));
}

static GVariant *
get_next (HtReviewPanel *self, guint step)
{
  return g_variant_ref_sink (g_variant_new_uint32 (step + 1));
}

/* GTK 4.8 does not name a button after a label of our own. */
static void
name_button (HtReviewPanel *self, GParamSpec *pspec, GtkLabel *label)
{
  GtkWidget *button = gtk_widget_get_parent (GTK_WIDGET (label));

  if (button != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_label (label), -1);
}

static void
on_title_changed (HtReviewPanel *self, GParamSpec *pspec, GtkLabel *title)
{
  g_autofree char *detail = NULL;
  g_autofree char *spoken = NULL;

  if (*gtk_label_get_label (title) == '\0')
    return;
  detail = ht_review_text_detail (self->model);
  spoken = g_strjoin ("\n", gtk_label_get_label (title), detail, NULL);
  ht_compat_announce (GTK_WIDGET (self->strip), spoken);
}

/* The keys step through the moves whichever of the panel's buttons has the focus. */
static gboolean
on_step_key (GtkWidget *widget, GVariant *offset, gpointer data)
{
  ht_move_strip_go (HT_REVIEW_PANEL (widget)->strip, g_variant_get_int32 (offset));
  return GDK_EVENT_STOP;
}

static gboolean
ht_review_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HT_REVIEW_PANEL (widget)->strip));
}

static void
ht_review_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtReviewPanel *self = HT_REVIEW_PANEL (object);

  switch (id)
    {
    case PROP_MODEL:
      g_value_set_object (value, self->model);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_review_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtReviewPanel *self = HT_REVIEW_PANEL (object);

  switch (id)
    {
    case PROP_MODEL:
      g_set_object (&self->model, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_review_panel_finalize (GObject *object)
{
  g_clear_object (&HT_REVIEW_PANEL (object)->model);
  G_OBJECT_CLASS (ht_review_panel_parent_class)->finalize (object);
}

static void
ht_review_panel_class_init (HtReviewPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_review_panel_get_property;
  object_class->set_property = ht_review_panel_set_property;
  object_class->finalize = ht_review_panel_finalize;
  widget_class->grab_focus = ht_review_panel_grab_focus;

  props[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, HT_TYPE_FLOOD_REVIEW, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_step_key, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_step_key, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, on_step_key, "i", -HT_MAX_MOVES);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, on_step_key, "i", HT_MAX_MOVES);

  g_type_ensure (HT_TYPE_MOVE_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/ht-review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HtReviewPanel, strip);
  gtk_widget_class_bind_template_callback (widget_class, format_summary);
  gtk_widget_class_bind_template_callback (widget_class, format_title);
  gtk_widget_class_bind_template_callback (widget_class, format_detail);
  gtk_widget_class_bind_template_callback (widget_class, format_retry);
  gtk_widget_class_bind_template_callback (widget_class, format_watch);
  gtk_widget_class_bind_template_callback (widget_class, can_retry);
  gtk_widget_class_bind_template_callback (widget_class, get_previous);
  gtk_widget_class_bind_template_callback (widget_class, get_next);
  gtk_widget_class_bind_template_callback (widget_class, name_button);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
}

static void
ht_review_panel_init (HtReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
