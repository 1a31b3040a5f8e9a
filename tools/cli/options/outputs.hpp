// The options that name what a command writes.
#pragma once

#include "tools/cli/arguments.hpp"
#include "tools/support/output.hpp"

namespace shisen::cli {

extern const FileKind page_file;

/// Parsing fails, rather than the end of a long run, if the file could not be written, may not be
/// replaced, or is one that the command also uses for another purpose.
void add_output(OptionTable& table, const Option& option, std::optional<std::string>& path,
                const FileKind& kind);
/// The same for a file that a run adds to. Its writer checks what the file holds.
void add_output(OptionTable& table, const Option& option, std::optional<std::string>& path);
void add_html(OptionTable& table, std::optional<std::string>& path);
void add_csv(OptionTable& table, std::optional<std::string>& path);
Option checkpoint_option();

}  // namespace shisen::cli
