#include "tools/cli/present/page.hpp"

#include "base/translate.hpp"
#include "tools/cli/pages/page_sources.hpp"
#include "tools/support/output.hpp"

namespace shisen::cli {
namespace {

// Only "<" could end the script element that holds the data.
std::string inert_json(const Json& data) { return replace_all(json_text(data), "<", "\\u003c"); }

// The page loads nothing: its style, data and scripts are all in it.
std::string page_of(const Json& data, std::string_view script) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>shisen</title>
<style>
{}</style>
</head>
<body>
<noscript>This page draws itself with JavaScript.</noscript>
<script type="application/json" id="data">{}</script>
<script>
{}
{}</script>
</body>
</html>
<!-- {} -->
)",
                     tr("en"), pages::page_css, inert_json(data), pages::dom_js, script,
                     checksum_mark);
}

Json tiles_json(const Field& field) {
  Json tiles = Json::array();
  for (const auto [letter, cell] : field.tiles()) {
    tiles.push_back({std::string(1, letter), cell.row, cell.col});
  }
  return tiles;
}

Json captions_of(const Playback& playback, const Answer& answer, const Rules& rules) {
  Json captions = Json::array();
  for (const Step& step : playback.steps) {
    captions.push_back(tr("Move {} of {}: {}, {}", captions.size() + 1, playback.steps.size(),
                          step.letter, describe(step.route)));
  }
  std::string ending = answer.is_decided() ? tr("No move is left.") : tr("The board is undecided.");
  for (const StuckPair& stuck : playback.stuck) {
    ending += fmt::format("\n{}: {}", stuck.letter, describe_blockage(stuck, rules));
  }
  captions.push_back(answer.is_cleared() ? tr("The board is cleared.") : ending);
  return captions;
}

Json json_of(Cell cell) { return Json::array({cell.row, cell.col}); }

Json json_of(const Route& route) {
  Json points = Json::array();
  for (const Cell cell : route.waypoints()) points.push_back(json_of(cell));
  return points;
}

Json json_of(const StuckPair& stuck) {
  Json routes = Json::array();
  for (const auto& [route, blocker] : stuck.routes) {
    routes.push_back({{"route", json_of(route)},
                      {"blocked_by", std::string(1, blocker.letter)},
                      {"at", json_of(blocker.cell)}});
  }
  return {{"letter", std::string(1, stuck.letter)},
          {"tiles", Json::array({json_of(stuck.move.from), json_of(stuck.move.to)})},
          {"routes", routes}};
}

}  // namespace

Json fact(std::string_view name, std::string_view value) {
  return Json::array({name, printable_lines(value)});
}

Json fact_with_code(std::string_view name, std::string_view sentence, std::string_view lines) {
  const std::string_view code = lines.substr(0, lines.find_last_not_of('\n') + 1);
  return Json::array({name, printable_lines(sentence), printable_lines(code)});
}

Json chart_point(double x, const Interval& y, std::string_view note) {
  return {{"x", x},
          {"y", y.estimate},
          {"low", y.low},
          {"high", y.high},
          {"note", printable_lines(note)}};
}

void add_series(Json& chart, std::string_view name, const Json& points) {
  if (!points.empty()) chart["series"].push_back({{"name", printable(name)}, {"points", points}});
}

std::string chart_page(std::string_view title, const Json& facts, const Json& sections) {
  return page_of({{"title", printable(title)}, {"facts", facts}, {"sections", sections}},
                 fmt::format("{}\n{}", pages::figure_js, pages::chart_js));
}

Json game_of(std::string_view title, const Json& facts, const Board& board, const Answer& answer,
             const Rules& rules) {
  const Playback playback = answer.is_decided() ? play_back(board, answer, rules) : Playback{};
  Json game{{"title", printable(title)},
            {"facts", facts},
            {"board", board.rows},
            {"captions", captions_of(playback, answer, rules)}};
  game.update(playback_json(playback));
  // The tiles before each move, and after the last.
  Field field(board.rows, rules);
  game["positions"].push_back(tiles_json(field));
  for (const Step& step : playback.steps) {
    field.play(step.move());
    game["positions"].push_back(tiles_json(field));
  }
  return game;
}

std::string replay_page(Json page, const Rules& rules) {
  page.update({{"ring", rules.ring}, {"back", tr("Back")}, {"next", tr("Next")}});
  return page_of(page, pages::replay_js);
}

Json playback_json(const Playback& playback) {
  Json json{{"moves", Json::array()}, {"stuck", Json::array()}};
  for (const auto& [letter, route] : playback.steps) {
    json["moves"].push_back({{"letter", std::string(1, letter)}, {"route", json_of(route)}});
  }
  for (const StuckPair& stuck : playback.stuck) json["stuck"].push_back(json_of(stuck));
  return json;
}

}  // namespace shisen::cli
