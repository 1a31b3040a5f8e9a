#include "cli/present/json.hpp"

#include "bench/build_info.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

constexpr int schema = 1;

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

Json json_header(std::string_view command, const Rules& rules, std::optional<std::uint64_t> seed) {
  return {{"schema", schema},        {"version", build::version},
          {"command", command},      {"seed", seed ? Json(std::to_string(*seed)) : Json()},
          {"rules", json_of(rules)}, {"options", Json::object()}};
}

Json json_of(const Rules& rules) {
  return {{"bends", rules.bends}, {"ring", rules.ring}, {"copies", rules.copies}};
}

Json json_of(const StreamSpec& spec) {
  return {{"family", spec.family},
          {"rows", or_null(spec.options.rows)},
          {"cols", or_null(spec.options.cols)},
          {"pairs", or_null(spec.options.pairs)},
          {"wall_share", or_null(spec.options.wall_share)}};
}

Json json_of(const OracleOptions& oracle) {
  return {{"node_budget", oracle.node_budget ? Json(std::to_string(*oracle.node_budget)) : Json()},
          {"proofs", oracle.proofs}};
}

Json json_of(const Playback& playback) {
  Json json{{"moves", Json::array()}, {"stuck", Json::array()}};
  for (const Step& step : playback.steps) {
    json["moves"].push_back(
        {{"letter", std::string(1, step.letter)}, {"route", json_of(step.route)}});
  }
  for (const StuckPair& stuck : playback.stuck) json["stuck"].push_back(json_of(stuck));
  return json;
}

void print_json(const Json& json) { write_out(json_text(json) + "\n"); }

void print_json_error(std::string_view message) {
  print_json({{"schema", schema}, {"version", build::version}, {"error", message}});
}

JsonList::JsonList(const Json& head, std::string_view key) {
  std::string text = json_text(head);
  text.pop_back();
  print("{},\"{}\":[", text, key);
}

void JsonList::add(const Json& item) {
  write_out((std::exchange(empty_, false) ? "\n" : ",\n") + json_text(item));
}

void JsonList::close(const Json& tail) const {
  print("{}]{}{}\n", empty_ ? "" : "\n", tail.empty() ? "" : ",", json_text(tail).substr(1));
}

}  // namespace shisen::cli
