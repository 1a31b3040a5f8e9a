#pragma once

#include <stdexcept>

#include "harness/process/supervisor.hpp"

namespace shisen {

/// A solution that cannot be built or started. That is no finding about its answers.
class SetupError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A process that speaks the worker protocol of docs/architecture.md.
std::unique_ptr<Session> start_worker(const Launch& launch, const Limits& limits,
                                      const SessionOptions& options);

/// A program that reads plain boards and prints answer lines, started afresh for each batch.
std::unique_ptr<Session> start_command(const Launch& launch, const Limits& limits,
                                       const SessionOptions& options);

/// What a worker is sent for a batch.
std::string batch_request(std::span<const Board> boards, bool holds_replies);

/// The boards in plain notation, each with its line end.
std::string plain_boards(std::span<const Board> boards);

}  // namespace shisen
