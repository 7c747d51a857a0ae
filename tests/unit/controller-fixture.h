/* The controllers through their actions, with no window and no display. */

#pragma once

#include "controller/core/ht-game-controller.h"
#include "controller/ht-screens.h"
#include "model/par/ht-par-model.h"

#define GAMES "flood", "duel", "drop", "snake"
#define ROW "4x1c5:0123,4"

typedef struct
{
  GSettings *settings;
  HtStore *store;
  HtNavigator *navigator;
  GString *said;
  guint failures; /* a bit for each HtStoreError since the last start */

  /* These follow the navigator, and are NULL away from a game. */
  HtGameController *controller;
  HtGameModel *model;
} Fixture;

/* The test begins in @game. */
void add_controller_test (const char *path,
                          const char *game,
                          void (*test) (Fixture *f, gconstpointer game));

/* The test begins before the first start, with the files and the settings of @version in
 * tests/samples. Those settings are in the file "keyfile", as in a Flatpak. */
void add_sample_test (const char *path,
                      const char *version,
                      void (*test) (Fixture *f, gconstpointer version));

/* Before a start, has the settings be what the key file now says. */
void read_keyfile (Fixture *f);

/* After quitting: the key file has these high @scores, and no others. */
void assert_stored_scores (Fixture *f, GVariant *scores);

/* As if the program were quit, and started again. */
void quit (Fixture *f);
void start (Fixture *f);
void start_with (Fixture *f, HtStore *store);

/* There must be such a place. */
void go (Fixture *f, const char *place);

/* The names in the stack, with spaces between. */
void assert_stack (Fixture *f, const char *expected);

GActionGroup *get_actions (Fixture *f);
HtEnding *get_ending (Fixture *f);
void set_attended (Fixture *f, gboolean attended);

/* The action must be enabled. */
void activate (Fixture *f, const char *action);
void activate_on (Fixture *f, const char *action, GVariant *target);

/* Once for each of the digits in @targets. */
void activate_with (Fixture *f, const char *action, const char *targets);

/* Each of @names is enabled, or with a leading minus disabled. */
void assert_actions (Fixture *f, const char *names);

HtRecords *get_records (Fixture *f);

/* @index counts the results from the oldest. */
void open_result (Fixture *f, const char *action, guint index);

/* What Home would say of the current game, once it is dealt. */
void assert_card (Fixture *f, const char *expected);

/* The headlines of the game's results, from the oldest, with "; " between them. */
void assert_results (Fixture *f, const char *expected);

/* These are for Flood-It, and wait for the deal. @text is an ID or a link. */
const HtParAttempt *get_attempt (Fixture *f);
void import (Fixture *f, const char *text);

/* Plays par from where the game is, up to move @end. */
void play_par (Fixture *f, guint end);
void win (Fixture *f);
