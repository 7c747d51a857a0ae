/* Depth first, so that there is a whole play to show however soon the limits end the search. */

#include "solver/colors/ht-ties.h"

/* The bytes that a state costs besides its own, and the work of keeping it. */
#define OVERHEAD 128
#define KEEPING_WORK 30

typedef struct
{
  GBytes *state;
  guint played, least;
} Branch;

struct _HtTies
{
  const HtPlay *play;
  HtBudget *budget;
  GArray *open;      /* a stack of Branch */
  GHashTable *forks; /* the states with a tie, and after how many moves each was met, plus one */
  guint played;      /* in the states that are being added */
  guint best;
};

void
ht_ties_add (HtTies *self, gconstpointer state, guint least)
{
  if (self->played + least >= self->best)
    return;
  if (least == 0)
    {
      self->best = self->played;
      return;
    }
  g_array_append_vals (self->open,
                       &(Branch){ g_bytes_new (state, self->play->size), self->played, least }, 1);
  ht_budget_spend (self->budget, KEEPING_WORK + self->play->size / 2);
}

/* Plays that have met are noticed at their next tie. That saves keeping the states between. */
static void
follow (HtTies *self, const Branch *branch)
{
  const guint met = GPOINTER_TO_UINT (g_hash_table_lookup (self->forks, branch->state));
  const guint n_open = self->open->len;

  if (branch->played + branch->least >= self->best || (met > 0 && met <= branch->played + 1))
    return;
  self->played = branch->played + 1;
  ht_budget_spend (self->budget, self->play->rule (self->play->graph,
                                                   g_bytes_get_data (branch->state, NULL), self));
  if (self->open->len > n_open + 1)
    g_hash_table_insert (self->forks, g_bytes_ref (branch->state), GUINT_TO_POINTER (self->played));
}

static gboolean
may_go_on (const HtTies *self)
{
  const gsize memory = self->budget->limits->memory;
  const gsize n_states = self->open->len + g_hash_table_size (self->forks);

  return !self->budget->spent && (memory == 0 || n_states * (self->play->size + OVERHEAD) < memory);
}

HtLuck
ht_ties_search (const HtPlay *play, HtLengths lengths, HtBudget *budget)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Branch));
  g_autoptr (GHashTable) forks =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  HtTies self = { play, budget, open, forks, .best = lengths.most + 1 };

  ht_ties_add (&self, play->start, play->least);
  while (open->len > 0 && self.best > lengths.enough && may_go_on (&self))
    {
      const Branch branch = g_array_index (open, Branch, open->len - 1);

      g_array_set_size (open, open->len - 1);
      follow (&self, &branch);
      g_bytes_unref (branch.state);
    }
  for (guint i = 0; i < open->len; i++)
    g_bytes_unref (g_array_index (open, Branch, i).state);
  return (HtLuck){ self.best, open->len == 0 || self.best <= lengths.enough };
}
