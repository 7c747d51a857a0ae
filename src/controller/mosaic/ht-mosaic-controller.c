#include "config.h"

#include "controller/mosaic/ht-mosaic-controller.h"

#include <glib/gi18n.h>

#include "controller/packs/ht-pack-places.h"
#include "rules/ht-random.h"
#include "solver/mosaic/ht-mosaic-deal.h"
#include "store/ht-bundled-boards.h"
#include "store/mosaic/ht-mosaic-codec.h"
#include "view/board/ht-picture.h"
#include "view/ht-sentence.h"
#include "view/mosaic/ht-mosaic-how-to-play.h"
#include "view/mosaic/ht-mosaic-options.h"
#include "view/mosaic/ht-mosaic-screen.h"
#include "view/mosaic/ht-mosaic-text.h"
#include "view/packs/ht-pack-screens.h"

#define GAME "mosaic"
#define SHELF HT_HOME "/" GAME

struct _HtMosaicController
{
  HtParController parent_instance;

  gboolean opened; /* from then on, a deal is one that the player has asked for */
};

G_DEFINE_FINAL_TYPE (HtMosaicController, ht_mosaic_controller, HT_TYPE_PAR_CONTROLLER)

typedef struct
{
  HtTopology topology;
  HtMosaicDifficulty difficulty;
  guint64 seed;
} Recipe;

static HtBoard *
design (gconstpointer data)
{
  const Recipe *recipe = data;

  return ht_mosaic_deal (recipe->topology, recipe->difficulty, recipe->seed);
}

static void
ht_mosaic_controller_deal (HtParController *controller, HtParDealer *dealer, HtParSource source)
{
  GSettings *settings = ht_game_controller_get_settings (HT_GAME_CONTROLLER (controller));
  const Recipe recipe = { g_settings_get_enum (settings, "topology"),
                          g_settings_get_enum (settings, "difficulty"), ht_random_fresh_seed () };

  if (!HT_MOSAIC_CONTROLLER (controller)->opened && g_settings_get_boolean (settings, "show-tip"))
    {
      g_autoptr (GPtrArray) boards = ht_bundled_load_lesson (GAME);

      ht_par_dealer_deal (dealer, ht_par_game_new (ht_board_copy (boards->pdata[0])),
                          &(HtParSource){ HT_ORIGIN_FIRST, HT_LEVEL_RELAXED });
      return;
    }
  source.difficulty = recipe.difficulty;
  ht_par_dealer_design (dealer, design, &recipe, sizeof recipe, &source);
}

/* A click that does nothing would look like a fault. */
static void
on_paint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HtGameModel *model = ht_game_controller_get_model (self);
  const HtBoard *position = ht_par_model_get_position (HT_PAR_MODEL (model));
  g_autofree char *word = NULL;
  g_autofree char *text = NULL;
  guint cell, color;

  g_variant_get (parameter, "(uu)", &cell, &color);
  if (!ht_game_model_is_playable (model) || !ht_board_has_cell (position, cell)
      || color >= HT_PALETTE_SIZE)
    return;
  if (position->cells[cell] != color)
    {
      ht_navigator_withdraw (self);
      ht_par_controller_play (self, (HtMove){ cell, color });
      return;
    }

  word = ht_color_dup_word (color);
  /* Translators: %s is a color. */
  text = ht_sentence_printf (_ ("%s is the color of that region already"), word);
  ht_navigator_offer (self, text, _ ("_How to Play"), "screen.rules");
}

static void
ht_mosaic_controller_open (HtScreenController *controller)
{
  HtGameController *game = HT_GAME_CONTROLLER (controller);
  HtGameModel *model;

  HT_SCREEN_CONTROLLER_CLASS (ht_mosaic_controller_parent_class)->open (controller);
  HT_MOSAIC_CONTROLLER (controller)->opened = TRUE;

  /* The first pattern has done its work. */
  model = ht_game_controller_get_model (game);
  if (ht_game_model_is_over (model)
      && ht_par_model_get_attempt (HT_PAR_MODEL (model))->source.origin == HT_ORIGIN_FIRST)
    HT_GAME_CONTROLLER_GET_CLASS (game)->deal (game);
}

