/* A game model whose moves can be taken back. The answers change only with "changed". */

#pragma once

#include "model/ht-game-model.h"

#define HT_TYPE_UNDOABLE (ht_undoable_get_type ())
G_DECLARE_INTERFACE (HtUndoable, ht_undoable, HT, UNDOABLE, HtGameModel)

struct _HtUndoableInterface
{
  GTypeInterface parent_iface;

  gboolean (*can_undo) (HtUndoable *self);
  gboolean (*can_redo) (HtUndoable *self);
  void (*undo) (HtUndoable *self);
  void (*redo) (HtUndoable *self);
};

gboolean ht_undoable_can_undo (HtUndoable *self);
gboolean ht_undoable_can_redo (HtUndoable *self);

/* These do nothing when there is nothing to do. */
void ht_undoable_undo (HtUndoable *self);
void ht_undoable_redo (HtUndoable *self);
