/* Binds the controls of a dialog to keys of the settings, with the range that the schema gives. */

#pragma once

#include "view/widgets/ht-choice-list.h"

/* For an enum key whose values count from 0. @name_choice gives the label of each value. */
void ht_bind_choice (GSettings *settings,
                     const char *key,
                     AdwComboRow *row,
                     const char *(*name_choice) (guint value));

/* The same, with a line from @explain_choice under each label. */
void ht_bind_choice_list (GSettings *settings,
                          const char *key,
                          HtChoiceList *list,
                          const char *(*name_choice) (guint value),
                          const char *(*explain_choice) (guint value));

/* For an unsigned key. */
void ht_bind_number (GSettings *settings, const char *key, GtkSpinButton *spin);

/* For fields that have no key. The field of an AdwEntryRow is hidden from screen readers in
 * libadwaita 1.2. */
void ht_set_up_entry (GtkEntry *entry, int max_length);
void ht_set_up_spin (GtkSpinButton *spin, guint min, guint max);
