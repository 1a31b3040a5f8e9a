// Highway compiles this file once for each instruction set, by including it again.
// Its macros stay in here.

#include <algorithm>
#include <cctype>
#include <cstring>
#include <vector>

#include "solver/bitmask/bitmask.hpp"
#include "solver/bitmask/play.hpp"
#include "solver/bitmask/scalar_kernel.hpp"

// The kernel needs to know the length of a vector when it is compiled; Arm machines use NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/bitmask/vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace shisen::bitmask::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <typename Tag, typename Mask>
HWY_INLINE StripBits bits_of(Tag tag, Mask mask) {
  // Only the bytes that were written are read back, which lets the compiler keep them in a
  // register.
  constexpr std::size_t length = (hn::MaxLanes(Tag()) + 7) / 8;
  using Bits = hwy::UnsignedFromSize<length>;
  std::array<std::uint8_t, sizeof(StripBits)> bytes{};
  hn::StoreMaskBits(tag, mask, bytes.data());
  Bits bits = 0;
  std::memcpy(&bits, bytes.data(), length);
  return bits;
}

struct VectorKernel {
  template <int Window>
  static Marks classify(const char* cells) {
    if constexpr (Window < 16) {
      return ScalarKernel::classify<Window>(cells);
    } else {
      const hn::CappedTag<std::uint8_t, Window> tag;
      StripBits walls = 0;
      StripBits empties = 0;
      for (std::size_t i = 0; i < Window; i += hn::Lanes(tag)) {
        const auto vector = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(cells) + i);
        walls |= bits_of(tag, hn::Eq(vector, hn::Set(tag, wall_cell))) << i;
        empties |= bits_of(tag, hn::Eq(vector, hn::Set(tag, empty_cell))) << i;
      }
      return {.walls = walls, .tiles = ~StripBits{0} >> (word_bits - Window) & ~(walls | empties)};
    }
  }

  static Marks classify_overlay(std::span<const std::string> rows, int start) {
    const hn::CappedTag<std::uint8_t, word_bits> tag;
    const auto empty = hn::Set(tag, empty_cell);
    alignas(word_bits) std::array<std::uint8_t, word_bits> overlay;
    for (std::size_t i = 0; i < word_bits; i += hn::Lanes(tag)) {
      auto changed = hn::Zero(tag);
      for (const std::string& row : rows) {
        const auto* const cells = reinterpret_cast<const std::uint8_t*>(row.data()) + start + i;
        changed = hn::Or(changed, hn::Xor(hn::LoadU(tag, cells), empty));
      }
      hn::Store(hn::Xor(changed, empty), tag, &overlay[i]);
    }
    return classify<word_bits>(reinterpret_cast<const char*>(overlay.data()));
  }

  static LetterSet free_letters(const Blockers& blockers, LetterSet standing) {
    const hn::CappedTag<LetterSet, 16> tag;
    const auto present = hn::Set(tag, standing | permanent_blocker);
    StripBits free = 0;
    for (std::size_t i = 0; i < letter_count; i += hn::Lanes(tag)) {
      const auto by_row = hn::And(hn::Load(tag, &blockers.row_first[i]), present);
      const auto by_column = hn::And(hn::Load(tag, &blockers.column_first[i]), present);
      free |= bits_of(tag, hn::Eq(hn::Min(by_row, by_column), hn::Zero(tag))) << i;
    }
    return standing & free;
  }
};

// Flattened, so that the scalar parts are compiled for this instruction set too.
HWY_FLATTEN Solved solve_vector(const Rows& rows, const Rules& rules) {
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
  return solve_scalar(rows, rules);  // Highway always has an emulated target, which is never used.
#else
  return solve_with<VectorKernel>(rows, rules);
#endif
}

}  // namespace shisen::bitmask::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace shisen::bitmask {
namespace {

HWY_EXPORT(solve_vector);

Backend backend_for(std::int64_t target) {
  std::string name = hwy::TargetName(target);
  for (char& c : name) c = static_cast<char>(std::tolower(c));
  if (name == "avx3") name = "avx512";
  hwy::ChosenTarget chosen;
  chosen.Update(target);
  const auto& table = HWY_DISPATCH_TABLE(solve_vector);
  return {name, table[std::size(table) == 1 ? 0 : chosen.GetIndex()]};
}

std::vector<Backend> detect_backends() {
  std::vector<Backend> found;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    const bool emulated = target == HWY_SCALAR || target == HWY_EMU128;
    if (!emulated && std::endian::native == std::endian::little) {
      found.push_back(backend_for(target));
    }
  }
  found.push_back({"scalar", solve_scalar});
  return found;
}

}  // namespace

std::span<const Backend> backends() {
  static const std::vector<Backend> all = detect_backends();
  return all;
}

}  // namespace shisen::bitmask
#endif
