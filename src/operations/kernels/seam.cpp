#include "operations/seam.hpp"

#include "simd/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "operations/kernels/seam.cpp"
#include <hwy/foreach_target.h>

#include "simd/block-inl.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {
namespace {

HWY_INLINE Bits dots_after_slashes(const Block& block) {
  return block.equal('/') << 1U & block.equal('.');
}

/// In the text past its first block. Blocks overlap, so that any two neighbours share one.
HWY_NOINLINE bool has_later_dots(std::string_view text) {
  for (; text.size() > Block::width; text.remove_suffix(Block::width - 1)) {
    if (dots_after_slashes(Block::last_of(text)) != 0) return true;
  }
  return false;
}

/// For a text that has one.
HWY_INLINE std::size_t after_last_slash(std::string_view text) {
  for (;;) {
    const Block last = Block::last_of(text);
    text.remove_suffix(last.size());
    const Bits slashes = last.equal('/');
    if (HWY_LIKELY(slashes != 0)) return text.size() + std::bit_width(slashes);
  }
}

/// The size of a base up to the end of its directory, or 0 if merging takes more than a cut there.
HWY_INLINE std::size_t directory_end(const View& base) {
  // Without an authority, the merged path may be rootless or need a guard.
  if (!base.has_authority() || base.path().empty()) return 0;
  const std::string_view text(base.str().data(), base.layout().path_end);
  if (HWY_UNLIKELY(text.size() >= 2 * Block::width) && has_later_dots(text)) return 0;
  if ((dots_after_slashes(Block(text)) | dots_after_slashes(Block::last_of(text))) != 0) return 0;
  return after_last_slash(text);
}

/// For a reference with `dots`, which must all be in its leading "./" and "../".
HWY_NOINLINE Seam climb(const View& base, std::size_t directory, std::string_view text, Bits dots) {
  const std::size_t root_end = std::size_t{base.layout().path_begin} + 1;
  std::uint32_t skipped = text.starts_with("./") ? 2 : 0;
  for (; skipped + 3 < Block::width && text.substr(skipped).starts_with("../"); skipped += 3) {
    if (directory > root_end) directory = after_last_slash({base.str().data(), directory - 1});
  }
  return dots >> skipped == 0 ? Seam{static_cast<std::uint32_t>(directory), skipped} : Seam{};
}

}  // namespace

Seam find_seam(const View& base, const View& reference) noexcept {
  const std::string_view text = reference.str();
  const std::size_t path_end = reference.layout().path_end;
  if (HWY_UNLIKELY(path_end > Block::width) && has_later_dots({text.data(), path_end})) return {};
  const std::size_t directory = directory_end(base);
  const Block first(text);
  const Bits dots = (first.equal('/') << 1U | 1U) & first.equal('.');
  if (dots != 0) return climb(base, directory, text, dots);
  // A table, since no processor can guess which kind of reference comes next.
  const std::size_t inherited[] = {directory, base.layout().path_begin, base.layout().scheme_end};
  const std::size_t leading_slashes = (text.front() == '/') + reference.has_authority();
  return {static_cast<std::uint32_t>(inherited[leading_slashes])};
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
