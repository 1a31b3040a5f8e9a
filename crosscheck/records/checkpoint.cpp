#include "crosscheck/records/checkpoint.hpp"

#include "base/hash.hpp"
#include "crosscheck/records/result.hpp"

namespace shisen {
namespace {

constexpr std::string_view checkpoint_format = "shisen-checkpoint";
constexpr std::uint64_t checkpoint_version = 1;

}  // namespace

std::string checksum_of(Json record) {
  record.erase("checksum");
  return in_hex(hash_text(json_text(record)));
}

Checkpoint::Checkpoint(fs::path path, Json run_identity, Json code, const Schedule& schedule)
    : path_(std::move(path)),
      run_(std::move(run_identity)),
      code_(std::move(code)),
      schedule_(schedule) {
  run_["shard"] = fmt::format("{}/{}", schedule.shard.index, schedule.shard.count);
  run_["block_size"] = schedule.block_size;
}

std::string Checkpoint::text_of(const ResumePoint& resume_point) const {
  Json record{{"format", checkpoint_format},
              {"format_version", checkpoint_version},
              {"run", run_},
              {"code", code_},
              {"unconfirmed", is_unconfirmed_},
              {"blocks", std::to_string(resume_point.blocks)},
              {"tally", json_of(resume_point.tally)}};
  record["checksum"] = checksum_of(record);
  return json_text(record) + "\n";
}

ResumePoint Checkpoint::parse(std::string_view text) {
  const Json record = parse_object(text);
  require_format(record, checkpoint_format, checkpoint_version);
  if (text_in(record, "checksum") != checksum_of(record)) {
    throw BadRecord("damaged: its checksum is wrong");
  }
  std::string difference = first_difference(member(record, "run"), parse_object(json_text(run_)));
  if (difference.empty() && record.contains("code")) {
    difference = code_difference(record["code"], code_);
  }
  if (!difference.empty()) throw BadRecord("from another run: " + difference);

  ResumePoint resume_point{count_in(record, "blocks"), tally_from(member(record, "tally"))};
  if (resume_point.blocks > schedule_.blocks() ||
      resume_point.tally.boards != schedule_.boards_in(resume_point.blocks)) {
    throw BadRecord("damaged: its counts do not fit the run");
  }
  is_unconfirmed_ =
      resume_point.blocks > 0 && (!record.contains("code") || flag_in(record, "unconfirmed"));
  return resume_point;
}

ResumePoint Checkpoint::load() {
  if (!fs::exists(path_)) return {};
  return naming_errors("the checkpoint " + path_.string() + " was left as it is",
                       [&] { return parse(read_file(path_, 1 << 20)); });
}

void Checkpoint::save(const ResumePoint& resume_point) const {
  if (!path_.empty()) replace_file(path_, text_of(resume_point));
}

void Checkpoint::save_if_due(const ResumePoint& resume_point) {
  if (since_saved_.seconds() < 1) return;
  save(resume_point);
  since_saved_ = {};
}

}  // namespace shisen
