#include "tools/gate/history/history.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <fstream>

#include "base/build_info.hpp"
#include "base/hash.hpp"
#include "tools/gate/yardstick.hpp"
#include "tools/runner/checkout.hpp"
#include "tools/runner/fingerprint.hpp"

namespace shisen {

// The commit of the built-in solvers, if any. cmake/StampRevision.cmake writes this function.
std::optional<Revision> build_revision();

namespace {

constexpr std::string_view history_format = "shisen-history";
constexpr std::uint64_t history_version = 2;
constexpr std::streamsize longest_line = max_record_bytes;
// A file that starts with this many bad lines is no history.
constexpr std::size_t max_opening_problems = 100;

Json json_of(const std::optional<Revision>& revision) {
  if (!revision) return {{"commit", nullptr}, {"subject", nullptr}, {"dirty", nullptr}};
  return {{"commit", revision->commit},
          {"subject", revision->subject},
          {"dirty", revision->dirty},
          {"depth", revision->depth},
          {"url", revision->url},
          {"parent", revision->parent},
          {"branch_depth", revision->branch_depth}};
}

Json json_of(const HistoryRecord& record) {
  Json json{{"format", history_format}, {"format_version", history_version}, {"time", record.time}};
  json.update(json_of(record.results.at(0).revision));
  json["environment"] = shisen::json_of(record.environment);
  json["rules"] = record.rules;
  json["method"] = record.method;
  json["version"] = record.release;
  std::map<std::string, std::string> sets;
  for (const RecordedResult& result : record.results) {
    Json row{{"solution", result.solution},     {"set", result.set},
             {"set_hash", result.set_hash},     {"boards", result.boards},
             {"samples", result.samples},       {"compiler", result.toolchain.compiler},
             {"flags", result.toolchain.flags}, {"instructions", or_null(result.instructions)}};
    if (!result.yardstick.empty())
      row["yardstick"] = {{"id", result.yardstick_id}, {"samples", result.yardstick}};
    row.update(json_of(result.revision));
    json["results"].push_back(row);
    sets[result.set] = result.set_hash;
  }
  json["sets_hash"] = in_hex(hash_text(json_text(sets)));
  return json;
}

std::vector<double> samples_in(const Json& object) {
  std::vector<double> samples;
  for (const Json& sample : array_in(object, "samples"))
    samples.push_back(duration_from(sample, "a sample"));
  if (samples.empty()) throw BadRecord("damaged: a result has no samples");
  return samples;
}

// The optional keys, here and below, are those that a record of an earlier release may lack.
Revision revision_from(const Json& row) {
  Revision revision{.commit = text_in(row, "commit"),
                    .subject = text_in(row, "subject"),
                    .dirty = flag_in(row, "dirty")};
  if (row.contains("depth")) revision.depth = count_in(row, "depth");
  if (row.contains("url")) revision.url = text_in(row, "url");
  if (row.contains("parent")) revision.parent = text_in(row, "parent");
  if (row.contains("branch_depth")) revision.branch_depth = count_in(row, "branch_depth");
  // A stored address may have a secret in its query.
  if (revision.url.find_first_of(query_marks) != npos) revision.url.clear();
  return revision;
}

RecordedResult result_from(const Json& row) {
  RecordedResult result{.solution = text_in(row, "solution"),
                        .set = text_in(row, "set"),
                        .set_hash = text_in(row, "set_hash"),
                        .boards = count_in(row, "boards")};
  if (!member(row, "commit").is_null()) result.revision = revision_from(row);
  result.samples = samples_in(row);
  if (row.contains("compiler"))
    result.toolchain = {text_in(row, "compiler"), text_in(row, "flags")};
  if (!row.value("instructions", Json()).is_null())
    result.instructions = duration_from(row["instructions"], "instructions");
  if (row.contains("yardstick")) {
    result.yardstick_id = text_in(row["yardstick"], "id");
    result.yardstick = samples_in(row["yardstick"]);
    if (result.yardstick.size() != result.samples.size())
      throw BadRecord("damaged: its yardstick does not fit its samples");
  }
  return result;
}

HistoryRecord record_from(std::string_view line) {
  const Json json = parse_object(line);
  require_format(json, history_format, history_version);
  HistoryRecord record{.time = text_in(json, "time"),
                       .environment = environment_from(member(json, "environment")),
                       .rules = text_in(json, "rules")};
  if (count_in(json, "format_version") > 1) record.method = text_in(json, "method");
  if (json.contains("version")) record.release = text_in(json, "version");
  for (const Json& row : array_in(json, "results")) record.results.push_back(result_from(row));
  if (record.results.empty()) throw BadRecord("damaged: it has no results");
  return record;
}

std::optional<Revision> revision_of(const Submission& submission, Progress& progress) {
  try {
    if (submission.has_source()) {
      const BuildJob& job = submission.build->job();
      if (!job.checkout) return shisen::revision_of(job.source, files_used_by(*submission.build));
      Revision past = job.checkout->revision();
      past.dirty = !submission.untracked_files().empty();
      past.branch_depth = line_through(".", past.commit).size();
      return past;
    }
    if (auto built_from = build_revision()) return built_from;
    throw SetupError("shisen was not built in a git repository");
  } catch (const SetupError& error) {
    progress.note(fmt::format("the commit of {} cannot be read, so the record names none: {}",
                              submission.name, error.what()));
    return std::nullopt;
  }
}

// A kill or a full disk may have left half a line, which readers skip.
bool ends_with_whole_line(const Descriptor& file) {
  const off_t size = lseek(file.number(), 0, SEEK_END);
  if (size <= 0) return true;
  char last = 0;
  return pread(file.number(), &last, 1, size - 1) == 1 && last == '\n';
}

}  // namespace

HistoryRecord record_of(const BenchResult& result, std::span<const Submission> submissions,
                        Progress& progress) {
  HistoryRecord record{.time = utc_now(),
                       .environment = this_environment(),
                       .rules = describe(result.measurements.at(0).set->rules),
                       .method = method_id(result.cache),
                       .release = std::string(build::version)};
  std::set<std::string> names;
  for (const Submission& each : submissions) names.insert(each.name);
  for (const Submission& submission : submissions) {
    const std::optional<Revision> revision = revision_of(submission, progress);
    const Toolchain toolchain = toolchain_of(submission);
    for (const Measurement& each : result.measurements) {
      if (each.solution != submission.name) continue;
      record.results.push_back({.solution = lasting_name(each.solution, names),
                                .revision = revision,
                                .set = each.set->name,
                                .set_hash = each.set->hash(),
                                .boards = each.boards,
                                .samples = each.samples,
                                .yardstick_id = yardstick_id(),
                                .yardstick = each.yardstick,
                                .instructions = each.instructions,
                                .toolchain = toolchain});
    }
  }
  return record;
}

void append_record(const fs::path& history, const HistoryRecord& record) {
  const std::string line = json_text(json_of(record)) + "\n";
  require_readable(line, "the record");
  const Descriptor file = open_to_append(history);
  if (is_stream(history)) return write_all(file, line, history);
  if (flock(file.number(), LOCK_EX) != 0) throw_system_error("cannot lock " + history.string());
  write_all(file, ends_with_whole_line(file) ? line : "\n" + line, history);
  if (fsync(file.number()) != 0 && errno != EINVAL) {
    throw_system_error("cannot write " + history.string());
  }
}

// A killed writer may have cut the first line short, and another tool may have put spaces in.
bool is_history(const fs::path& path) {
  const std::string opening = fmt::format(R"({{"format":"{}")", history_format);
  const std::string packed = replace_all(trimmed(read_start(path, max_record_bytes)), " ", "");
  const bool is_cut_short = packed.size() > 2 && opening.starts_with(packed);
  return is_cut_short || (packed.starts_with('{') && contains("\n" + packed, "\n" + opening));
}

History read_history(std::istream& input) {
  History history;
  const auto buffer = std::make_unique_for_overwrite<std::array<char, longest_line>>();
  for (std::size_t number = 1; input.getline(buffer->data(), longest_line).gcount() > 0; ++number) {
    if (input.fail()) {
      throw BadRecord(
          fmt::format("line {} is longer than the limit of {} MiB", number, longest_line >> 20));
    }
    // The count includes the line end, which only the last line may lack.
    const auto length = static_cast<std::size_t>(input.gcount() - (input.eof() ? 0 : 1));
    const std::string_view line = trimmed({buffer->data(), length});
    try {
      if (!line.empty()) history.records.push_back(record_from(line));
    } catch (const BadRecord& error) {
      history.problems.push_back(fmt::format("line {} was skipped: {}", number, error.what()));
    }
    if (history.records.empty() && history.problems.size() == max_opening_problems) break;
  }
  if (input.bad()) throw BadRecord("it cannot be read");
  if (!history.records.empty()) return history;
  throw BadRecord("it holds no record" +
                  (history.problems.empty() ? "" : "; " + history.problems[0]));
}

History read_history_file(const fs::path& path) {
  std::ifstream input(path, std::ios::binary);
  if (!input) throw_system_error("cannot open " + path.string());
  return naming_errors(path, [&] { return read_history(input); });
}

}  // namespace shisen
