shisen_library(bruteforce
  SOURCES
    field.cpp
    oracle.cpp
    pair_search.cpp
    playback.cpp
    proof.cpp
  USES shisen_board)
