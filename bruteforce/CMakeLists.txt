shisen_library(bruteforce
  SOURCES
    field.cpp
    move_search.cpp
    oracle.cpp
    orders.cpp
    pair_search.cpp
    playback.cpp
    proof.cpp
  USES shisen_board Boost::headers)
