/* The controller of one screen, at one place. It lives while the player is there, or at a screen
 * that was pushed over it. It needs no window until it is asked for its HtScreen.
 *
 * A screen that is no game needs no subclass: its HtScreenKind makes the models, the actions and
 * the HtScreen in create_screen(). A game has a subclass of HtGameController. */

#pragma once

#include "formats/text/ht-puzzle.h"
#include "rules/make/ht-raster.h"
#include "view/core/ht-card-screen.h"
#include "view/core/ht-window.h"

typedef struct _HtNavigator HtNavigator;
typedef struct _HtScreenKind HtScreenKind;

/* Somewhere to go. Its name is what the action "win.go" takes and what the settings keep. */
typedef struct
{
  const HtScreenKind *kind; /* NULL for a past game, which is in no table */
  char *name;
  char *argument; /* the part of the name after that of the kind and a slash; or NULL */
  char *title;
  char *parent;     /* the name of the place above it, or NULL if that is Home */
  const char *game; /* whose controller plays there, in the slot of the place's name; or NULL */
  gboolean is_kept; /* that game is saved by its controller, and in no slot */
} HtPlace;

#define HT_TYPE_SCREEN_CONTROLLER (ht_screen_controller_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtScreenController, ht_screen_controller, HT, SCREEN_CONTROLLER, GObject)

/* A row of the table in ht-screens.c. */
struct _HtScreenKind
{
  /* That of its place, and the start of those with an argument. */
  const char *name;

  /* Gives @place its title, and perhaps a parent, a game, or another name. Returns FALSE if its
   * argument makes no sense. */
  gboolean (*locate) (HtPlace *place, HtNavigator *navigator);

  /* The first is for places without a game. The second makes this row a game, of the same name. */
  HtScreen *(*create_screen) (HtScreenController *controller);
  GType (*get_controller_type) (void);

  /* Optional: adds a card or a banner to the @screen of @home. */
  void (*furnish_home) (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen);

  /* Optional: makes what works for it on every screen, such as a reminder, and lives as long as
   * @window. */
  GObject *(*accompany) (HtNavigator *navigator, HtWindow *window);

  /* Optional: the game that New Game is for, at its places that have none. */
  const char *game;

  /* Optional: what it adds to the list of shortcuts, as a resource. A game has that in its class.
   */
  const char *shortcuts;

  /* Optional: the puzzle that a game for par deals at @place. The caller owns it. */
  HtPuzzle *(*dup_puzzle) (const HtPlace *place, HtNavigator *navigator);

  /* For the row of the editor: opens that on a copy of @board, or else on @picture. @title may be
   * NULL. */
  void (*edit) (HtNavigator *navigator, const HtBoard *board, HtRaster *picture, const char *title);
};

struct _HtScreenControllerClass
{
  GObjectClass parent_class;

  /* Called once, when the controller has its place. */
  void (*open) (HtScreenController *self);

  HtScreen *(*create_screen) (HtScreenController *self);

  /* Whether the screen is on top; and whether the player is at it too, with no dialog between. */
  void (*set_shown) (HtScreenController *self, gboolean shown);
  void (*set_attended) (HtScreenController *self, gboolean attended);

  /* Closes a part of the screen, such as a review. Returns FALSE if none is open. */
  gboolean (*step_back) (HtScreenController *self);
};

HtPlace *ht_place_copy (const HtPlace *self);
void ht_place_free (HtPlace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtPlace, ht_place_free)

/* For the navigator. */
gpointer ht_screen_controller_new (GType type, HtNavigator *navigator, const HtPlace *place);
void ht_screen_controller_set_shown (HtScreenController *self, gboolean shown);
void ht_screen_controller_set_attended (HtScreenController *self, gboolean attended);
gboolean ht_screen_controller_step_back (HtScreenController *self);

/* These last as long as the controller. The screen is made when it is first asked for. */
HtNavigator *ht_screen_controller_get_navigator (HtScreenController *self);
const HtPlace *ht_screen_controller_get_place (HtScreenController *self);
GActionGroup *ht_screen_controller_get_actions (HtScreenController *self);
HtScreen *ht_screen_controller_get_screen (HtScreenController *self);

/* That of its screen, which must have been shown. */
HtWindow *ht_screen_controller_get_window (HtScreenController *self);

/* Takes the GObject @part, keeps it for as long as the controller lives, and returns it. */
gpointer ht_screen_controller_keep (HtScreenController *self, gpointer part);

/* @entries ends in one without a name. Their handlers get @data. */
void ht_screen_controller_add_actions (HtScreenController *self,
                                       const GActionEntry *entries,
                                       gpointer data);

/* Has @action enabled while the boolean @property of @source holds. */
void ht_screen_controller_bind (HtScreenController *self,
                                const char *action,
                                gpointer source,
                                const char *property);

/* The same for a @condition that may change with @property. Repeat it for each such property. */
typedef gboolean (*HtCondition) (HtScreenController *self);
void ht_screen_controller_bind_condition (HtScreenController *self,
                                          const char *action,
                                          gpointer source,
                                          const char *property,
                                          HtCondition condition);
