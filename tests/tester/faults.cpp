// Faults of the kinds that real parsers have.

#include <algorithm>
#include <urigram/parse.hpp>

#include "tester/judging/components.hpp"
#include "tests/tester/planted.hpp"
#include "text/ascii.hpp"

namespace urigram::test {
namespace {

using namespace testing;
using enum Component;
using Text = std::string;
using Places = std::vector<Component>;

bool holds(const Text& text, std::string_view piece) { return text.find(piece) != Text::npos; }

void replace_all(Text& text, std::string_view piece, std::string_view with) {
  for (std::size_t at = text.find(piece); at != Text::npos;
       at = text.find(piece, at + with.size())) {
    text.replace(at, piece.size(), with);
  }
}

/// The parser sees `mend` applied to each of the places, so it accepts what that mends.
Fault tolerates(Text name, const Places& places, const std::function<void(Text&)>& mend) {
  return {std::move(name), Kind::accepted_invalid, [=](Request& request) {
            if (parse(request.input)) return;
            Components parts = split_components(request.input);
            for (const Component place : places) {
              if (parts[place]) mend(*parts[place]);
            }
            request.input = join_components(parts);
          }};
}

Fault tolerates_any_of(Text name, const Places& places, const Text& characters) {
  return tolerates(std::move(name), places, [=](Text& text) {
    std::replace_if(
        text.begin(), text.end(),
        [&](char c) {
          return holds(characters, {&c, 1});
        },
        '1');
  });
}

Fault changes(Text name, Kind kind, const Places& places,
              const std::function<void(Text&, Answer&)>& change) {
  return {std::move(name), kind, {}, [=](const Request&, Reply& reply) {
            for (const Component place : places) {
              if (auto* text = std::get_if<Text>(&reply.answer[place])) change(*text, reply.answer);
            }
          }};
}

Fault refuses(Text name, const Places& places, const std::function<bool(const Text&)>& is_refused) {
  return changes(std::move(name), Kind::refused_valid, places, [=](Text& text, Answer& answer) {
    if (is_refused(text)) answer.ok = false;
  });
}

Fault refuses_any_of(Text name, const Places& places, const Text& characters) {
  return refuses(std::move(name), places,
                 [=](const Text& text) { return text.find_first_of(characters) != Text::npos; });
}

Fault breaks(Text name, Kind kind, const std::function<bool(const Text&)>& is_trigger) {
  return {std::move(name), kind, {}, [=](const Request& request, Reply& reply) {
            if (is_trigger(request.input)) reply = {{}, kind};
          }};
}

Fault resolves(
    Text name,
    const std::function<void(const Components&, const Components&, Components&)>& change) {
  const auto after = [=](const Request& request, Reply& reply) {
    auto* output = std::get_if<Text>(&reply.answer.output);
    if (output == nullptr) return;
    Components target = split_components(*output);
    change(split_components(request.base), split_components(request.input), target);
    *output = join_components(target);
  };
  return {std::move(name), Kind::wrong_result, {}, after, Op::resolve};
}

bool is_big_port(const Text& digits) {
  const Text number = digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
  return number.size() > 5 || (number.size() == 5 && number > "65535");
}

void mend_groups(Text& literal, const std::function<bool(std::string_view)>& is_tolerated) {
  if (!literal.starts_with('[') || !literal.ends_with(']') || literal.size() < 2) return;
  const Text before = literal;
  for (const std::string_view group : split_at(before, "[]:.")) {
    if (is_tolerated(group)) literal.replace(literal.find(group), group.size(), "1");
  }
}

std::vector<Fault> acceptances() {
  Text every_byte;
  for (int byte = 0; byte < 256; ++byte) every_byte += static_cast<char>(byte);
  return {
      tolerates_any_of("caret in pchar", {path, query, fragment}, "^"),
      tolerates_any_of("bar in path", {path}, "|"),
      tolerates_any_of("brackets in query", {query}, "[]"),
      tolerates_any_of("space in userinfo", {userinfo}, " "),
      tolerates_any_of("controls in userinfo", {userinfo}, every_byte.substr(0, 9)),
      tolerates_any_of("unwise anywhere", {userinfo, host, path, query, fragment}, "{}|^`\\"),
      tolerates_any_of("anything in fragment", {fragment}, every_byte),
      tolerates_any_of("non-ASCII anywhere", {userinfo, host, path, query, fragment},
                       every_byte.substr(128)),
      tolerates_any_of("unchecked escapes", {userinfo, host, path, query, fragment}, "%"),
      tolerates_any_of("underscore in scheme", {scheme}, "_"),
      tolerates_any_of("anything in port", {port}, every_byte),
      tolerates_any_of("last at sign", {userinfo}, "@"),
      tolerates("digit starts scheme", {scheme},
                [](Text& text) {
                  if (is_number(text.substr(0, 1))) text[0] = 'x';
                }),
      tolerates("zone", {host},
                [](Text& text) {
                  if (text.starts_with('[') && text.ends_with(']') && holds(text, "%25"))
                    text = text.substr(0, text.find("%25")) + ']';
                }),
      tolerates("five-digit group", {host},
                [](Text& text) {
                  mend_groups(text, [](std::string_view group) {
                    return group.size() == 5 &&
                           group.find_first_not_of("0123456789abcdefABCDEF") == Text::npos;
                  });
                }),
      tolerates("big octet", {host},
                [](Text& text) {
                  mend_groups(text, [](std::string_view group) {
                    return group.size() == 3 && is_number(group) && group > "255";
                  });
                }),
      tolerates("nine groups", {host},
                [](Text& text) {
                  if (text.starts_with('[') && text.ends_with(']') && !holds(text, "::") &&
                      std::count(text.begin(), text.end(), ':') == 8 &&
                      check(text.substr(0, text.rfind(':')) + ']', Production::host)) {
                    text = "[::]";
                  }
                }),
      tolerates("padded octet", {host},
                [](Text& text) {
                  if (text.starts_with('[')) replace_all(text, ".00", ".0");
                }),
      tolerates("eight groups and a gap", {host},
                [](Text& text) {
                  const std::size_t gap = text.find("::");
                  if (gap == Text::npos || holds(text, ":::")) return;
                  if (check(Text(text).erase(gap, 1), Production::host)) text = "[::]";
                }),
      tolerates("anything in IPv6", {host},
                [](Text& text) {
                  if (text.starts_with('[') && text.find(']') == text.size() - 1 &&
                      ascii::to_lower(text[1]) != 'v')
                    text = "[::]";
                }),
      tolerates("empty future", {host},
                [](Text& text) {
                  if (text.starts_with("[v")) replace_all(text, ".]", ".1]");
                }),
      tolerates("closing bracket in a name", {host},
                [](Text& text) {
                  if (!text.starts_with('[')) replace_all(text, "]", "1");
                }),
      {"strips line breaks", Kind::accepted_invalid,
       [](Request& request) {
         std::erase_if(request.input, [](char c) { return c == '\t' || c == '\r' || c == '\n'; });
       }},
      {"ends at NUL", Kind::accepted_invalid,
       [](Request& request) { request.input = request.input.substr(0, request.input.find('\0')); }},
      {"colon in first segment",
       Kind::accepted_invalid,
       {},
       [](const Request& request, Reply& reply) {
         if (reply.answer.ok || request.input.starts_with('/')) return;
         const Text rooted = "./" + request.input;
         reply.answer = expectation({.input = rooted, .rule = request.rule});
         if (reply.answer.ok) std::get<Text>(reply.answer[path]).erase(0, 2);
       }},
      {"final newline", Kind::accepted_invalid,
       [](Request& request) {
         if (request.input.ends_with('\n')) request.input.pop_back();
       }},
      {"trims", Kind::accepted_invalid,
       [](Request& request) {
         request.input.erase(request.input.find_last_not_of(" \t\r\n") + 1);
         request.input.erase(0, request.input.find_first_not_of(" \t\r\n"));
       }},
      {"backslash", Kind::accepted_invalid,
       [](Request& request) { replace_all(request.input, "\\", "/"); }},
  };
}

std::vector<Fault> refusals() {
  return {
      refuses_any_of("no tilde", {userinfo, host, path, query, fragment}, "~"),
      refuses_any_of("no plus in scheme", {scheme}, "+"),
      refuses_any_of("no sub-delims in host", {host}, "!$&'()*+,;="),
      refuses_any_of("no escapes in host", {host}, "%"),
      refuses_any_of("no question mark in fragment", {fragment}, "?"),
      refuses("big port", {port}, is_big_port),
      refuses("empty port", {port}, [](const Text& text) { return text.empty(); }),
      refuses("empty host", {host}, [](const Text& text) { return text.empty(); }),
      refuses("capital V", {host}, [](const Text& text) { return text.starts_with("[V"); }),
      refuses("dotted IPv6", {host},
              [](const Text& text) {
                return kind_of_host(text) == HostKind::ipv6 && holds(text, ".");
              }),
      refuses("long host", {host}, [](const Text& text) { return text.size() > 63; }),
      changes("needs scheme", Kind::refused_valid, {path},
              [](Text&, Answer& answer) {
                if (answer[scheme] == Value(nullptr)) answer.ok = false;
              }),
      changes("bare scheme", Kind::refused_valid, {path},
              [](Text& text, Answer& answer) {
                if (text.empty() && answer[host] == Value(nullptr) &&
                    answer[scheme] != Value(nullptr))
                  answer.ok = false;
              }),
  };
}

std::vector<Fault> misreadings() {
  const auto to_lower = [](Text& text, Answer&) {
    std::transform(text.begin(), text.end(), text.begin(), ascii::to_lower);
  };
  return {
      changes("IPv4 prefix", Kind::different_host, {host},
              [](Text& text, Answer&) {
                for (std::size_t size = std::min<std::size_t>(text.size(), 15); size >= 7; --size) {
                  if (parse_ipv4(text.substr(0, size))) return text.resize(size);
                }
              }),
      changes("final dot", Kind::different_host, {host},
              [](Text& text, Answer&) {
                if (text.ends_with('.')) text.pop_back();
              }),
      {"userinfo runs past the hash", Kind::different_host,
       [](Request& request) {
         const Components parts = split_components(request.input);
         const bool ends_authority = parts[host] && parts[path]->empty() && !parts[query];
         if (ends_authority && holds(parts[fragment].value_or(""), "@")) {
           request.input[request.input.find('#')] = '1';
         }
       }},
      changes("port wraps", Kind::wrong_result, {port},
              [](Text& text, Answer&) {
                if (is_big_port(text)) text = "0";
              }),
      changes("parameters", Kind::wrong_result, {path},
              [](Text& text, Answer&) { text = text.substr(0, text.find(';')); }),
      changes("plus is space", Kind::wrong_result, {query},
              [](Text& text, Answer&) { replace_all(text, "+", " "); }),
      changes("merges slashes", Kind::wrong_result, {path},
              [](Text& text, Answer&) { replace_all(text, "//", "/"); }),
      changes("drops password", Kind::wrong_result, {userinfo},
              [](Text& text, Answer&) { text = text.substr(0, text.find(':')); }),
      changes("path case", Kind::wrong_result, {path}, to_lower),
      changes("host case", Kind::representation, {host}, to_lower),
      changes("empty query", Kind::representation, {query},
              [](Text& text, Answer& answer) {
                if (text.empty()) answer[query] = nullptr;
              }),
      changes("no brackets", Kind::representation, {host},
              [](Text& text, Answer&) {
                if (text.starts_with('[')) text = text.substr(1, text.size() - 2);
              }),
      changes("always a query", Kind::representation, {path},
              [](Text&, Answer& answer) {
                if (answer[query] == Value(nullptr)) answer[query] = Text();
              }),
  };
}

std::vector<Fault> breakdowns_and_resolutions() {
  return {
      breaks("crash on NUL escape", Kind::crash,
             [](const Text& text) { return holds(text, "%00"); }),
      breaks("crash on bracket", Kind::crash, [](const Text& text) { return holds(text, "["); }),
      breaks("crash on open bracket", Kind::crash,
             [](const Text& text) { return holds(text, "//[") && !holds(text, "]"); }),
      breaks(
          "crash on IPv4", Kind::crash,
          [](const Text& text) { return !!parse_ipv4(split_components(text)[host].value_or("")); }),
      breaks("crash on big port", Kind::crash,
             [](const Text& text) {
               const Text digits = split_components(text)[port].value_or("");
               return is_number(digits) && is_big_port(digits);
             }),
      breaks("crash on final percent", Kind::crash,
             [](const Text& text) { return text.ends_with('%'); }),
      breaks("hang on a dot after the gap", Kind::hang,
             [](const Text& text) { return holds(text, "[::."); }),
      breaks("hang on controls", Kind::hang,
             [](const Text& text) {
               return std::any_of(text.begin(), text.end(),
                                  [](char c) { return c >= 0 && c < ' '; });
             }),
      breaks("hang when long", Kind::hang, [](const Text& text) { return text.size() > 200; }),
      resolves("keeps base fragment",
               [](const Components& base, const Components&, Components& target) {
                 if (!target[fragment]) target[fragment] = base[fragment];
               }),
      resolves("drops base query", [](const Components&, const Components& reference,
                                      Components& target) { target[query] = reference[query]; }),
      resolves("keeps dots if absolute",
               [](const Components&, const Components& reference, Components& target) {
                 if (reference[host]) target[path] = reference[path];
               }),
      resolves("loses final slash",
               [](const Components&, const Components& reference, Components& target) {
                 Text& result = *target[path];
                 if (reference[path]->ends_with('.') && result.size() > 1 && result.ends_with('/'))
                   result.pop_back();
               }),
  };
}

}  // namespace

const std::vector<Fault>& all_faults() {
  static const std::vector<Fault> faults = [] {
    std::vector<Fault> all;
    for (const auto& some :
         {acceptances(), refusals(), misreadings(), breakdowns_and_resolutions()}) {
      all.insert(all.end(), some.begin(), some.end());
    }
    return all;
  }();
  return faults;
}

}  // namespace urigram::test
