// The former name of raw_board.hpp, which tools/check/solve.hpp still includes.
#pragma once

#include "tools/notation/raw_board.hpp"
