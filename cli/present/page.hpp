#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"
#include "cli/present/json.hpp"

namespace shisen::cli {

inline constexpr Option html_option{"html", "FILE", "also write one self-contained web page"};

/// The path of an output file, if the option is given. Fails now if it could not be written.
std::optional<std::string> read_output_path(const Arguments& arguments, std::string_view option);

/// A name and a value, for the `facts` that head a page or a part of it.
Json fact(std::string_view name, std::string_view value);

/// A page of tables and charts; pages/chart.js says what a section holds.
void write_chart_page(const std::string& path, std::string_view title, const Json& facts,
                      const Json& sections);

/// One board of a page that steps through moves.
Json game_of(std::string_view title, const Json& facts, const Board& board, const Answer& answer,
             const Rules& rules);
void write_replay_page(const std::string& path, std::string_view title, const Json& facts,
                       const Json& games, const Rules& rules);

}  // namespace shisen::cli
