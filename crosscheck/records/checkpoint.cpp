#include "crosscheck/records/checkpoint.hpp"

#include "base/hash.hpp"
#include "base/interrupt.hpp"

namespace shisen {
namespace {

constexpr std::string_view checkpoint_format = "shisen-checkpoint";
constexpr std::uint64_t checkpoint_version = 1;
constexpr std::uint64_t blocks_in_sample = 16;

}  // namespace

std::string checksum_of(Json record) {
  record.erase("checksum");
  return in_hex(hash_text(json_text(record)));
}

Checkpoint::Checkpoint(fs::path path, const Run& run, const Schedule& schedule)
    : path_(std::move(path)),
      lock_(path_),
      submissions_(run.submissions),
      run_(identity_of(run)),
      provenance_(provenance_of(run)),
      loaded_(run.submissions),
      schedule_(schedule) {
  run_["shard"] = fmt::format("{}/{}", schedule.shard.index, schedule.shard.count);
  run_["block_size"] = schedule.block_size;
}

std::string Checkpoint::text_of(const ResumePoint& resume_point) {
  Json record{{"format", checkpoint_format},
              {"format_version", checkpoint_version},
              {"run", run_},
              {"loaded", json_of(loaded())},
              {"unconfirmed", is_from_another_release_},
              {"blocks", std::to_string(resume_point.blocks)},
              {"tally", json_of(resume_point.tally)}};
  record.update(provenance_);
  record["checksum"] = checksum_of(record);
  return json_text(record) + "\n";
}

ResumePoint Checkpoint::parse(std::string_view text) {
  const Json record = parse_object(text);
  require_format(record, checkpoint_format, checkpoint_version);
  if (text_in(record, "checksum") != checksum_of(record)) {
    throw BadRecord("damaged: its checksum is wrong");
  }
  const std::string difference =
      first_difference(member(record, "run"), parse_object(json_text(run_)));
  if (!difference.empty()) throw BadRecord("from another run: " + difference);
  const bool is_confirmed = confirms_code(record, parse_object(json_text(provenance_)));
  if (const auto file = loaded_.adopt(loaded_in(record))) {
    throw BadRecord(fmt::format("from another run: {} has changed", *file));
  }

  ResumePoint resume_point{count_in(record, "blocks"), tally_from(member(record, "tally"))};
  if (resume_point.blocks > schedule_.blocks() ||
      resume_point.tally.boards != schedule_.boards_in(resume_point.blocks)) {
    throw BadRecord("damaged: its counts do not fit the run");
  }
  is_from_another_release_ =
      resume_point.blocks > 0 && (!is_confirmed || flag_in(record, "unconfirmed"));
  return resume_point;
}

Resumption Checkpoint::resume(const BlockWork& work) {
  if (!fs::exists(path_)) return {};
  const std::string left_alone = "the checkpoint " + path_.string() + " was left as it is";
  Resumption resumption{
      naming_errors(left_alone, [&] { return parse(read_file(path_, 1 << 20)); })};
  if (resumption.start.blocks == 0) return resumption;
  if (is_from_another_release_) resumption.notes.emplace_back(from_another_release);
  for (const Submission& each : submissions_) {
    if (const auto caveat = caveat_about(each.name)) resumption.notes.push_back(*caveat);
  }
  // Any program may also read data that shisen knows nothing of.
  const bool has_program =
      std::ranges::any_of(submissions_, [](auto& each) { return each.program != nullptr; });
  if (!has_program && !is_from_another_release_) return resumption;
  const LoadedCode::Hashes known = loaded();
  run_sample_again(work, resumption);
  // An import may lead to another file now, though the earlier one is unchanged.
  for (const auto& [file, hash] : loaded()) {
    if (is_from_another_release_ || known.contains(file)) continue;
    throw BadRecord(
        fmt::format("{}: from another run: what is loaded has changed: it now includes {}",
                    left_alone, LoadedCode::path_in(file)));
  }
  return resumption;
}

// The blocks are spread evenly up to the last, since boards grow harder along an enumeration.
void Checkpoint::run_sample_again(const BlockWork& work, Resumption& resumption) const {
  const std::uint64_t finished = resumption.start.blocks;
  const std::uint64_t sample = std::min(finished, blocks_in_sample);
  std::uint64_t done = 0;
  for (; done < sample && resumption.mismatches.empty() && !is_interrupted(); ++done) {
    const std::uint64_t block = sample == 1 ? 0 : done * (finished - 1) / (sample - 1);
    resumption.mismatches =
        work(schedule_.block(block), [](std::uint64_t) { return !is_interrupted(); }).mismatches;
  }
  if (resumption.notes.empty()) return;
  resumption.notes.back() +=
      fmt::format("; {} of the checkpoint's {} ran again", done, counted(finished, "block"));
}

void Checkpoint::save(const ResumePoint& resume_point) {
  if (!path_.empty()) replace_file(path_, text_of(resume_point));
}

void Checkpoint::save_if_due(const ResumePoint& resume_point) {
  if (since_saved_.seconds() < 1) return;
  save(resume_point);
  since_saved_ = {};
}

}  // namespace shisen
