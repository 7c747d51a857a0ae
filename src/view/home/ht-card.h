/* A game's card on Home: its board as it was left, and where the player stands.
 *
 * Property "compact" puts the picture beside the words, rather than over them. */

#pragma once

#include <adwaita.h>

#include "model/records/ht-standing.h"

#define HT_TYPE_CARD (ht_card_get_type ())
G_DECLARE_FINAL_TYPE (HtCard, ht_card, HT, CARD, GtkButton)

/* Says how the dealt game in @model stands. @best is the first high score of its table, or NULL. */
typedef char *(*HtStandingFunc) (HtGameModel *model, HtResult *best);

/* The card shows @model in a board view of @view_type. */
GtkWidget *ht_card_new (const char *title,
                        HtGameModel *model,
                        HtStanding *standing,
                        GType view_type,
                        HtStandingFunc describe);

/* A board view of @view_type that takes no input. Each of its properties that @model has too
 * follows the model's. */
GtkWidget *ht_live_picture_new (GType view_type, HtGameModel *model);
