/* Wires one game's model to its page, and offers the actions that all games have: new-game, deal,
 * restart, undo, redo, bring-back, copy-link, scores, statistics and rules.
 *
 * A controller's actions are in the window, under "win.", while its game is the current one. */

#pragma once

#include "formats/ht-puzzle.h"
#include "view/records/ht-scores-view.h"
#include "view/window/ht-window.h"

#define HT_TYPE_GAME_CONTROLLER (ht_game_controller_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtGameController, ht_game_controller, HT, GAME_CONTROLLER, GObject)

struct _HtGameControllerClass
{
  GObjectClass parent_class;

  /* The parts of the game. */
  GType model_type;
  GType page_type;
  const HtScoreWording *score_wording;
  GtkWidget *(*create_options) (GSettings *settings);
  GtkWidget *(*create_rules) (void);

  /* Adds the game's own actions. Called once, before there is a game. */
  void (*setup) (HtGameController *self, GActionMap *actions);
  /* Enables those actions to suit the model. */
  void (*update_actions) (HtGameController *self);
  /* Starts a new game with the choices in the settings. */
  void (*deal) (HtGameController *self);

  /* Optional: stops what would run on while the player is away. */
  void (*pause) (HtGameController *self);

  /* For a game whose puzzles can be shared. The first must not need a controller, because a refused
   * puzzle must not switch games. */
  gboolean (*can_import) (const HtPuzzle *puzzle, GError **error);
  void (*import) (HtGameController *self, const HtPuzzle *puzzle);
  char *(*dup_link) (HtGameController *self);
};

/* A controller of the subclass @type, with the game that was left or else a new one. @settings are
 * the application's, which have a child for each game. The caller owns the result. */
HtGameController *
ht_game_controller_new (GType type, HtWindow *window, HtStore *store, GSettings *settings);

/* Makes this the current game, or sends it away. */
void ht_game_controller_enter (HtGameController *self, const char *title);
void ht_game_controller_leave (HtGameController *self);

/* Replaces the game with @puzzle, which can_import() has accepted. */
void ht_game_controller_import (HtGameController *self, const HtPuzzle *puzzle);

/* For subclasses. The controller owns what these return. */
HtGameModel *ht_game_controller_get_model (HtGameController *self);
HtGamePage *ht_game_controller_get_page (HtGameController *self);
HtWindow *ht_game_controller_get_window (HtGameController *self);
GSettings *ht_game_controller_get_settings (HtGameController *self);

void ht_game_controller_enable (HtGameController *self, const char *action, gboolean enabled);

/* Puts @text on the clipboard, and says @confirmation. */
void ht_game_controller_copy (HtGameController *self, const char *text, const char *confirmation);

/* Call before replacing the game. If it is in progress, a toast offers to bring it back. */
void ht_game_controller_will_replace (HtGameController *self);

/* Says @text about the game that has just come, and keeps the offer to bring back the old one. */
void ht_game_controller_comment (HtGameController *self, const char *text);
