#include "config.h"

#include "view/ht-ending.h"

#include <glib/gi18n.h>

#include "view/ht-paint.h"
#include "view/ht-shapes.h"

#define GOLD 0xf5c211
#define DARK_GOLD 0xc88800
#define STAR_SIZE 30
#define N_STARS 3

struct _HtEnding
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkDrawingArea *stars;
  GtkButton *place_button;
  GtkLabel *place_label;
  GtkGrid *offers;
  HtRating rating;
};

G_DEFINE_FINAL_TYPE (HtEnding, ht_ending, GTK_TYPE_BOX)

static void
draw_stars (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HtRating rating = HT_ENDING (data)->rating;
  HtLook look = ht_theme_get_look ();
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 1.5);
  for (guint i = 0; i < N_STARS; i++)
    {
      double x = ((mirrored ? N_STARS - 1 - i : i) + 0.5) * width / N_STARS;

      if (rating == HT_RATING_CROWN && i == 1)
        ht_shape_crown (cr, x, height / 2.0, STAR_SIZE * 0.6);
      else
        ht_shape_star (cr, x, height / 2.0, STAR_SIZE * (rating == HT_RATING_CROWN ? 0.3 : 0.47));

      if (i < rating)
        {
          ht_paint_set_rgb (cr, GOLD, 1);
          cairo_fill_preserve (cr);
          ht_paint_set_rgb (cr, look.dark ? GOLD : DARK_GOLD, 1);
        }
      else
        {
          ht_paint_set_ink (cr, &look, 0.35);
        }
      cairo_stroke (cr);
    }
}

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
  g_autofree char *stars = g_strdup_printf (ngettext ("%u star", "%u stars", rating), rating);
  /* Translators: a rank from 1 to 10. */
  g_autofree char *ranked = g_strdup_printf (_ ("No. %u in the high scores"), place);

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->detail, detail);

  self->rating = rating;
  gtk_widget_set_visible (GTK_WIDGET (self->stars), rating != HT_RATING_NONE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->stars), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  rating == HT_RATING_CROWN ? _ ("A crown") : stars, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->stars));

  gtk_widget_set_visible (GTK_WIDGET (self->place_button), place > 0);
  gtk_label_set_label (self->place_label, ranked);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->place_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, ranked, -1);
}

static void
ht_ending_class_init (HtEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/ht-ending.ui");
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
  gtk_drawing_area_set_draw_func (self->stars, draw_stars, self, NULL);
  ht_theme_watch (GTK_WIDGET (self->stars));
}
