/* Makes the model, the recorder, the page and the actions for one slot of one game. The actions are
 * in the window, under "win.", while this controller is the current one.
 *
 * Only actions that open a dialog or copy need a window.
 *
 * Property: "can-bring-back".
 *
 * Signals:
 *   "said" (const char *text, gboolean offer)  for a toast, perhaps with the offer to bring back
 *                                              the game that was replaced
 *   "offer-withdrawn"
 *   "slot-wanted" (const char *slot)           returns the controller of another slot of the game
 *   "room-wanted" (const char *name)           the player is to go to that room
 *   "raised"                                   it wants to be the current one */

#pragma once

#include "formats/text/ht-puzzle.h"
#include "store/ht-store.h"
#include "view/core/ht-card-screen.h"
#include "view/core/ht-card.h"
#include "view/core/ht-window.h"
#include "view/records/ht-score-text.h"
#include "view/widgets/ht-dialog.h"

/* A row of the table in ht-games.c. */
typedef struct
{
  const char *name;  /* the same as its codec's */
  const char *title; /* untranslated, in the context "game" */
  GType (*get_controller_type) (void);
} HtGame;

#define HT_TYPE_GAME_CONTROLLER (ht_game_controller_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtGameController, ht_game_controller, HT, GAME_CONTROLLER, GObject)

struct _HtGameControllerClass
{
  GObjectClass parent_class;

  /* The parts of the game. */
  GType model_type;
  const HtCodec *codec;
  const HtScoreWording *score_wording;
  HtGameScreen *(*create_page) (HtGameController *self, HtStanding *standing, gboolean past);
  HtDialog *(*create_options) (GSettings *settings);
  HtDialog *(*create_rules) (void);
  /* The group has the model as its target only while the game is on screen. */
  void (*connect_sounds) (GSignalGroup *signals);

  /* Optional: what it adds to the list of shortcuts, as a resource, and to the preferences. */
  const char *shortcuts;
  GtkWidget *(*create_preferences) (GSettings *settings);

  /* For its card on Home. */
  GType view_type;
  HtCardStatusFunc describe;

  /* Optional: adds a banner and more cards to Home; the actions that work there and in the rooms,
   * ending in NULL; and an object whose property "waiting" says that there is something new at
   * Home. */
  void (*furnish_home) (HtGameController *self, HtCardScreen *home);
  const char *const *home_actions;
  GObject *(*create_reminder) (HtRecords *records);

  /* Optional: the room of that @name, or NULL if the game has none. What it adds to @actions is in
   * the window while the room is. */
  HtScreen *(*create_room) (HtGameController *self, const char *name, GActionMap *actions);

  /* Optional: the title of a slot besides the game's own, or NULL if it has no such slot. */
  const char *(*name_slot) (const char *slot);

  /* Adds the game's own actions, and binds them. Called once, before there is a game. */
  void (*setup) (HtGameController *self, GActionMap *actions);
  /* Starts a new game with the choices in the settings, or the puzzle of the slot. */
  void (*deal) (HtGameController *self);
  /* Optional: called once, when the game of the slot has been resumed or is being dealt. */
  void (*resumed) (HtGameController *self);
  /* Optional: stops what would run on while the player is away. */
  void (*pause) (HtGameController *self);

  /* For a game whose puzzles can be shared. The first must not need a controller, because a refused
   * puzzle must not switch games. The second calls ht_game_controller_will_replace() if it does. */
  gboolean (*can_import) (const HtPuzzle *puzzle, GError **error);
  void (*import) (HtGameController *self, const HtPuzzle *puzzle);
  char *(*dup_link) (HtGameController *self);
};

/* A controller with the game that was left in @slot, or else a new one. With a NULL @slot it is for
 * looking back, and has no game until one is loaded. HtSwitcher calls this. */
HtGameController *
ht_game_controller_new (const HtGame *game, const char *slot, HtStore *store, GSettings *settings);

void ht_game_controller_set_window (HtGameController *self, HtWindow *window);

/* Shows this game in the window, or sends it away. */
void ht_game_controller_enter (HtGameController *self);
void ht_game_controller_leave (HtGameController *self);

/* The controller of another @slot of this game; and the same, made the current one. */
HtGameController *ht_game_controller_find (HtGameController *self, const char *slot);
HtGameController *ht_game_controller_go (HtGameController *self, const char *slot);

/* Sends the player to the room of that @name. */
void ht_game_controller_visit (HtGameController *self, const char *name);

/* Gives the model the game @save. Returns FALSE, and does nothing, if that is no game. */
gboolean ht_game_controller_load (HtGameController *self, const char *save);

/* Whether the player is at this game. Time passes, and things run, only then. */
void ht_game_controller_set_attended (HtGameController *self, gboolean attended);

/* Goes to the game's own slot, and starts a new game there. */
void ht_game_controller_deal (HtGameController *self);

/* Trades the game for the one that was last replaced. */
void ht_game_controller_bring_back (HtGameController *self);

/* Plays @puzzle, which can_import() has accepted. */
void ht_game_controller_import (HtGameController *self, const HtPuzzle *puzzle);

/* The controller owns what these return. */
const HtGame *ht_game_controller_get_game (HtGameController *self);
const char *ht_game_controller_get_slot (HtGameController *self);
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
