/* toolkit.h, as build-aux/lint precompiles it for clang-tidy.
 *
 * clang-tidy runs every check over the libraries' inline functions, and discards what it finds.
 * Most of those serve g_autoptr(), so for the libraries' own types it gets declarations alone. */

#include <glib.h>

typedef void HtCleanup (void *);

#pragma push_macro("_GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS")
#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
  typedef Type *Type##_autoptr;                                                                    \
  typedef GList *Type##_listautoptr;                                                               \
  typedef GSList *Type##_slistautoptr;                                                             \
  typedef GQueue *Type##_queueautoptr;                                                             \
  void glib_autoptr_clear_##Type (Type *);                                                         \
  HtCleanup glib_autoptr_cleanup_##Type, glib_listautoptr_cleanup_##Type,                          \
      glib_slistautoptr_cleanup_##Type, glib_queueautoptr_cleanup_##Type;
#include "toolkit.h"
#pragma pop_macro("_GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS")
