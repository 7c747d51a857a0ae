#include "view/widgets/ht-list.h"

#include "view/ht-compat.h"

typedef struct
{
  HtCreateFunc create;
  gpointer data;
} Maker;

static void
on_setup (const Maker *maker, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_selectable (item, FALSE);
  ht_compat_pass_focus_to_child (item);
}

static void
on_bind (const Maker *maker, GtkListItem *item)
{
  gtk_list_item_set_child (item, maker->create (gtk_list_item_get_item (item),
                                                gtk_list_item_get_position (item), maker->data));
}

void
ht_list_bind (GtkWidget *view, GListModel *model, HtCreateFunc create, gpointer data)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) items = gtk_no_selection_new (model);
  Maker *maker = g_new (Maker, 1);

  *maker = (Maker){ create, data };
  g_object_set_data_full (G_OBJECT (factory), "maker", maker, g_free);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), maker);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), maker);
  gtk_widget_add_css_class (view, "plain");
  g_object_set (view, "factory", factory, "model", items, NULL);
}
