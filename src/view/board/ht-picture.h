/* Board views that only show. */

#pragma once

#include <gtk/gtk.h>

#include "model/core/ht-game-model.h"

/* A board view of @view_type that takes no input. */
GtkWidget *ht_picture_new (GType view_type);

/* The same, and each of its properties that @model has too follows the model's. */
GtkWidget *ht_live_picture_new (GType view_type, HtGameModel *model);
