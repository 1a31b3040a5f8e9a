shisen_library(board USES shisen_base)
