#include "config.h"

#include "controller/make/ht-make-places.h"

#include <glib/gi18n.h>

#include "controller/make/ht-design-actions.h"
#include "controller/make/ht-editor-actions.h"
#include "controller/make/ht-list-actions.h"
#include "store/ht-bundled-boards.h"
#include "view/make/ht-designs-screen.h"
#include "view/make/ht-editor-screen.h"
#include "view/make/ht-make-text.h"

#define EXAMPLES "make"
#define LAST_EDITOR "last-editor"

static HtDesign *
find_design (HtNavigator *navigator, const char *name)
{
  return ht_designs_find (G_LIST_MODEL (ht_designs_of (navigator)), name, NULL);
}

static gboolean
locate_make (HtPlace *place, HtNavigator *navigator)
{
  HtDesign *design = place->argument != NULL ? find_design (navigator, place->argument) : NULL;

  /* Translators: a verb, as the name of the screen where players paint puzzles of their own. */
  place->title = g_strdup (design != NULL ? ht_make_text_title (design) : C_ ("screen", "Make"));
  place->parent = design != NULL ? g_strdup (HT_MAKE_PLACE) : NULL;
  return design != NULL || place->argument == NULL;
}

/* A look into the editor leaves nothing behind. */
static GListModel *
list_designs (HtScreenController *controller)
{
  GListStore *designs = ht_designs_of (ht_screen_controller_get_navigator (controller));

  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (designs)); i-- > 0;)
    {
      g_autoptr (HtDesign) design = g_list_model_get_item (G_LIST_MODEL (designs), i);

      if (ht_design_is_blank (design))
        g_list_store_remove (designs, i);
    }
  return G_LIST_MODEL (designs);
}

static HtEditor *
get_last_editor (HtNavigator *navigator)
{
  return g_object_get_data (G_OBJECT (ht_designs_of (navigator)), LAST_EDITOR);
}

/* The last editor outlives its screen, so that the player can try a step and then undo it. */
static HtScreen *
create_editor_screen (HtScreenController *controller, const char *name)
{
  HtNavigator *navigator = ht_screen_controller_get_navigator (controller);
  HtDesign *design = find_design (navigator, name);
  HtEditor *editor = get_last_editor (navigator);

  if (editor == NULL || ht_editor_get_design (editor) != design)
    {
      editor = ht_editor_new (design);
      g_object_set_data_full (G_OBJECT (ht_designs_of (navigator)), LAST_EDITOR, editor,
                              g_object_unref);
    }
  ht_editor_actions_add (controller, editor);
  return ht_editor_screen_new (editor);
}

static HtScreen *
create_screen (HtScreenController *controller)
{
  const char *name = ht_screen_controller_get_place (controller)->argument;
  HtEditor *editor = get_last_editor (ht_screen_controller_get_navigator (controller));
  g_autoptr (GPtrArray) examples = NULL;
  HtScreen *screen;

  if (name != NULL)
    return create_editor_screen (controller, name);
  examples = ht_bundled_load_lesson (EXAMPLES);
  screen = ht_designs_screen_new (list_designs (controller), examples);
  ht_list_actions_add (controller);
  if (editor != NULL)
    ht_designs_screen_focus (HT_DESIGNS_SCREEN (screen), ht_editor_get_design (editor));
  return screen;
}

static void
furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen)
{
  g_autoptr (GPtrArray) examples = ht_bundled_load_lesson (EXAMPLES);

  ht_card_screen_add_card (screen, ht_designs_card_new (list_designs (home), examples, kind->name));
}

static void
edit (HtNavigator *navigator, const HtBoard *board, HtRaster *picture, const char *title)
{
  g_autoptr (HtDesign) design =
      board != NULL ? ht_design_new_from_board (board) : ht_design_new (NULL);
  HtScreenController *controller;

  ht_design_set_title (design, title != NULL ? title : "");
  controller = ht_design_begin (navigator, design);
  if (picture != NULL)
    ht_editor_actions_trace (controller, picture);
}

const HtScreenKind ht_make_kind = { HT_MAKE_PLACE,
                                    locate_make,
                                    create_screen,
                                    .furnish_home = furnish_home,
                                    .shortcuts = "/huetide/view/make/ht-make-shortcuts.ui",
                                    .edit = edit };

static HtDesign *
find_made (const HtPlace *place, HtNavigator *navigator)
{
  const char *hash = place->argument != NULL ? strrchr (place->argument, '/') : NULL;
  g_autofree char *name = hash != NULL ? g_strndup (place->argument, hash - place->argument) : NULL;

  return name != NULL ? find_design (navigator, name) : NULL;
}

static gboolean
locate_made (HtPlace *place, HtNavigator *navigator)
{
  HtDesign *design = find_made (place, navigator);
  g_autofree char *slot = design != NULL ? ht_design_dup_slot (design) : NULL;

  if (g_strcmp0 (slot, place->name) != 0)
    return FALSE;
  place->game = ht_design_get_canvas (design)->anywhere ? "mosaic" : "flood";
  place->title = g_strdup (ht_make_text_title (design));
  place->parent = ht_design_dup_place (design);
  return TRUE;
}

static HtPuzzle *
dup_made (const HtPlace *place, HtNavigator *navigator)
{
  HtDesign *design = find_made (place, navigator);
  HtPuzzle *puzzle = ht_puzzle_new (ht_par_game_new (ht_design_dup_board (design)), 0);

  puzzle->title = g_strdup (ht_design_get_title (design));
  return puzzle;
}

const HtScreenKind ht_made_kind = { HT_MADE_SLOTS, locate_made, .dup_puzzle = dup_made };
