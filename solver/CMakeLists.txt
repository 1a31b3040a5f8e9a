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

# Highway includes this file again for each instruction set.
set_source_files_properties(bitmask/vector.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
