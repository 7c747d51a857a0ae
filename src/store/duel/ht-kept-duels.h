/* The duels by link. Each is a document, or after a merge several: then the one that is furthest on
 * is the game, and one that it does not continue is a rival, which stays until the player decides.
 *
 * Finished games have a type of document of their own, so that Home need not read them. */

#pragma once

#include "rules/duel/ht-link-game.h"
#include "store/ht-store.h"

/* What the store had of one series when it was asked. Its signal "merged" says when to ask again.
 */
typedef struct _HtKeptDuel HtKeptDuel;

/* @store must outlive the results, which the caller owns. The first may have no game yet. The
 * second has all that go on, the last changed first, and then the latest @n_finished. */
HtKeptDuel *ht_kept_duel_open (HtStore *store, guint64 id);
GPtrArray *ht_kept_duels_list (HtStore *store, guint n_finished);
void ht_kept_duel_free (HtKeptDuel *self);

/* Either may be NULL, and lasts until the next change. */
const HtLinkGame *ht_kept_duel_get_game (const HtKeptDuel *self);
const HtLinkGame *ht_kept_duel_get_rival (const HtKeptDuel *self);

/* Copies @game. */
void ht_kept_duel_save (HtKeptDuel *self, const HtLinkGame *game);
void ht_kept_duel_drop_rival (HtKeptDuel *self);

/* Takes the game and its rivals out of the store, and puts them back. @self keeps them meanwhile.
 */
void ht_kept_duel_remove (HtKeptDuel *self);
void ht_kept_duel_put_back (HtKeptDuel *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtKeptDuel, ht_kept_duel_free)
