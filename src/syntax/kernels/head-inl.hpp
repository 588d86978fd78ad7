// Finds the head: the scheme and the authority. It takes on trust any escape, any byte above 0x7F
// and any character that has no place in a URI, since the whole text is checked for those.

#if defined(URIGRAM_HEAD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef URIGRAM_HEAD_INL
#undef URIGRAM_HEAD_INL
#else
#define URIGRAM_HEAD_INL
#endif

#include "generated/characters.hpp"
#include "generated/reference_table.hpp"
#include "simd/block-inl.hpp"
#include "syntax/ipv6_shape.hpp"
#include "syntax/kernels.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {

inline constexpr CharSet taken_on_trust =
    CharSet({&delimiter::before_escape, 1}) | CharSet::non_ascii();

/// Two ways to find the first member of `stops` from `from` on, or else the end of the text. The
/// first makes no function call, but looks no further than the first block, where most heads end.
struct InFirstBlock {
  static constexpr std::size_t reach = Block::width;
  const Block& first;

  HWY_INLINE std::size_t find(const CharSet& stops, std::size_t from) const {
    if (HWY_UNLIKELY(from >= reach)) return reach;
    return least(from + lowest(first.in(stops) >> from), first.size());
  }
  /// It may stop short in a scheme of more than 16 characters.
  HWY_INLINE std::size_t scheme_size() const { return lowest(~first.front_in(chars::scheme)); }
};

struct InWholeText {
  static constexpr std::size_t reach = SIZE_MAX;
  std::string_view text;

  HWY_INLINE std::size_t find(const CharSet& stops, std::size_t from) const {
    return from + HWY_NAMESPACE::find_first_in({text.data() + from, text.size() - from}, stops);
  }
  HWY_INLINE std::size_t scheme_size() const {
    static constexpr CharSet not_scheme = ~chars::scheme;
    return find(not_scheme, 0);
  }
};

/// How far the layout is filled in.
enum class HeadStatus : std::uint8_t {
  /// Up to `path_begin`.
  read,
  /// Up to `host_begin`, where a bracket stands.
  ip_literal,
  /// As in "//name:8x/": up to `path_begin`, where the digits end. `path_end` is borrowed for the
  /// end of what an "@" would have made a userinfo.
  bad_port,
  /// Up to `scheme_end`.
  bad_authority,
  bad_start,
  out_of_reach,
};

template <class Search>
class Head {
 public:
  /// `text` is not empty.
  HWY_INLINE Head(std::string_view text, Search search) : text_(text), search_(search) {}

  HWY_INLINE HeadStatus read(Rule rule, Layout& layout) const {
    const std::size_t colon = search_.scheme_size();
    std::size_t scheme_end = 0;
    if (HWY_LIKELY(colon < text_.size() && text_[colon] == delimiter::after_scheme)) {
      if (HWY_UNLIKELY(!chars::alpha.contains(text_[0]) ||
                       !allows<&StartRule::with_scheme>(rule))) {
        return HeadStatus::bad_start;
      }
      scheme_end = colon + 1;
    } else {
      // RFC 3986 section 4.2: the first segment of a relative path has no colon.
      const std::size_t segment_end = find(not_first_segment, 0);
      if (is_out_of_reach(segment_end)) return HeadStatus::out_of_reach;
      if (at(segment_end) == delimiter::after_scheme || !allows<&StartRule::without_scheme>(rule)) {
        return HeadStatus::bad_start;
      }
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

  /// Goes on from the bracket at `host_begin`, if an IPv6 address follows that has no dots. Only
  /// for a search in the first block.
  HWY_INLINE HeadStatus read_ipv6_address(Layout& layout) const {
    static constexpr CharSet not_address = ~(chars::hexdig | CharSet({&delimiter::before_port, 1}));
    const std::size_t begin = layout.host_begin + 1;
    const std::size_t end = find(not_address, begin);
    if (is_out_of_reach(end) || at(end) != delimiter::after_ip_literal ||
        !ipv6_shapes.is_address(search_.first.template equal<delimiter::before_port>() >> begin,
                                end - begin)) {
      return HeadStatus::ip_literal;
    }
    return read_port(end + 1, layout);
  }

  /// The same for any IP literal.
  HWY_INLINE HeadStatus read_ip_literal(Layout& layout) const {
    static constexpr CharSet closing({&delimiter::after_ip_literal, 1});
    using reference_table::table;
    const std::size_t begin = layout.host_begin;
    const std::size_t end = least(find(closing, begin) + 1, text_.size());
    const auto state = table.after(reference_table::start_of(Production::host),
                                   {text_.data() + begin, end - begin});
    return table.is_accepting(state) ? read_port(end, layout) : HeadStatus::bad_authority;
  }

 private:
  static constexpr CharSet not_first_segment = ~(chars::segment_nz_nc | taken_on_trust);
  static constexpr CharSet not_userinfo = ~(chars::userinfo | taken_on_trust);
  static constexpr CharSet not_name = ~(chars::reg_name | taken_on_trust);
  static constexpr CharSet not_port = ~chars::port;
  static constexpr CharSet beyond_name = chars::authority - chars::reg_name;
  static constexpr CharSet not_authority_end = chars::authority | taken_on_trust;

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
    if (at(sign) != delimiter::after_userinfo) {
      const HeadStatus status = read_port(name_end, layout);
      if (status != HeadStatus::bad_authority || layout.path_begin == sign) return status;
      layout.path_end = narrow(sign);
      return HeadStatus::bad_port;
    }
    layout.host_begin = narrow(sign + 1);
    if (at(sign + 1) == delimiter::before_ip_literal) return HeadStatus::ip_literal;
    return read_port(find(not_name, sign + 1), layout);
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

  HWY_INLINE std::size_t find(const CharSet& stops, std::size_t from) const {
    return search_.find(stops, from);
  }
  static HWY_INLINE bool is_out_of_reach(std::size_t found) { return found >= Search::reach; }

  // Whether a host is followed by a path cannot be predicted, so this has no branch.
  HWY_INLINE char at(std::size_t index) const {
    return static_cast<char>(text_[least(index, text_.size() - 1)] & -int{index < text_.size()});
  }

  static HWY_INLINE std::uint32_t narrow(std::size_t offset) {
    return static_cast<std::uint32_t>(offset);
  }

  std::string_view text_;
  Search search_;
};

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
