shisen_library(solver
  SOURCES
    bitmask/scalar.cpp
    bitmask/vector.cpp
    greedy.cpp
    ordered_map.cpp
    pairing.cpp
    registry.cpp
    restart.cpp
    rounds.cpp
  USES shisen_board hwy::hwy)
