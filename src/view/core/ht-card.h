/* A card on an HtCardScreen: a picture, a title, and where the player stands.
 *
 * Property "compact" puts the picture beside the words, rather than over them. */

#pragma once

#include <adwaita.h>

#include "model/records/ht-ending.h"

#define HT_TYPE_CARD (ht_card_get_type ())
G_DECLARE_FINAL_TYPE (HtCard, ht_card, HT, CARD, GtkButton)

/* Says how the dealt game in @model stands. @best is the first high score of its table, or NULL. */
typedef char *(*HtCardStatusFunc) (HtGameModel *model, HtResult *best);

/* It leads to @place. Add a picture before it is shown. */
HtCard *ht_card_new (const char *title, const char *place);

/* It shows @model as it was left, in an excerpt by a board view of @view_type, and keeps its own
 * status. */
HtCard *ht_card_new_for_game (const char *title,
                              const char *place,
                              HtGameModel *model,
                              HtEnding *ending,
                              GType view_type,
                              HtCardStatusFunc describe);

/* For a title of any length, even without spaces. */
void ht_card_shorten_title (HtCard *self);

/* Only the first shows while the card is compact. */
void ht_card_add_picture (HtCard *self, GtkWidget *picture);

/* @badge names an icon for what is done, or is NULL. */
void ht_card_set_status (HtCard *self, const char *status, const char *badge);
