/* The saved games of a database. A slot has one in front, which is being played. Others may wait
 * behind it, as events: they came from a file, or from another instance. */

#pragma once

#include "store/ht-database.h"

/* What to do when another instance has saved a game in the slot. */
typedef enum
{
  HT_CLAIM_YIELD,  /* leave it, as the player has done nothing here that could be lost */
  HT_CLAIM_INSIST, /* have it wait */
} HtClaim;

typedef struct
{
  const char *game;
  const char *slot;
  gint64 time;
  gboolean running; /* it has a move, and is not over */
  const char *text;
} HtSave;

void ht_slots_save (HtDatabase *database, const HtSave *save, HtClaim claim);

/* The game in front, or NULL. The caller owns it. */
char *ht_slots_dup_front (HtDatabase *database, const char *slot);

/* The games in front that are running, and those that wait. The caller owns them. */
GStrv ht_slots_list_running (HtDatabase *database, const char *game);

/* Whether another has saved a game there since this connection looked. */
gboolean ht_slots_has_changed (HtDatabase *database, const char *slot);

/* Has the games in front written again, as the file is another. */
void ht_slots_save_again (HtDatabase *database);

/* Has @save wait, whatever else is there. */
void ht_slots_put_aside (HtDatabase *database, const HtSave *save);

/* The same, unless the slot has that game, or has any while @save is not running. */
void ht_slots_offer (HtDatabase *database, const HtSave *save);

/* Moves what is in the slot named @game, and belongs in that of a mode, there. Doing it again adds
 * nothing. */
void ht_slots_sort (HtDatabase *database, const char *game);

gboolean ht_slots_has_game (HtDatabase *database, const char *game, const char *slot);
gboolean ht_slots_has_waiting (HtDatabase *database, const char *game, const char *slot);

typedef enum
{
  HT_TAKE_OLDEST,
  HT_TAKE_NEWEST,
  HT_TAKE_UNFINISHED, /* the newest whose attempt has no result */
} HtTake;

/* Takes one of the games that wait. The caller owns it; NULL for none. */
char *ht_slots_take (HtDatabase *database, const char *game, const char *slot, HtTake which);

/* The id of the event as which @save would wait. */
gint64 ht_save_identify (const HtSave *save);

/* An HtCommitFunc. The gboolean at @displaced is set if a game that another instance was playing
 * has been put aside. */
gboolean ht_slots_write (HtDatabase *database, gpointer displaced);

/* The columns of the table "saves". It lasts until the next row. */
HtSave ht_rows_get_save (HtRows *rows);
