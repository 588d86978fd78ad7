// Finds the scheme and the authority. It takes any escape and any byte above 0x7F on trust, since
// the sweep checks those over the whole text.

#if defined(URIGRAM_HEAD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef URIGRAM_HEAD_INL
#undef URIGRAM_HEAD_INL
#else
#define URIGRAM_HEAD_INL
#endif

#include "generated/characters.hpp"
#include "syntax/automata.hpp"
#include "syntax/kernels.hpp"
#include "syntax/simd/block-inl.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {

/// `usual` covers a head that lies in the first block and has no IP literal, which takes no call.
enum class Reach : std::uint8_t { usual, any };

template <Reach Covers>
class Head {
 public:
  /// `text` is not empty.
  HWY_INLINE Head(std::string_view text, const Block& first) : text_(text), first_(first) {}

  /// Fills in the layout up to `path_begin`, unless the head is invalid or out of reach.
  HWY_INLINE bool read(const StartRule& rule, Layout& layout) const {
    const std::size_t colon =
        Covers == Reach::usual ? lowest(~first_.front_in(chars::scheme)) : find(not_scheme, 0);
    std::size_t scheme_end = 0;
    if (HWY_LIKELY(colon < text_.size() && text_[colon] == ':')) {
      if (HWY_UNLIKELY(!chars::alpha.contains(text_[0]) || !rule.with_scheme)) return false;
      scheme_end = colon + 1;
    } else {
      // RFC 3986 section 4.2: the first segment of a relative path has no colon.
      const std::size_t segment_end = find(not_first_segment, 0);
      if (!rule.without_scheme || at(segment_end) == ':' || is_lost(segment_end)) return false;
    }
    layout.scheme_end = narrow(scheme_end);
    if (HWY_LIKELY(scheme_end + 2 <= text_.size() &&
                   std::memcmp(text_.data() + scheme_end, "//", 2) == 0)) {
      return read_authority(scheme_end + 2, layout);
    }
    layout.host_begin = layout.host_end = layout.path_begin = layout.scheme_end;
    return true;
  }

 private:
  static constexpr CharSet trusted = CharSet("%") | CharSet::non_ascii();
  static constexpr CharSet not_scheme = ~chars::scheme;
  static constexpr CharSet not_first_segment = ~(chars::segment_nz_nc | trusted);
  static constexpr CharSet not_userinfo = ~(chars::userinfo | trusted);
  static constexpr CharSet not_name = ~(chars::reg_name | trusted);
  static constexpr CharSet not_port = ~chars::port;
  // RFC 3986 section 3.2. The NUL is the end of the text; the sweep refuses a real one.
  static constexpr CharSet ends_authority{std::string_view("/?#\0", 4)};

  HWY_INLINE bool read_authority(std::size_t begin, Layout& layout) const {
    std::size_t host_begin = begin;
    std::size_t host_end = find(not_name, begin);
    std::size_t end = host_end;
    if (HWY_UNLIKELY(!ends_authority.contains(at(end)))) {
      if (const std::size_t sign = find(not_userinfo, begin); at(sign) == '@') {
        host_begin = sign + 1;
        host_end = find(not_name, host_begin);
      }
      if (Covers == Reach::any && at(host_begin) == '[') {
        host_end += automata::match_ip_literal(text_.substr(host_begin));
      }
      end = at(host_end) == ':' ? find(not_port, host_end + 1) : host_end;
      if (!ends_authority.contains(at(end))) return false;
    }
    layout.host_begin = narrow(host_begin);
    layout.host_end = narrow(host_end);
    layout.path_begin = narrow(end);
    return !is_lost(end);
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

  HWY_INLINE bool is_lost(std::size_t found) const {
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
