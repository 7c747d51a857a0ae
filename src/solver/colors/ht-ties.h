/* The obvious play follows one rule, which may leave it a choice of moves. This tries those ties.
 */

#pragma once

#include "solver/ht-budget.h"

typedef struct _HtTies HtTies;

/* Calls ht_ties_add() for each move that the rule allows in @state. Returns its work. */
typedef guint (*HtRuleFunc) (gconstpointer graph, gconstpointer state, HtTies *ties);

typedef struct
{
  HtRuleFunc rule;
  gconstpointer graph;
  gconstpointer start; /* a state; two are the same if their bytes are */
  gsize size;          /* of a state */
  guint least;         /* as for ht_ties_add() */
} HtPlay;

/* The lengths that matter. */
typedef struct
{
  guint enough; /* a play of no more moves ends the search */
  guint most;   /* longer ones are left out */
} HtLengths;

/* More moves than any board takes. */
#define HT_ANY_LENGTH G_MAXUINT16

typedef struct
{
  guint moves;      /* of the shortest play found; or one more than the most */
  gboolean settled; /* the limits did not end the search */
} HtLuck;

HtLuck ht_ties_search (const HtPlay *play, HtLengths lengths, HtBudget *budget);

/* Copies @state, which needs at least @least more moves. That is 0 just if it is finished. */
void ht_ties_add (HtTies *self, gconstpointer state, guint least);
