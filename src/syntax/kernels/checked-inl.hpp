// Spares the recognizer the part of a refused text that the kernel knows to be good.

#if defined(URIGRAM_CHECKED_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef URIGRAM_CHECKED_INL
#undef URIGRAM_CHECKED_INL
#else
#define URIGRAM_CHECKED_INL
#endif

#include "generated/characters.hpp"
#include "simd/block-inl.hpp"
#include "syntax/kernels/sweep-inl.hpp"
#include "syntax/refusal.hpp"
#include "text/utf8.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {

using recognizer::Waypoint;

/// The scheme is good, and so are the plain characters that an authority starts with.
HWY_INLINE Checked checked_in_authority(const Block& first, std::size_t scheme_end) {
  const std::size_t begin = scheme_end + 2;
  if (begin >= Block::width) return {};
  const std::size_t name = lowest(~((first.in(chars::reg_name)&first.text()) >> begin));
  return {static_cast<std::uint32_t>(begin + name),
          name != 0 ? Waypoint::name : Waypoint::authority};
}

/// All is good up to the escape or character that the sweep's `fault` lies in.
HWY_INLINE Checked checked_before(std::size_t fault, std::string_view text, const Layout& head,
                                  std::size_t path_end, std::size_t query_end) {
  std::size_t offset = fault;
  for (std::size_t back = 1; back <= std::min(fault, sweep_overlap); ++back) {
    if (!chars::query.contains(text[fault - back])) offset = fault - back;
  }
  while (offset > 0 && offset < text.size() && utf8::is_continuation(text[offset])) --offset;
  const bool has_authority = head.path_begin != head.scheme_end;
  if (offset <= head.path_begin + (has_authority ? 0 : 1)) {
    return has_authority ? checked_in_authority(Block(text), head.scheme_end) : Checked{};
  }
  // The first segment of a relative path could yet be a scheme, which is a state of its own.
  if (head.path_begin == 0 && offset <= std::min(text.find('/'), path_end)) return {};
  const Waypoint waypoint = offset > query_end  ? Waypoint::fragment
                            : offset > path_end ? Waypoint::query
                                                : Waypoint::path;
  return {static_cast<std::uint32_t>(offset), waypoint};
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
