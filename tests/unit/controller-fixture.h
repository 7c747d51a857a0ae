/* The controllers through their actions, with no window and no display. */

#pragma once

#include "controller/ht-switcher.h"
#include "model/flood/ht-flood-model.h"

#define ROW "4x1c5:0123,4"

typedef struct
{
  GSettings *settings;
  HtStore *store;
  HtSwitcher *switcher;
  GString *said;

  /* These follow the switcher. */
  HtGameController *controller;
  HtGameModel *model;
} Fixture;

/* The test begins in @game. */
void add_controller_test (const char *path,
                          const char *game,
                          void (*test) (Fixture *f, gconstpointer game));

/* As if the program were quit, and started again. */
void quit (Fixture *f);
void start (Fixture *f);
void start_with (Fixture *f, HtStore *store);

void go (Fixture *f, const char *game);

/* The action must be enabled. */
void activate (Fixture *f, const char *action);
void activate_on (Fixture *f, const char *action, GVariant *target);

/* Once for each of the digits in @targets. */
void activate_with (Fixture *f, const char *action, const char *targets);

/* Each of @names is enabled, or with a leading minus disabled. */
void assert_actions (Fixture *f, const char *names);

/* These are for Flood-It, and wait for the deal. @text is an ID or a link. */
const HtFloodAttempt *get_attempt (Fixture *f);
void import (Fixture *f, const char *text);

/* Plays par from where the game is, up to move @end. */
void play_par (Fixture *f, guint end);
void win (Fixture *f);
