#include "model/ht-undoable.h"

G_DEFINE_INTERFACE (HtUndoable, ht_undoable, HT_TYPE_GAME_MODEL)

static void
ht_undoable_default_init (HtUndoableInterface *iface)
{
}

gboolean
ht_undoable_can_undo (HtUndoable *self)
{
  return ht_game_model_get_state (HT_GAME_MODEL (self)) != HT_GAME_STATE_DEALING
         && HT_UNDOABLE_GET_IFACE (self)->can_undo (self);
}

gboolean
ht_undoable_can_redo (HtUndoable *self)
{
  return ht_game_model_is_playable (HT_GAME_MODEL (self))
         && HT_UNDOABLE_GET_IFACE (self)->can_redo (self);
}

void
ht_undoable_undo (HtUndoable *self)
{
  if (ht_undoable_can_undo (self))
    HT_UNDOABLE_GET_IFACE (self)->undo (self);
}

void
ht_undoable_redo (HtUndoable *self)
{
  if (ht_undoable_can_redo (self))
    HT_UNDOABLE_GET_IFACE (self)->redo (self);
}
