#pragma once

#include <adwaita.h>

/* For a parent that keeps nothing else of its children, such as a GtkBox or a GtkGrid. */
static inline void
ht_remove_children (GtkWidget *parent)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (parent)) != NULL;)
    gtk_widget_unparent (child);
}

/* For a GtkButton with a label, which a translation may make too long for one line. */
static inline void
ht_wrap_label (GtkWidget *button)
{
  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
}

/* For a parent that lays its children out itself. */
static inline int
ht_get_min_width (GtkWidget *child)
{
  int width;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

/* The natural one at @width, or at its least width if that is more. */
static inline int
ht_get_height (GtkWidget *child, int width)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, MAX (width, ht_get_min_width (child)), NULL,
                      &height, NULL, NULL);
  return height;
}

/* The focus() of an AdwBin whose grab_focus() goes to a descendant. GTK's own would call that when
 * Shift+Tab leaves the first child, and so never let the focus out. */
static inline gboolean
ht_focus_child (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}
