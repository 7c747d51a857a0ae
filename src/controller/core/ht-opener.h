/* Brings puzzles and packs from outside into the window: from the command line, by the actions open
 * and paste, and by drag and drop. Refused input leaves the current game alone. */

#pragma once

#include "controller/core/ht-window-controller.h"

#define HT_TYPE_OPENER (ht_opener_get_type ())
G_DECLARE_FINAL_TYPE (HtOpener, ht_opener, HT, OPENER, GObject)

HtOpener *ht_opener_new (HtWindowController *controller);

/* @file may also be a huetide: link. */
void ht_opener_open_file (HtOpener *self, GFile *file);

/* @argument is a file if there is one of that name, and otherwise the puzzle itself. A refusal is
 * also printed to @command_line, and sets its exit status. */
void ht_opener_open_argument (HtOpener *self,
                              const char *argument,
                              GApplicationCommandLine *command_line);
