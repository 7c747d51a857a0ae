#include "controller/ht-screens.h"

#include "controller/core/ht-files.h"
#include "controller/core/ht-home.h"
#include "controller/drop/ht-drop-controller.h"
#include "controller/duel/ht-duel-controller.h"
#include "controller/duel/ht-link-places.h"
#include "controller/flood/daily/ht-daily-places.h"
#include "controller/flood/ht-flood-controller.h"
#include "controller/flood/learn/ht-learn-places.h"
#include "controller/flood/rush/ht-rush-controller.h"
#include "controller/flood/train/ht-drill-places.h"
#include "controller/flood/train/ht-train-place.h"
#include "controller/make/ht-make-places.h"
#include "controller/mosaic/ht-mosaic-controller.h"
#include "controller/packs/ht-pack-places.h"
#include "controller/progress/ht-progress-place.h"
#include "controller/snake/ht-snake-controller.h"

const HtScreenKind *const ht_screens[] = {
  &ht_home_kind,         /* home */
  &ht_daily_kind,        /* daily, daily/DATE */
  &ht_flood_kind,        /* flood */
  &ht_mosaic_kind,       /* mosaic */
  &ht_mosaic_packs_kind, /* home/mosaic, home/mosaic/PACK */
  &ht_packs_kind,        /* home/puzzles, home/puzzles/PACK */
  &ht_puzzle_kind,       /* puzzles/KEY */
  &ht_train_kind,        /* home/train */
  &ht_drill_kind,        /* train, train/THEME, train/revisit */
  &ht_learn_kind,        /* home/learn, home/learn/LESSON */
  &ht_aside_kind,        /* home/aside/LESSON */
  &ht_duel_kind,         /* duel */
  &ht_link_kind,         /* home/links, home/links/ID */
  &ht_drop_kind,         /* drop, drop/MODE */
  &ht_snake_kind,        /* snake, snake/MODE */
  &ht_rush_kind,         /* rush, rush/MODE */
  &ht_make_kind,         /* home/make, home/make/NAME */
  &ht_made_kind,         /* made/NAME/HASH */
  &ht_progress_kind,     /* home/progress */
  NULL,
};

char *
ht_screens_dup_games (const char *separator)
{
  const char *names[G_N_ELEMENTS (ht_screens)] = { NULL };

  for (guint i = 0, n = 0; ht_screens[i] != NULL; i++)
    if (ht_screens[i]->get_controller_type != NULL)
      names[n++] = ht_screens[i]->name;
  return g_strjoinv (separator, (GStrv) names);
}

HtStore *
ht_screens_create_store (GSettings *settings)
{
  g_autofree char *folder = ht_files_dup_data_folder ();
  const HtCodec *codecs[G_N_ELEMENTS (ht_screens)] = { NULL };

  for (guint i = 0, n = 0; ht_screens[i] != NULL; i++)
    if (ht_screens[i]->get_controller_type != NULL)
      codecs[n++] = ht_game_kind_get_class (ht_screens[i])->codec;
  return ht_store_new (folder, settings, codecs);
}
