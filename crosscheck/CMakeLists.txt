shisen_library(crosscheck OPTIMISE 1 USES shisen_harness)
