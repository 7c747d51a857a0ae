/* Makes one game's model, its recorder, its page and its actions. The actions are in the window,
 * under "win.", while this game is the current one.
 *
 * It needs no window until it enters one. Only actions that open a dialog or copy do.
 *
 * Property: "can-bring-back".
 *
 * Signals:
 *   "said" (const char *text, gboolean offer)  for a toast, perhaps with the offer to bring back
 * the game that was replaced "offer-withdrawn" */

#pragma once

#include "formats/ht-puzzle.h"
#include "store/ht-store.h"
#include "view/records/ht-score-text.h"
#include "view/widgets/ht-dialog.h"
#include "view/window/ht-window.h"

#define HT_TYPE_GAME_CONTROLLER (ht_game_controller_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtGameController, ht_game_controller, HT, GAME_CONTROLLER, GObject)

struct _HtGameControllerClass
{
  GObjectClass parent_class;

  /* The parts of the game. */
  GType model_type;
  const HtCodec *codec;
  const HtScoreWording *score_wording;
  HtGamePage *(*create_page) (HtGameController *self, HtStanding *standing);
  HtDialog *(*create_options) (GSettings *settings);
  HtDialog *(*create_rules) (void);

  /* Optional: what it adds to the main menu and the list of shortcuts, as resources, and to the
   * preferences. */
  const char *menu;
  const char *shortcuts;
  GtkWidget *(*create_preferences) (GSettings *settings);

  /* Adds the game's own actions, and binds them. Called once, before there is a game. */
  void (*setup) (HtGameController *self, GActionMap *actions);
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

/* A controller of the subclass @type, with the game that was left or else a new one. @name is its
 * slot in @store, and its child of the application's @settings. The caller owns the result. */
HtGameController *
ht_game_controller_new (GType type, const char *name, HtStore *store, GSettings *settings);

/* Makes this the current game of @window, which is always the same one, or sends it away. */
void ht_game_controller_enter (HtGameController *self, HtWindow *window, const char *title);
void ht_game_controller_leave (HtGameController *self);

/* Whether the player is at this game. Time passes, and things run, only then. */
void ht_game_controller_set_attended (HtGameController *self, gboolean attended);

/* Replaces the game with a new one, or with the one that was last replaced. */
void ht_game_controller_deal (HtGameController *self);
void ht_game_controller_bring_back (HtGameController *self);

/* Replaces the game with @puzzle, which can_import() has accepted. */
void ht_game_controller_import (HtGameController *self, const HtPuzzle *puzzle);

/* The controller owns what these return. */
GActionGroup *ht_game_controller_get_actions (HtGameController *self);
HtGameModel *ht_game_controller_get_model (HtGameController *self);
HtStanding *ht_game_controller_get_standing (HtGameController *self);
HtWindow *ht_game_controller_get_window (HtGameController *self);
GSettings *ht_game_controller_get_settings (HtGameController *self);

/* The rest is for subclasses. */

/* Has @action enabled while the boolean @property of @source holds. */
void ht_game_controller_bind (HtGameController *self,
                              const char *action,
                              gpointer source,
                              const char *property);

/* The same for a @condition that may change with @property. Repeat it for each such property. */
typedef gboolean (*HtCondition) (HtGameController *self);
void ht_game_controller_bind_condition (HtGameController *self,
                                        const char *action,
                                        gpointer source,
                                        const char *property,
                                        HtCondition condition);

/* Shows @dialog over the window. */
void ht_game_controller_present (HtGameController *self, HtDialog *dialog);

void ht_game_controller_say (HtGameController *self, const char *text);

/* Puts @text on the clipboard, and says @confirmation. */
void ht_game_controller_copy (HtGameController *self, const char *text, const char *confirmation);

/* Call before replacing the game. If it is in progress, a toast offers to bring it back. */
void ht_game_controller_will_replace (HtGameController *self);

/* Says @text about the game that has just come, and keeps the offer to bring back the old one. */
void ht_game_controller_comment (HtGameController *self, const char *text);
