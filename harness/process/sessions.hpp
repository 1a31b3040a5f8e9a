// The two ways to talk to someone's program.
#pragma once

#include "base/error.hpp"
#include "harness/process/supervisor.hpp"

namespace shisen {

/// A solution that cannot be built or started. That is no finding about its answers.
class SetupError : public Error {
 public:
  using Error::Error;
};

/// The file, in a worker's folder, where it lists the files that it loads as it runs.
inline constexpr std::string_view loaded_listing = "loaded";

using StartSession = std::unique_ptr<Session>(const Launch&, const Limits&, const SessionOptions&);

/// A process that speaks the worker protocol of docs/architecture.md.
StartSession start_worker;
/// A program that reads plain boards and prints answer lines, started afresh for each batch.
StartSession start_command;

/// Starts a worker, and says what went wrong before it was ready for a board, if anything did.
std::optional<Reply> failure_to_start(const Launch& launch, const Limits& limits);

/// Has a worker answer the boards once, with no limits, and then end. For a tool that watches it,
/// once the answers are known to be right. Returns what it wrote to standard error if it failed.
std::optional<std::string> run_worker_to_end(const Launch& launch, std::span<const Board> boards);

}  // namespace shisen
