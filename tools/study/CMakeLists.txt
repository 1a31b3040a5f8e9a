shisen_library(study OPTIMISE 1 USES shisen_bench)
