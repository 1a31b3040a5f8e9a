shisen_library(board
  SOURCES
    board.cpp
    text.cpp
    validate.cpp
    notation/array_parser.cpp
    notation/array_tokens.cpp
    notation/draft.cpp
    notation/line_forms.cpp
    notation/line_reader.cpp
    notation/reader.cpp
    notation/writer.cpp
  USES fmt::fmt)
