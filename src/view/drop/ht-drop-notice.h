/* The words below Color Drop's board: what the group that is pointed at is worth, and any news,
 * such as a hint or what a new level brings. */

#pragma once

#include <gtk/gtk.h>

#include "rules/drop/ht-drop.h"

#define HT_TYPE_DROP_NOTICE (ht_drop_notice_get_type ())
G_DECLARE_FINAL_TYPE (HtDropNotice, ht_drop_notice, HT, DROP_NOTICE, GtkBox)

/* Call this first. It replaces the news. */
void ht_drop_notice_set_position (HtDropNotice *self, const HtDrop *position);

/* @cell is NULL if none is pointed at. */
void ht_drop_notice_set_pointed (HtDropNotice *self, const guint *cell);

void ht_drop_notice_show_hint (HtDropNotice *self, guint cell);

/* Offers "screen.rewind", which would undo @n_back plays. */
void ht_drop_notice_show_way_back (HtDropNotice *self, guint n_back);

/* The news, for a screen reader. The caller owns it. */
char *ht_drop_notice_dup_news (HtDropNotice *self);
