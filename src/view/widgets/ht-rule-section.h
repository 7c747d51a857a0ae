/* One section of a "How to Play" dialog. Properties: "heading" and "text". */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_RULE_SECTION (ht_rule_section_get_type ())
G_DECLARE_FINAL_TYPE (HtRuleSection, ht_rule_section, HT, RULE_SECTION, GtkBox)
