/* The values of a setting as radio rows, each with a line on what it is. For the choices that a
 * player would not find, or not understand, in a closed list.
 *
 * Property "selected", the value. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_CHOICE_LIST (ht_choice_list_get_type ())
G_DECLARE_FINAL_TYPE (HtChoiceList, ht_choice_list, HT, CHOICE_LIST, AdwPreferencesGroup)

/* The row of the next value. */
void ht_choice_list_add (HtChoiceList *self, const char *name, const char *explanation);
