shisen_library(solver USES shisen_board hwy::hwy)

# Highway includes this file again for each instruction set.
set_source_files_properties(bitmask/vector.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
