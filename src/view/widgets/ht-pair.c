#include "view/widgets/ht-pair.h"

GtkWidget *
ht_pair_new (GtkWidget *first, GtkWidget *second)
{
  GtkWidget *children[] = { first, second };
  GtkWidget *pair;

  g_return_val_if_fail (GTK_IS_WIDGET (first) && GTK_IS_WIDGET (second), NULL);

  pair = g_object_new (GTK_TYPE_FLOW_BOX, "max-children-per-line", 2, "selection-mode",
                       GTK_SELECTION_NONE, "column-spacing", 6, "row-spacing", 6, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  gtk_widget_add_css_class (pair, "pair");
  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    gtk_flow_box_append (GTK_FLOW_BOX (pair),
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", children[i], "focusable",
                                       FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL));
  return pair;
}
