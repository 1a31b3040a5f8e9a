#pragma once

#include "cli/arguments.hpp"

// The options that name files to write.
namespace shisen::cli {

inline constexpr Option html_option{"html", "FILE", "also write one self-contained web page"};
inline constexpr Option csv_option{"csv", "FILE", "also write the table as CSV"};

/// The path, if the option is given. Fails now, rather than after a long run, if the file could not
/// be written, or is one that the command reads or writes for another purpose.
std::optional<std::string> read_output_path(const Arguments& arguments, std::string_view option);

}  // namespace shisen::cli
