shisen_library(bruteforce USES shisen_board Boost::headers)
