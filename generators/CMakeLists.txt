shisen_library(generators USES shisen_board)
