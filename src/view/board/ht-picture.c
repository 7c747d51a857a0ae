#include "view/board/ht-picture.h"

GtkWidget *
ht_picture_new (GType view_type)
{
  return g_object_new (view_type, "can-target", FALSE, "can-focus", FALSE, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
ht_live_picture_new (GType view_type, HtGameModel *model)
{
  GtkWidget *view = ht_picture_new (view_type);
  guint n;
  g_autofree GParamSpec **specs = g_object_class_list_properties (G_OBJECT_GET_CLASS (view), &n);

  for (guint i = 0; i < n; i++)
    if (g_object_class_find_property (G_OBJECT_GET_CLASS (model), specs[i]->name) != NULL)
      g_object_bind_property (model, specs[i]->name, view, specs[i]->name, G_BINDING_SYNC_CREATE);
  return view;
}
