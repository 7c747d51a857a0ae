/* The jobs that move progress to another computer. */

#pragma once

#include "store/ht-job.h"

gboolean ht_transfer_export (HtJob *job, GError **error);
gboolean ht_transfer_import (HtJob *job, GError **error);
