#include "config.h"

#include "view/widgets/ht-ending.h"

#include <glib/gi18n.h>

#include "model/ht-object.h"

struct _HtEnding
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  HtStars *stars;
  GtkButton *place_button;
  GtkLabel *place_label;
  GtkGrid *offers;

  HtRating rating;
  guint place;
};

G_DEFINE_FINAL_TYPE (HtEnding, ht_ending, GTK_TYPE_BOX)

enum
{
  PROP_TITLE = 1,
  PROP_DETAIL,
  PROP_RATING,
  PROP_PLACE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

/* Two buttons to a row. If that leaves one over, the first has a row to itself. */
static void
arrange_offers (HtEnding *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->offers));
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->offers));
  int n_shown = 0;
  int slot = 0;

  for (GtkWidget *offer = first; offer != NULL; offer = gtk_widget_get_next_sibling (offer))
    n_shown += gtk_widget_get_sensitive (offer);

  for (GtkWidget *offer = first; offer != NULL; offer = gtk_widget_get_next_sibling (offer))
    {
      int span = slot == 0 && n_shown % 2 == 1 ? 2 : 1;

      gtk_widget_set_visible (offer, gtk_widget_get_sensitive (offer));
      if (!gtk_widget_get_sensitive (offer))
        continue;
      g_object_set (gtk_layout_manager_get_layout_child (layout, offer), "column", slot % 2, "row",
                    slot / 2, "column-span", span, NULL);
      slot += span;
    }
}

GtkButton *
ht_ending_add_offer (HtEnding *self, const char *label, const char *action)
{
  GtkWidget *button;

  g_return_val_if_fail (HT_IS_ENDING (self), NULL);

  button = gtk_button_new_with_label (label);
  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (button, "offer");
  if (gtk_widget_get_first_child (GTK_WIDGET (self->offers)) == NULL)
    gtk_widget_add_css_class (button, "suggested-action");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_grid_attach (self->offers, button, 0, 0, 1, 1);
  g_signal_connect_object (button, "notify::sensitive", G_CALLBACK (arrange_offers), self,
                           G_CONNECT_SWAPPED);
  arrange_offers (self);
  return GTK_BUTTON (button);
}

const char *
ht_ending_get_title (HtEnding *self)
{
  g_return_val_if_fail (HT_IS_ENDING (self), "");

  return gtk_label_get_label (self->title);
}

const char *
ht_ending_get_detail (HtEnding *self)
{
  g_return_val_if_fail (HT_IS_ENDING (self), "");

  return gtk_label_get_label (self->detail);
}

static void
set_rating (HtEnding *self, HtRating rating)
{
  self->rating = rating;
  ht_stars_set_rating (self->stars, rating);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), rating != HT_RATING_NONE);
}

static void
set_place (HtEnding *self, guint place)
{
  /* Translators: a rank from 1 to 10. */
  g_autofree char *ranked = g_strdup_printf (_ ("No. %u in the high scores"), place);

  self->place = place;
  gtk_widget_set_visible (GTK_WIDGET (self->place_button), place > 0);
  gtk_label_set_label (self->place_label, ranked);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->place_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, ranked, -1);
}

static void
ht_ending_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtEnding *self = HT_ENDING (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, gtk_label_get_label (self->title));
      break;
    case PROP_DETAIL:
      g_value_set_string (value, gtk_label_get_label (self->detail));
      break;
    case PROP_RATING:
      g_value_set_enum (value, (int) self->rating);
      break;
    case PROP_PLACE:
      g_value_set_uint (value, self->place);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_ending_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtEnding *self = HT_ENDING (object);

  switch (id)
    {
    case PROP_TITLE:
      gtk_label_set_label (self->title, g_value_get_string (value));
      break;
    case PROP_DETAIL:
      gtk_label_set_label (self->detail, g_value_get_string (value));
      break;
    case PROP_RATING:
      set_rating (self, g_value_get_enum (value));
      break;
    case PROP_PLACE:
      set_place (self, g_value_get_uint (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_ending_class_init (HtEndingClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_ending_get_property;
  object_class->set_property = ht_ending_set_property;

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_RATING] =
      g_param_spec_enum ("rating", NULL, NULL, HT_TYPE_RATING, HT_RATING_NONE, HT_PARAM_PLAIN);
  props[PROP_PLACE] = g_param_spec_uint ("place", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (HT_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/widgets/ht-ending.ui");
  gtk_widget_class_bind_template_child (widget_class, HtEnding, title);
  gtk_widget_class_bind_template_child (widget_class, HtEnding, detail);
  gtk_widget_class_bind_template_child (widget_class, HtEnding, stars);
  gtk_widget_class_bind_template_child (widget_class, HtEnding, place_button);
  gtk_widget_class_bind_template_child (widget_class, HtEnding, place_label);
  gtk_widget_class_bind_template_child (widget_class, HtEnding, offers);
}

static void
ht_ending_init (HtEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
