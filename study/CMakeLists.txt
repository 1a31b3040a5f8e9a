shisen_library(study USES shisen_bench)
