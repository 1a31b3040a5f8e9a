shisen_library(generators
  SOURCES
    canvas.cpp
    dealing.cpp
    enumeration.cpp
    families/chain.cpp
    families/deadlock.cpp
    families/edges.cpp
    families/near_miss.cpp
    families/plain.cpp
    plan.cpp
    registry.cpp
    stream.cpp
  USES shisen_board Boost::headers)