static HtScreen *
ht_mosaic_controller_create_screen (HtScreenController *controller)
{
  return ht_par_controller_new_screen (HT_PAR_CONTROLLER (controller), HT_TYPE_MOSAIC_SCREEN,
                                       &(HtScreenParts){ 0 });
}

static void
ht_mosaic_controller_setup (HtGameController *game)
{
  static const GActionEntry entries[] = { { "paint", on_paint, "(uu)" }, { NULL } };
  HtParModel *model = HT_PAR_MODEL (ht_game_controller_get_model (game));
  g_autoptr (HtAnalysis) analysis = ht_analysis_new ();

  ht_par_controller_setup (HT_PAR_CONTROLLER (game),
                           ht_par_coach_new (HT_TYPE_PAR_COACH, model, analysis),
                           ht_par_review_new (HT_TYPE_PAR_REVIEW, model, analysis));
  ht_screen_controller_add_actions (HT_SCREEN_CONTROLLER (game), entries, game);
}

static void
ht_mosaic_controller_class_init (HtMosaicControllerClass *klass)
{
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  HT_SCREEN_CONTROLLER_CLASS (klass)->open = ht_mosaic_controller_open;
  HT_SCREEN_CONTROLLER_CLASS (klass)->create_screen = ht_mosaic_controller_create_screen;
  game_class->title = NC_ ("game", "Mosaic");
  game_class->codec = &ht_mosaic_codec;
  game_class->score_wording = &ht_mosaic_score_wording;
  game_class->create_options = ht_mosaic_options_new;
  game_class->create_rules = ht_mosaic_how_to_play_new;
  game_class->setup = ht_mosaic_controller_setup;
  HT_PAR_CONTROLLER_CLASS (klass)->deal = ht_mosaic_controller_deal;
}

static void
ht_mosaic_controller_init (HtMosaicController *self)
{
}

static gboolean
locate_game (HtPlace *place, HtNavigator *navigator)
{
  place->game = GAME;
  place->title = g_strdup (_ ("Free Play"));
  place->parent = g_strdup (SHELF);
  return place->argument == NULL;
}

const HtScreenKind ht_mosaic_kind = { GAME, locate_game,
                                      .get_controller_type = ht_mosaic_controller_get_type };

static gboolean
locate_packs (HtPlace *place, HtNavigator *navigator)
{
  return ht_pack_places_locate (place, C_ ("game", "Mosaic"));
}

/* Beside the packs is the way to patterns without end. */
static HtScreen *
create_packs_screen (HtScreenController *controller)
{
  HtScreen *screen = ht_pack_places_create_screen (controller);
  g_autoptr (GPtrArray) boards = NULL;
  GtkWidget *picture;
  HtCard *card;

  if (ht_screen_controller_get_place (controller)->argument != NULL)
    return screen;

  boards = ht_bundled_load_lesson (GAME);
  picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);
  g_object_set (picture, "position", boards->pdata[1], "bare", TRUE, NULL);
  /* Translators: patterns that are dealt one after another, outside the packs. */
  card = ht_card_new (_ ("Free Play"), GAME);
  ht_card_add_picture (card, picture);
  ht_card_set_status (card, _ ("New patterns without end"), NULL);
  ht_card_screen_add_card (HT_CARD_SCREEN (screen), GTK_WIDGET (card));
  return screen;
}

/* A newcomer goes straight to the pattern that teaches the move. */
static void
furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen)
{
  GSettings *settings = ht_screen_controller_open_settings (home, GAME);

  ht_card_screen_add_card (
      screen, ht_packs_card_new (ht_pack_places_list (home, kind), C_ ("game", "Mosaic"),
                                 /* Translators: introduces Mosaic on its card. */
                                 _ ("Recolor a pattern"),
                                 g_settings_get_boolean (settings, "show-tip") ? GAME : SHELF));
}

const HtScreenKind ht_mosaic_packs_kind = { SHELF, locate_packs, create_packs_screen,
                                            .furnish_home = furnish_home, .game = GAME };
