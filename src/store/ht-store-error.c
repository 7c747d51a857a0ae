#include "store/ht-store-error.h"

G_DEFINE_QUARK (HtStoreError, ht_store_error)

gboolean
ht_store_fail (GError **error, HtStoreError code, const char *detail)
{
  g_set_error_literal (error, HT_STORE_ERROR, (int) code, detail);
  return FALSE;
}
