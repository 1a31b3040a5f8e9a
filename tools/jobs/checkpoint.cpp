#include "tools/jobs/checkpoint.hpp"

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

Checkpoint::Checkpoint(fs::path path, const RunSpec& run, const Schedule& schedule)
    : path_(std::move(path)),
      lock_(path_),
      submissions_(run.submissions),
      run_(identity_in(json_of(run))),
      provenance_(provenance_in(json_of(run))),
      loaded_(run.submissions),
      schedule_(schedule) {
  run_["shard"] = fmt::format("{}/{}", schedule.shard.index, schedule.shard.count);
  run_["block_size"] = schedule.block_size;
}

std::string Checkpoint::text_of(std::uint64_t blocks, const Json& tally) {
  Json record{{"format", checkpoint_format},
              {"format_version", checkpoint_version},
              {"run", run_},
              {"loaded", json_of(loaded())},
              {"unconfirmed", is_from_another_release_},
              {"blocks", std::to_string(blocks)},
              {"tally", tally}};
  record.update(provenance_);
  record["checksum"] = checksum_of(record);
  return json_text(record) + "\n";
}

std::uint64_t Checkpoint::parse(std::string_view text, const TallyReader& read_tally) {
  const Json record = parse_object(text);
  require_format(record, checkpoint_format, checkpoint_version);
  if (text_in(record, "checksum") != checksum_of(record)) {
    throw BadRecord("damaged: its checksum is wrong");
  }
  // This run's values go through text, as the stored ones did, which replaces bytes outside UTF-8.
  const std::string difference =
      first_difference(member(record, "run"), parse_object(json_text(run_)));
  if (!difference.empty()) throw BadRecord("from another run: " + difference);
  const bool is_confirmed = confirms_code(record, parse_object(json_text(provenance_)));
  if (const auto file = loaded_.adopt(loaded_in(record))) {
    throw BadRecord(fmt::format("from another run: {} has changed", *file));
  }

  const std::uint64_t blocks = count_in(record, "blocks");
  const Json& tally = member(record, "tally");
  read_tally(tally);
  if (blocks > schedule_.blocks() || count_in(tally, "boards") != schedule_.boards_in(blocks)) {
    throw BadRecord("damaged: its counts do not fit the run");
  }
  is_from_another_release_ = blocks > 0 && (!is_confirmed || flag_in(record, "unconfirmed"));
  return blocks;
}

std::uint64_t Checkpoint::load(const TallyReader& read_tally) {
  if (!fs::exists(path_)) return 0;
  return naming_errors(left_alone(), [&] { return parse(read_file(path_, 1 << 20), read_tally); });
}

Strings Checkpoint::run_sample_again(std::uint64_t blocks,
                                     const std::function<bool(IndexRange)>& passes) {
  // Someone's program may depend on data that shisen knows nothing of, and so cannot hash.
  const bool has_program = std::ranges::any_of(submissions_, &Submission::has_own_process);
  if (blocks == 0 || !(has_program || is_from_another_release_)) return {};

  // The sample is spread evenly up to the last block, since boards grow harder along an
  // enumeration.
  const LoadedCode::Hashes known = loaded();
  const std::uint64_t sample = std::min(blocks, blocks_in_sample);
  std::uint64_t done = 0;
  for (bool has_passed = true; has_passed && done < sample && !is_interrupted(); ++done) {
    has_passed = passes(schedule_.block(sample == 1 ? 0 : done * (blocks - 1) / (sample - 1)));
  }
  // An import may lead to another file now, though the earlier one is unchanged.
  for (const auto& [file, hash] : loaded()) {
    if (is_from_another_release_ || known.contains(file)) continue;
    throw BadRecord(
        fmt::format("{}: from another run: what is loaded has changed: it now includes {}",
                    left_alone(), LoadedCode::path_in(file)));
  }

  Strings notes;
  if (is_from_another_release_) notes.emplace_back(from_another_release);
  for (const Submission& each : submissions_) {
    if (const auto caveat = caveat_about(each.name)) notes.push_back(*caveat);
  }
  if (!notes.empty()) {
    notes.back() +=
        fmt::format("; {} of the checkpoint's {} ran again", done, counted(blocks, "block"));
  }
  return notes;
}

void Checkpoint::save(std::uint64_t blocks, const Json& tally) {
  if (!path_.empty()) replace_file(path_, text_of(blocks, tally));
  since_saved_ = {};
}

}  // namespace shisen
