// Finds the scheme and the authority. It takes on trust any escape, any byte above 0x7F and any
// character that has no place in a URI, since the whole text is checked for those.

#if defined(URIGRAM_HEAD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef URIGRAM_HEAD_INL
#undef URIGRAM_HEAD_INL
#else
#define URIGRAM_HEAD_INL
#endif

#include "generated/characters.hpp"
#include "simd/block-inl.hpp"
#include "syntax/kernels.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {

/// The head is the scheme and the authority. `usual` reads one only if it lies in the first block,
/// as most do, and so needs no function call.
enum class Reach : std::uint8_t { usual, any };

/// How far the layout is filled in.
enum class HeadStatus : std::uint8_t {
  /// Up to `path_begin`.
  read,
  /// Up to `host_begin`, where a bracket stands.
  ip_literal,
  /// Up to `scheme_end`.
  bad_authority,
  bad_start,
  out_of_reach,
};

template <Reach Covers>
class Head {
 public:
  /// `text` is not empty.
  HWY_INLINE Head(std::string_view text, const Block& first) : text_(text), first_(first) {}

  HWY_INLINE HeadStatus read(const StartRule& rule, Layout& layout) const {
    const std::size_t colon =
        Covers == Reach::usual ? lowest(~first_.front_in(chars::scheme)) : find(not_scheme, 0);
    std::size_t scheme_end = 0;
    if (HWY_LIKELY(colon < text_.size() && text_[colon] == delimiter::after_scheme)) {
      if (HWY_UNLIKELY(!chars::alpha.contains(text_[0]) || !rule.with_scheme)) {
        return HeadStatus::bad_start;
      }
      scheme_end = colon + 1;
    } else {
      // RFC 3986 section 4.2: the first segment of a relative path has no colon. One that does
      // may have a scheme too long for the search above.
      const std::size_t segment_end = find(not_first_segment, 0);
      if (at(segment_end) == delimiter::after_scheme || is_out_of_reach(segment_end)) return unsure;
      if (!rule.without_scheme) return HeadStatus::bad_start;
    }
    layout.scheme_end = narrow(scheme_end);
    constexpr std::string_view slashes = delimiter::before_authority;
    if (HWY_LIKELY(scheme_end + slashes.size() <= text_.size() &&
                   std::memcmp(text_.data() + scheme_end, slashes.data(), slashes.size()) == 0)) {
      return read_authority(scheme_end + slashes.size(), layout);
    }
    layout.host_begin = layout.host_end = layout.path_begin = layout.scheme_end;
    return HeadStatus::read;
  }

  /// Goes on from the end of the host.
  HWY_INLINE HeadStatus read_port(std::size_t host_end, Layout& layout) const {
    const std::size_t end =
        at(host_end) == delimiter::before_port ? find(not_port, host_end + 1) : host_end;
    layout.host_end = narrow(host_end);
    layout.path_begin = narrow(end);
    if (is_out_of_reach(end)) return HeadStatus::out_of_reach;
    return not_authority_end.contains(at(end)) ? HeadStatus::bad_authority : HeadStatus::read;
  }

 private:
  static constexpr CharSet trusted = CharSet({&delimiter::before_escape, 1}) | CharSet::non_ascii();
  static constexpr CharSet not_scheme = ~chars::scheme;
  static constexpr CharSet not_first_segment = ~(chars::segment_nz_nc | trusted);
  static constexpr CharSet not_userinfo = ~(chars::userinfo | trusted);
  static constexpr CharSet not_name = ~(chars::reg_name | trusted);
  static constexpr CharSet not_port = ~chars::port;
  static constexpr CharSet beyond_name = chars::authority - chars::reg_name;
  static constexpr CharSet not_authority_end = chars::authority | trusted;
  static constexpr HeadStatus unsure =
      Covers == Reach::usual ? HeadStatus::out_of_reach : HeadStatus::bad_start;

  HWY_INLINE HeadStatus read_authority(std::size_t begin, Layout& layout) const {
    const std::size_t name_end = find(not_name, begin);
    if (HWY_UNLIKELY(is_out_of_reach(name_end))) return HeadStatus::out_of_reach;
    layout.host_begin = narrow(begin);
    // If the name ends the text, its own last character is tested, which saves a branch.
    if (HWY_LIKELY(!beyond_name.contains(text_[name_end - (name_end == text_.size() ? 1 : 0)]))) {
      layout.host_end = layout.path_begin = narrow(name_end);
      return HeadStatus::read;
    }
    if (text_[begin] == delimiter::before_ip_literal) return HeadStatus::ip_literal;
    const std::size_t sign = find(not_userinfo, begin);
    if (is_out_of_reach(sign)) return HeadStatus::out_of_reach;
    if (at(sign) != delimiter::after_userinfo) return read_port(name_end, layout);
    layout.host_begin = narrow(sign + 1);
    if (at(sign + 1) == delimiter::before_ip_literal) return HeadStatus::ip_literal;
    return read_port(find(not_name, sign + 1), layout);
  }

  // The first member of `stops` from `from` on, or the end of the text.
  HWY_INLINE std::size_t find(const CharSet& stops, std::size_t from) const {
    if (Covers == Reach::usual) {
      if (HWY_UNLIKELY(from >= Block::width)) return Block::width;
      return least(from + lowest(first_.in(stops) >> from), first_.size());
    }
    const Bits found = first_.in(stops) | ~first_.text();
    if (from < Block::width && found >> from != 0) return from + lowest(found >> from);
    return from + HWY_NAMESPACE::find_first_in(text_.substr(from), stops);
  }

  HWY_INLINE bool is_out_of_reach(std::size_t found) const {
    return Covers == Reach::usual && found >= Block::width;
  }

  // Whether a host is followed by a path cannot be predicted, so this has no branch.
  HWY_INLINE char at(std::size_t index) const {
    return static_cast<char>(text_[least(index, text_.size() - 1)] & -int{index < text_.size()});
  }

  static HWY_INLINE std::uint32_t narrow(std::size_t offset) {
    return static_cast<std::uint32_t>(offset);
  }

  std::string_view text_;
  const Block& first_;
};

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
