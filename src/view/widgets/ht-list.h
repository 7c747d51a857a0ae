/* Has a GtkListView or a GtkGridView show a model whose items never change. */

#pragma once

#include <gtk/gtk.h>

/* Makes the widget of @item. That takes the focus and the clicks itself. */
typedef GtkWidget *(*HtCreateFunc) (gpointer item, guint position, gpointer data);

/* Takes @model. @data must last as long as @view. */
void ht_list_bind (GtkWidget *view, GListModel *model, HtCreateFunc create, gpointer data);
