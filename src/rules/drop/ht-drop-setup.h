/* What a player chooses for a game of Color Drop. Each choice has its own table of scores. */

#pragma once

#include <glib.h>

/* The values are stored in the settings and in saved games. */
typedef enum
{
  HT_DROP_JOURNEY,
  HT_DROP_CLASSIC,
  HT_DROP_CLEAR
} HtDropMode;

#define HT_DROP_N_MODES (HT_DROP_CLEAR + 1)

#define HT_CLEAR_N_SIZES 3
#define HT_CLEAR_MIN_COLORS 3
#define HT_CLEAR_MAX_COLORS 5

/* Only Clear heeds the size and the colors. */
typedef struct
{
  HtDropMode mode;
  guint size; /* from 0, the smallest */
  guint n_colors;
} HtDropSetup;

gboolean ht_drop_setup_is_valid (const HtDropSetup *self);

/* Of the board, which is square. */
guint ht_drop_setup_get_side (const HtDropSetup *self);

/* "journey", "classic", or such as "clear-12x12c3". The caller owns it. */
char *ht_drop_setup_dup_nick (const HtDropSetup *self);

/* Returns FALSE, and leaves @self alone, if @nick is that of no setup. */
gboolean ht_drop_setup_parse (HtDropSetup *self, const char *nick);
