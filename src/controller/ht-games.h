/* The table of games. A new game needs its own files, its settings, and one row here. */

#pragma once

#include <glib-object.h>

typedef struct
{
  const char *name;  /* the same as its model's */
  const char *title; /* untranslated, in the context "game" */
  GType (*get_controller_type) (void);
} HtGame;

/* The first is the main game. Ends in a row without a name. */
extern const HtGame ht_games[];

/* Returns NULL if there is no such game. */
const HtGame *ht_game_find (const char *name);

const char *ht_game_get_title (const HtGame *game);
