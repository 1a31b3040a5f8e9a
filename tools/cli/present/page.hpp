// Self-contained web pages; their scripts are in pages/.
#pragma once

#include "bruteforce/playback.hpp"
#include "tools/support/json.hpp"
#include "tools/support/statistics.hpp"

namespace shisen::cli {

/// A name and a value, for the `facts` that head a page or a part of it.
Json fact(std::string_view name, std::string_view value);
/// What stands in backticks in the sentence is shown as code, and so are the lines under it.
Json fact_with_code(std::string_view name, std::string_view sentence, std::string_view lines);

/// A point of a line chart, with its interval. The note shows when the reader points at it.
Json chart_point(double x, const Interval& y, std::string_view note);
/// Does nothing if there is no point.
void add_series(Json& chart, std::string_view name, const Json& points);

/// A page of tables and charts; pages/chart.js says what a section holds.
std::string chart_page(std::string_view title, const Json& facts, const Json& sections);

/// One board of a page that steps through moves.
Json game_of(std::string_view title, const Json& facts, const Board& board, const Answer& answer,
             const Rules& rules);
/// The page has a `title`, `facts` and `games`; pages/replay.js says what more it may have.
std::string replay_page(Json page, const Rules& rules);

/// A game as the keys `moves` and `stuck`, for a page and for `solve --explain`.
Json playback_json(const Playback& playback);

}  // namespace shisen::cli
