/* The content of Snake's new-game dialog and of its rules. The caller owns the results. */

#pragma once

#include "rules/snake/ht-snake-field.h"

#include <gtk/gtk.h>

GtkWidget *ht_snake_options_new (GSettings *settings);
GtkWidget *ht_snake_rules_new (void);

/* The choices that the options have stored. */
HtSnakeField ht_snake_options_read (GSettings *settings);
