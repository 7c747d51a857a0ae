#include "config.h"

#include "view/core/ht-ending-view.h"

#include <glib/gi18n.h>

#include "model/core/ht-object.h"
#include "model/records/ht-standing.h"
#include "view/a11y/ht-speech.h"
#include "view/records/ht-score-text.h"
#include "view/widgets/ht-stars.h"

struct _HtEndingView
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *note;
  GtkLabel *milestone;
  HtStars *stars;
  HtOffers *offers;

  HtRating rating;
  HtStanding *standing;
  gboolean ranked;
};

G_DEFINE_FINAL_TYPE (HtEndingView, ht_ending_view, GTK_TYPE_BOX)

enum
{
  PROP_TITLE = 1,
  PROP_DETAIL,
  PROP_NOTE,
  PROP_MILESTONE,
  PROP_RATING,
  PROP_STANDING,
  PROP_RANKED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

void
ht_ending_view_say (HtEndingView *self, GtkWidget *page)
{
  g_autofree char *stars = NULL;

  g_return_if_fail (HT_IS_ENDING_VIEW (self));

  /* The detail names the help. */
  stars = self->rating != HT_RATING_NONE ? ht_stars_describe (self->rating, FALSE) : g_strdup ("");
  ht_speech_say (page, gtk_label_get_label (self->title));
  ht_speech_say (page, stars);
  ht_speech_say (page, gtk_label_get_label (self->detail));
}

HtOffers *
ht_ending_view_get_offers (HtEndingView *self)
{
  g_return_val_if_fail (HT_IS_ENDING_VIEW (self), NULL);

  return self->offers;
}

static char *
format_time (HtEndingView *self, HtResult *result)
{
  g_autofree char *time = result != NULL ? ht_remark_dup_duration (result) : NULL;

  /* Translators: how long the game took. %s is minutes and seconds, such as "2:05". */
  return time != NULL ? g_strdup_printf (_ ("Time %s"), time) : g_strdup ("");
}

static gboolean
has_place (HtEndingView *self, gboolean ranked, guint place)
{
  return ranked && place > 0;
}

static char *
format_place (HtEndingView *self, guint place)
{
  /* Translators: a rank from 1 to 10. */
  return g_strdup_printf (_ ("No. %u in the high scores"), place);
}

static void
show_stars (HtEndingView *self)
{
  HtResult *result = self->standing != NULL ? ht_standing_get_result (self->standing) : NULL;

  ht_stars_set_rating (self->stars, self->rating, ht_result_is_hinted (result));
  gtk_widget_set_visible (GTK_WIDGET (self->stars), self->rating != HT_RATING_NONE);
}

static void
set_standing (HtEndingView *self, HtStanding *standing)
{
  g_return_if_fail (self->standing == NULL && HT_IS_STANDING (standing));

  self->standing = g_object_ref (standing);
  g_signal_connect_object (standing, "notify::result", G_CALLBACK (show_stars), self,
                           G_CONNECT_SWAPPED);
  show_stars (self);
}

static void
ht_ending_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtEndingView *self = HT_ENDING_VIEW (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, gtk_label_get_label (self->title));
      break;
    case PROP_DETAIL:
      g_value_set_string (value, gtk_label_get_label (self->detail));
      break;
    case PROP_NOTE:
      g_value_set_string (value, gtk_label_get_label (self->note));
      break;
    case PROP_MILESTONE:
      g_value_set_string (value, gtk_label_get_label (self->milestone));
      break;
    case PROP_RATING:
      g_value_set_enum (value, (int) self->rating);
      break;
    case PROP_STANDING:
      g_value_set_object (value, self->standing);
      break;
    case PROP_RANKED:
      g_value_set_boolean (value, self->ranked);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_ending_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtEndingView *self = HT_ENDING_VIEW (object);

  switch (id)
    {
    case PROP_TITLE:
      gtk_label_set_label (self->title, g_value_get_string (value));
      break;
    case PROP_DETAIL:
      gtk_label_set_label (self->detail, g_value_get_string (value));
      break;
    case PROP_NOTE:
    case PROP_MILESTONE:
      g_object_set (id == PROP_NOTE ? self->note : self->milestone, "label",
                    g_value_get_string (value), "visible", g_value_get_string (value) != NULL,
                    NULL);
      break;
    case PROP_RATING:
      self->rating = g_value_get_enum (value);
      show_stars (self);
      break;
    case PROP_STANDING:
      set_standing (self, g_value_get_object (value));
      break;
    case PROP_RANKED:
      self->ranked = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_ending_view_finalize (GObject *object)
{
  g_clear_object (&HT_ENDING_VIEW (object)->standing);
  G_OBJECT_CLASS (ht_ending_view_parent_class)->finalize (object);
}

static void
ht_ending_view_class_init (HtEndingViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_ending_view_get_property;
  object_class->set_property = ht_ending_view_set_property;
  object_class->finalize = ht_ending_view_finalize;
  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_MILESTONE] = g_param_spec_string ("milestone", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_RATING] =
      g_param_spec_enum ("rating", NULL, NULL, HT_TYPE_RATING, HT_RATING_NONE, HT_PARAM_PLAIN);
  props[PROP_STANDING] =
      g_param_spec_object ("standing", NULL, NULL, HT_TYPE_STANDING, HT_PARAM_PLAIN);
  props[PROP_RANKED] = g_param_spec_boolean ("ranked", NULL, NULL, FALSE, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (HT_TYPE_OFFERS);
  g_type_ensure (HT_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/core/ht-ending-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, title);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, detail);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, note);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, milestone);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, stars);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, offers);
  gtk_widget_class_bind_template_callback (widget_class, format_time);
  gtk_widget_class_bind_template_callback (widget_class, has_place);
  gtk_widget_class_bind_template_callback (widget_class, format_place);
}

static void
ht_ending_view_init (HtEndingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
