/* The controller of one slot of one game: its model, its recorder, and the actions that all games
 * have. A place of a game has the name of its slot. A past game has none, and is not saved.
 *
 * A game's subclass names its parts in the class, and adds its own actions in setup(). Its row in
 * the table of screens is HT_GAME_KIND(). Only actions that open a dialog or copy need a window. */

#pragma once

#include "controller/core/ht-navigator.h"
#include "formats/text/ht-puzzle.h"
#include "model/core/ht-review.h"
#include "view/core/ht-card.h"
#include "view/core/ht-game-screen.h"
#include "view/records/ht-score-text.h"

#define HT_TYPE_GAME_CONTROLLER (ht_game_controller_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtGameController,
                          ht_game_controller,
                          HT,
                          GAME_CONTROLLER,
                          HtScreenController)

struct _HtGameControllerClass
{
  HtScreenControllerClass parent_class;

  /* The parts of the game. */
  const char *title; /* untranslated, in the context "game" */
  GType model_type;
  const HtCodec *codec;
  const HtScoreWording *score_wording;
  HtDialog *(*create_options) (GSettings *settings);
  HtDialog *(*create_rules) (void);

  /* The group has the model as its target only while the game is on screen. */
  void (*connect_sounds) (GSignalGroup *signals);

  /* Optional: what it adds to the list of shortcuts, as a resource, and to the preferences. */
  const char *shortcuts;
  GtkWidget *(*create_preferences) (GSettings *settings);

  /* For its card on Home, unless it has another. */
  GType view_type;
  HtCardStatusFunc describe;

  /* Optional: the slot for each value of the setting "mode", ending in NULL. */
  const char *const *mode_slots;

  /* Makes the game's other models, and adds its actions. Called once, before there is a game. */
  void (*setup) (HtGameController *self);

  /* Starts a new game with the choices in the settings, or the puzzle of the slot. */
  void (*deal) (HtGameController *self);

  /* For a game whose puzzles can be shared. The first is optional, and needs no controller, because
   * a refused puzzle must not switch games. The second calls ht_game_controller_replace() if it
   * does. */
  gboolean (*can_import) (const HtPuzzle *puzzle, GError **error);
  void (*import) (HtGameController *self, const HtPuzzle *puzzle);
  char *(*dup_link) (HtGameController *self);

  /* Optional: opens a @puzzle that has a place of its own. Returns FALSE for any other. */
  gboolean (*receive) (HtNavigator *navigator, const HtPuzzle *puzzle);
};

#define HT_GAME_KIND(name, get_type)                                                               \
  {                                                                                                \
    name, ht_game_kind_locate, NULL, get_type, ht_game_kind_furnish_home                           \
  }

gboolean ht_game_kind_locate (HtPlace *place, HtNavigator *navigator);
void ht_game_kind_furnish_home (const HtScreenKind *kind,
                                HtScreenController *home,
                                HtCardScreen *screen);
const HtGameControllerClass *ht_game_kind_get_class (const HtScreenKind *kind);

/* Opens the dialog Your Games over the screen of @controller, whose place has no game. */
void ht_game_kind_present_records (const HtScreenKind *kind, HtScreenController *controller);

/* The records of the game of that @name, which the navigator's store owns. */
HtRecords *ht_game_find_records (HtNavigator *navigator, const char *name);

/* The controller owns what these return. The slot is NULL for a past game. */
const char *ht_game_controller_get_slot (HtGameController *self);
HtGameModel *ht_game_controller_get_model (HtGameController *self);
HtEnding *ht_game_controller_get_ending (HtGameController *self);
GSettings *ht_game_controller_get_settings (HtGameController *self);

/* The index of its slot among the mode's. */
guint ht_game_controller_get_mode (HtGameController *self);

/* Gives the model the game @save. Returns FALSE, and does nothing, if that is no game. */
gboolean ht_game_controller_load (HtGameController *self, const char *save);

/* For setup(). The first adds the actions hint and rewind, and the second review and select-move.
 * Each takes its argument. */
void ht_game_controller_set_coach (HtGameController *self, HtCoach *coach);
void ht_game_controller_set_review (HtGameController *self, HtReview *review);

/* Goes to another @slot of this game, or stays, and returns its controller. */
HtGameController *ht_game_controller_go (HtGameController *self, const char *slot);

/* The same, for a caller that is about to start a game there. If one is in progress, a toast offers
 * to bring it back. */
HtGameController *ht_game_controller_replace (HtGameController *self, const char *slot);

/* Says @text about the game that has just come, and keeps the offer to bring back the old one. */
void ht_game_controller_comment (HtGameController *self, const char *text);

/* The properties that a screen has besides those of every game, and the models for them. */
typedef struct
{
  const char *names[4];
  gpointer models[4];
} HtScreenParts;

/* For create_screen(): an HtGameScreen of @type. */
HtScreen *
ht_game_controller_new_screen (HtGameController *self, GType type, const HtScreenParts *more);
