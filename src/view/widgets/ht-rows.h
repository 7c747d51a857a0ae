/* Rows for dialogs, each bound to a key of the settings. The caller owns the results. */

#pragma once

#include <adwaita.h>

/* For an enum key whose values count from 0; @labels is in that order, and ends in NULL. */
GtkWidget *ht_choice_row_new (GSettings *settings,
                              const char *key,
                              const char *title,
                              const char *const *labels);

/* For an unsigned key, over the range that the schema gives it. */
GtkWidget *ht_number_row_new (GSettings *settings, const char *key, const char *title);

GtkWidget *
ht_switch_row_new (GSettings *settings, const char *key, const char *title, const char *subtitle);

/* A boxed list of the rows, which end in NULL. */
GtkWidget *ht_row_group_new (GtkWidget *first_row, ...) G_GNUC_NULL_TERMINATED;

/* A label that wraps rather than widen its dialog. @css_class may be NULL. */
GtkWidget *ht_paragraph_new (const char *text, const char *css_class);

/* A row that activates @action, and is dimmed while that is disabled. */
GtkWidget *ht_action_row_new (const char *title, const char *subtitle, const char *action);

/* @pages, below a switcher for them. */
GtkWidget *ht_tabs_new (GtkStack *pages);
