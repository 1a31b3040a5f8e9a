#include "cli/present/playback_json.hpp"

namespace shisen::cli {
namespace {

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

Json playback_json(const Playback& playback) {
  Json json{{"moves", Json::array()}, {"stuck", Json::array()}};
  for (const auto& [letter, route] : playback.steps) {
    json["moves"].push_back({{"letter", std::string(1, letter)}, {"route", json_of(route)}});
  }
  for (const StuckPair& stuck : playback.stuck) json["stuck"].push_back(json_of(stuck));
  return json;
}

}  // namespace shisen::cli
