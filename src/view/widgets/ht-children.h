#pragma once

#include <gtk/gtk.h>

/* Empties a GtkBox or a GtkGrid. */
static inline void
ht_remove_children (GtkWidget *parent)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (parent)) != NULL;)
    gtk_widget_unparent (child);
}
