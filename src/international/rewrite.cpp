#include "international/rewrite.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "operations/failures.hpp"
#include "syntax/unchecked.hpp"

namespace urigram {
namespace {

class Rewriter {
 public:
  Rewriter(const View& identifier, const Profile& profile, const Rewriting& how, std::string& out)
      : text_(identifier.str()), how_(how), out_(out), finder_(identifier, profile) {}

  /// For what has no escapes and no characters beyond ASCII.
  void copy_to(std::size_t end) {
    if (end != position_) out_ += take(end);
  }

  Status rewrite_to(std::size_t end, Component component) {
    for (; domain_ && domain_->component == component; domain_ = finder_.next()) {
      append_text_to(domain_->offset, component);
      if (Status status = how_.append_domain(out_, *domain_); !status) return status;
      position_ = domain_->end();
    }
    append_text_to(end, component);
    return {};
  }

  void append_text_to(std::size_t end, Component component) {
    if (end == position_) return;
    const std::string_view text = take(end);
    if (component == Component::host && hides_address(text)) {
      out_ += text;
    } else {
      how_.append_text(out_, text, component);
    }
  }

 private:
  std::string_view take(std::size_t end) {
    const std::size_t begin = std::exchange(position_, end);
    return text_.substr(begin, end - begin);
  }

  std::string_view text_;
  const Rewriting& how_;
  std::string& out_;
  DomainFinder finder_;
  std::optional<Domain> domain_ = finder_.next();
  std::size_t position_ = 0;
};

/// Each component that the layout gives an end for, with the delimiters around it.
constexpr std::array<std::pair<Component, std::uint32_t Layout::*>, 5> component_ends = {{
    {Component::userinfo, &Layout::host_begin},
    {Component::host, &Layout::host_end},
    {Component::port, &Layout::path_begin},
    {Component::path, &Layout::path_end},
    {Component::query, &Layout::query_end},
}};

}  // namespace

Result<Reference> rewrite(const View& identifier, const Profile& profile, const Rewriting& how) {
  Reference result;
  std::string& out = detail::Unchecked::text(result);
  Layout& layout = detail::Unchecked::layout(result);
  constexpr std::size_t usual_growth = 48;
  out.reserve(identifier.str().size() + usual_growth);

  Rewriter rewriter(identifier, profile, how, out);
  layout.scheme_end = identifier.layout().scheme_end;
  rewriter.copy_to(identifier.userinfo() ? layout.scheme_end : identifier.layout().host_begin);
  for (const auto& [component, end] : component_ends) {
    const Status status = rewriter.rewrite_to(identifier.layout().*end, component);
    if (!status) return status.error();
    layout.*end = static_cast<std::uint32_t>(out.size());
  }
  rewriter.append_text_to(identifier.str().size(), Component::fragment);
  if (out.size() > max_size) return result_too_long();
  return result;
}

}  // namespace urigram
