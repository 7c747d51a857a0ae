#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"

#include <glib/gi18n.h>

#include "controller/core/ht-files.h"

#include "formats/ids/ht-tatham.h"

#include "view/flood/ht-flood-picture.h"
#include "view/flood/ht-flood-text.h"
#include "view/flood/ht-share-dialog.h"

static const HtParAttempt *
get_attempt (HtFloodController *self)
{
  return ht_par_model_get_attempt (self->model);
}

/* Simon Tatham's Flood needs a limit, so a game without one gets that of the Easy level. */
static char *
dup_id (HtFloodController *self)
{
  const HtParGame *game = get_attempt (self)->game;

  return ht_tatham_id_print (
      game->board,
      game->limit != HT_NO_LIMIT
          ? game->limit
          : MAX (ht_level_get_limit (HT_LEVEL_EASY, get_attempt (self)->par->moves->len), 1));
}

static void
save_id (gpointer self, GFile *file)
{
  g_autofree char *id = dup_id (self);

  ht_files_save (ht_screen_controller_get_window (self), file,
                 g_string_free_to_bytes (g_string_append_c (g_string_new (id), '\n')),
                 _ ("File saved"));
}

/* A flooded board shows nothing, so that is pictured as it was dealt. */
static void
save_picture (gpointer self, GFile *file)
{
  const HtLook look = ht_theme_get_look ();
  const HtBoard *position = ht_par_model_get_position (HT_FLOOD_CONTROLLER (self)->model);

  ht_files_save (
      ht_screen_controller_get_window (self), file,
      ht_flood_paint_png (
          ht_board_is_uniform (position) ? get_attempt (self)->game->board : position, &look),
      _ ("File saved"));
}

static void
on_copy_id (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *id = dup_id (self);

  ht_navigator_copy (self, id, _ ("Game ID copied"));
}

static void
on_save_id (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_files_choose (ht_screen_controller_get_window (self), _ ("Save Game ID"), "huetide.txt",
                   _ ("You can still share a puzzle by copying it."), save_id, self);
}

static void
on_save_picture (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_files_choose (ht_screen_controller_get_window (self), _ ("Save Picture"), "huetide.png",
                   _ ("You can still share a puzzle by copying it."), save_picture, self);
}

static gboolean
has_id (HtScreenController *controller)
{
  return ht_game_model_is_dealt (ht_game_controller_get_model (HT_GAME_CONTROLLER (controller)))
         && ht_tatham_id_can_hold (get_attempt (HT_FLOOD_CONTROLLER (controller))->game->board);
}

static void
on_share (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_window_present_dialog (ht_screen_controller_get_window (self),
                            ht_share_dialog_new (get_attempt (self)->game->board, has_id (self)));
}

void
ht_flood_share_actions_add (HtFloodController *self)
{
  static const GActionEntry entries[] = {
    { "share", on_share },
    { "copy-id", on_copy_id },
    { "save-id", on_save_id },
    { "save-picture", on_save_picture },
    { NULL },
  };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (self);

  ht_screen_controller_add_actions (controller, entries, self);

  ht_screen_controller_bind (controller, "share", self->model, "dealt");
  ht_screen_controller_bind (controller, "save-picture", self->model, "dealt");
  ht_screen_controller_bind_condition (controller, "copy-id", self->model, "dealt", has_id);
  ht_screen_controller_bind_condition (controller, "copy-id", self->model, "puzzle", has_id);
  ht_screen_controller_bind_condition (controller, "save-id", self->model, "dealt", has_id);
  ht_screen_controller_bind_condition (controller, "save-id", self->model, "puzzle", has_id);
}
