shisen_library(crosscheck USES shisen_harness)
