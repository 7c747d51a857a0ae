#include "config.h"

#include "view/widgets/ht-ending.h"

#include <glib/gi18n.h>

#include "view/widgets/ht-stars.h"

struct _HtEnding
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  HtStars *stars;
  GtkButton *place_button;
  GtkLabel *place_label;
  GtkGrid *offers;
};

G_DEFINE_FINAL_TYPE (HtEnding, ht_ending, GTK_TYPE_BOX)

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
  GtkWidget *button = gtk_button_new_with_label (label);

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

void
ht_ending_update (HtEnding *self,
                  const char *title,
                  const char *detail,
                  HtRating rating,
                  guint place)
{
  /* Translators: a rank from 1 to 10. */
  g_autofree char *ranked = g_strdup_printf (_ ("No. %u in the high scores"), place);

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->detail, detail);

  ht_stars_set_rating (self->stars, rating);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), rating != HT_RATING_NONE);

  gtk_widget_set_visible (GTK_WIDGET (self->place_button), place > 0);
  gtk_label_set_label (self->place_label, ranked);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->place_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, ranked, -1);
}

const char *
ht_ending_get_title (HtEnding *self)
{
  return gtk_label_get_label (self->title);
}

const char *
ht_ending_get_detail (HtEnding *self)
{
  return gtk_label_get_label (self->detail);
}

static void
ht_ending_class_init (HtEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
