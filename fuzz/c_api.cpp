// Every function of the C interface, in any order on one buffer, against its C++ twin.
//
// Each line of the input is a call. Its first byte picks the function, its second the constant, and
// its third which arguments are null or lie in the buffer. Tabs part the rest into three texts.

#include <urigram/urigram.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <string>
#include <urigram/convert.hpp>
#include <urigram/urigram.hpp>
#include <vector>

#include "fuzz/support/law.hpp"

namespace {

using namespace urigram;
using fuzz::require;

/// What a call should give, or nothing if it should fail.
using Wanted = std::optional<std::string>;

Wanted wanted_from(const std::string& text) { return text; }
Wanted wanted_from(const Reference& reference) { return std::string(reference.str()); }
template <class Value, class Failure>
Wanted wanted_from(const Result<Value, Failure>& result) {
  return result ? wanted_from(*result) : std::nullopt;
}

View::OptionalText from_c(urigram_text text) {
  return text.data != nullptr ? View::OptionalText({text.data, text.size}) : std::nullopt;
}

/// A text as C is given it, and a copy that outlives the call.
struct Argument : urigram_text {
  std::string copy;

  bool is_sound() const { return data != nullptr || size == 0; }
  Result<View> view() const { return parse(copy, Rule::iri_reference); }
};

struct Call {
  urigram_buffer* out;
  urigram_error* error;
  int constant;
  Argument a, b, c;
  /// What the buffer showed before the call.
  std::string before;

  bool is_up_to(int last) const { return constant >= 0 && constant <= last; }
  template <class Enum>
  Enum as() const {
    return static_cast<Enum>(constant);
  }
  Content content(const Argument& text) const { return {text.copy, as<Content::Kind>()}; }
  std::optional<Content> value() const {
    return b.data != nullptr ? std::optional(content(b)) : std::nullopt;
  }
  PathStyle style() const {
    return std::array{PathStyle::native, PathStyle::posix, PathStyle::windows}[as<std::size_t>()];
  }

  /// Whether the call succeeded. `is_valid()` is asked only if the arguments are sound.
  template <class IsValid>
  bool ends(int status, bool are_sound, IsValid is_valid) const {
    const int wanted = !are_sound   ? URIGRAM_INVALID_ARGUMENT
                       : is_valid() ? URIGRAM_OK
                                    : URIGRAM_INVALID_INPUT;
    require(status == wanted, "the status follows from the arguments");
    require(status == URIGRAM_OK || error == nullptr || (*error->code != 0 && *error->message != 0),
            "a failure has a code and a message");
    return status == URIGRAM_OK;
  }

  template <class Twin>
  void gives(int status, bool are_sound, Twin twin, const std::string& on_failure = "") const {
    Wanted wanted;
    ends(status, are_sound && out != nullptr, [&] { return (wanted = twin()).has_value(); });
    if (out == nullptr) return;
    require(from_c({out->data, out->size}).value_or("") == wanted.value_or(on_failure),
            "the buffer shows what C++ gives");
    require(out->data == nullptr || out->data[out->size] == '\0', "a result has a terminator");
  }
  template <class Twin>
  void of_text(int status, Twin twin, bool are_sound = true) const {
    gives(status, are_sound && a.is_sound(), [&] { return wanted_from(twin(a.copy)); });
  }
  template <class Twin>
  void of_view(int status, Twin twin, bool are_sound = true) const {
    gives(status, are_sound && a.is_sound(),
          [&] { return a.view() ? wanted_from(twin(*a.view())) : std::nullopt; });
  }
  template <class Twin>
  void of_views(int status, Twin twin) const {
    gives(status, a.is_sound() && b.is_sound(), [&] {
      return a.view() && b.view() ? wanted_from(twin(*a.view(), *b.view())) : std::nullopt;
    });
  }
  template <class Twin>
  void edits(int status, bool are_sound, Twin twin) const {
    const auto edited = [&] {
      Result<Reference> it = Reference::parse(before, Rule::iri_reference);
      return it && twin(*it) ? wanted_from(it) : std::nullopt;
    };
    gives(status, are_sound, edited, before);
  }
  template <class Twin>
  void compares(int status, const int& answer, bool are_sound, Twin twin) const {
    if (ends(status, are_sound && a.is_sound() && b.is_sound(),
             [&] { return a.view() && b.view(); }))
      require(answer == twin(*a.view(), *b.view()), "the answer is that of C++");
  }
};

// The harness passes each text as C does.
#define A it.a.data, it.a.size
#define B it.b.data, it.b.size
#define OUT it.out, it.error
#define TWIN(call) [&]([[maybe_unused]] auto&& x, [[maybe_unused]] auto&&... y) { return call; }

template <class Twin>
void require_same_components(const urigram_parsed& parsed, const Twin& twin) {
  require(
      parsed.valid == 1 && from_c(parsed.host) == twin.host() && from_c(parsed.port) == twin.port(),
      "the host and port are those of C++");
  const urigram_host host = urigram_host_of(&parsed);
  require(host.kind == static_cast<int>(twin.host_kind()) || twin.str().empty(), "so is the kind");
  require(std::ranges::equal(host.address, twin.ipv6_address().value_or(Ipv6Address{})) ||
              std::memcmp(host.address, twin.ipv4_address().value().data(), 4) == 0,
          "so is the address");
  std::uint16_t port = 1;
  urigram_port_number(&parsed, &port, nullptr);
  require(port == twin.port_number().value_or(0), "so is the port number");
  if constexpr (requires { twin.segments(); }) {
    urigram_segments segments = urigram_segments_of(&parsed);
    urigram_parameters all = urigram_parameters_of(&parsed);
    urigram_parameters found = all;
    urigram_text segment;
    urigram_pair pair;
    for (const std::string_view each : twin.segments()) {
      require(urigram_next_segment(&segments, &segment) == 1 && from_c(segment) == each,
              "so is each segment");
    }
    for (const Parameter each : twin.parameters()) {
      const std::string key = each.decoded_key().str();
      require(urigram_next_parameter(&all, &pair) == 1 && from_c(pair.key) == each.key() &&
                  urigram_find_parameter(&found, key.data(), key.size(), &pair) == 1 &&
                  from_c(pair.value) == each.value(),
              "so is each parameter");
    }
    require(urigram_next_segment(&segments, nullptr) + urigram_next_parameter(&all, nullptr) == 0,
            "there are no more items");
  }
}

void parse_each_way(const Call& it) {
  urigram_parsed parsed;
  const bool is_sound = it.a.is_sound() && it.is_up_to(URIGRAM_RULE_IRELATIVE_REF);
  const int status = urigram_parse(A, it.constant, &parsed, it.error);
  if (it.ends(status, is_sound, [&] { return is_valid(it.a.copy, it.as<Rule>()); }))
    require_same_components(parsed, *it.a.view());
  require(urigram_parse_batch(&it.a, 1, it.constant, &parsed) == status, "a batch of one agrees");

  const auto target = parse_target(it.a.copy);
  if (it.ends(urigram_parse_target(A, B, &parsed, it.error), it.a.is_sound() && it.b.is_sound(),
              [&] { return target && (it.b.data == nullptr || target->suits(it.b.copy)); }))
    require_same_components(parsed, *target);

  const auto field = parse_host_field(it.a.copy);
  if (it.ends(urigram_parse_host_field(A, &parsed, it.error), it.a.is_sound(),
              [&] { return field.has_value(); }))
    require_same_components(parsed, *field);
}

void ask_each_question(const Call& it) {
  const bool is_level = it.is_up_to(URIGRAM_LEVEL_SCHEME);
  const auto is_view = [&] { return it.a.view().has_value(); };
  int answer = 0;
  it.compares(urigram_equivalent(A, B, it.constant, &answer, it.error), answer, is_level,
              TWIN(equivalent(x, y..., it.as<Level>())));
  it.compares(urigram_compare(A, B, it.constant, &answer, it.error), answer, is_level,
              [&](const View& x, const View& y) {
                const std::strong_ordering order = compare_normalized(x, y, it.as<Level>());
                return std::is_lt(order) ? -1 : static_cast<int>(std::is_gt(order));
              });
  it.compares(urigram_same_origin(A, B, &answer, it.error), answer, true,
              TWIN(same_origin(x, y...)));

  std::size_t hash = 0;
  if (it.ends(urigram_hash(A, it.constant, &hash, it.error), is_level && it.a.is_sound(), is_view))
    require(hash == hash_normalized(*it.a.view(), it.as<Level>()), "the hash is that of C++");
  urigram_text part;
  if (it.ends(urigram_get(A, it.constant, &part, it.error),
              it.is_up_to(URIGRAM_COMPONENT_PASSWORD) && it.a.is_sound(), is_view))
    require(from_c(part) == it.a.view()->get(it.as<Component>()), "the part is that of C++");
  std::uint16_t port = 0;
  if (it.ends(urigram_effective_port(A, &port, it.error), it.a.is_sound(),
              [&] { return is_view() && effective_port(*it.a.view()); }))
    require(port == *effective_port(*it.a.view()), "the port is that of C++");
}

void rewrite_form(const Call& it) {
  urigram_fields fields;
  it.of_text(urigram_read_form(A, &fields, OUT), TWIN(std::string()));
  const FormData form(it.a.is_sound() && it.out != nullptr ? it.a.copy : "");
  it.gives(urigram_write_form(fields.data, fields.size, OUT), true,
           [&] { return write_form(std::span(form.begin(), form.size())); });
}

void expand_template(const Call& it) {
  const urigram_text list[] = {it.b, it.c};
  const urigram_pair pairs[] = {{it.b, it.c}};
  const urigram_variable variables[] = {{{"v", 1}, it.b, nullptr, nullptr, 0},
                                        {{"l", 1}, {}, list, nullptr, 2},
                                        {{"p", 1}, {}, nullptr, pairs, 1}};
  const auto twin = [&](const UriTemplate& parsed) {
    const auto b = it.b.data != nullptr ? Wanted(it.b.copy) : std::nullopt;
    const auto c = it.c.data != nullptr ? Wanted(it.c.copy) : std::nullopt;
    return parsed.expand(
        {{"v", b}, {"l", std::vector{b, c}}, {"p", std::vector{std::pair(it.b.copy, c)}}});
  };
  it.of_text(urigram_expand(A, variables, std::size(variables), OUT),
             TWIN(UriTemplate::parse(x).and_then(twin)), it.b.is_sound() && it.c.is_sound());
}

void make_target_uri(const Call& it) {
  const auto target = parse_target(it.a.copy);
  const auto host = parse_host_field(it.b.copy);
  it.gives(urigram_target_uri(A, B, it.c.data, it.c.size, OUT),
           it.a.is_sound() && it.b.is_sound() && it.c.is_sound(), [&] {
             return target && host ? wanted_from(target_uri(*target, *host, it.c.copy))
                                   : std::nullopt;
           });
}

void edit(const Call& it, unsigned function) {
  const int kind = it.constant;
  const bool is_content = it.a.is_sound() && it.is_up_to(URIGRAM_CONTENT_ESCAPED);
  const std::size_t index = it.b.copy.size();
  const auto component = static_cast<int>(index % 12);
  const bool is_component = component <= URIGRAM_COMPONENT_PASSWORD;
  const urigram_text segments[] = {it.a, it.b};
  const urigram_pair parameter{it.a, it.b};
  switch (function) {
    case 0:
      return it.edits(urigram_set(it.out, component, A, kind, it.error), is_content && is_component,
                      TWIN(x.set(static_cast<Component>(component), it.content(it.a))));
    case 1:
      return it.edits(urigram_remove(it.out, component, it.error), is_component,
                      TWIN((x.remove(static_cast<Component>(component)), true)));
    case 2:
      return it.edits(urigram_append_segment(it.out, A, kind, it.error), is_content,
                      TWIN(x.append_segment(it.content(it.a))));
    case 3:
      return it.edits(urigram_insert_segment(it.out, index, A, kind, it.error), is_content,
                      TWIN(x.insert_segment(index, it.content(it.a))));
    case 4:
      return it.edits(urigram_replace_segment(it.out, index, A, kind, it.error), is_content,
                      TWIN(x.replace_segment(index, it.content(it.a))));
    case 5:
      return it.edits(urigram_erase_segments(it.out, index, it.as<std::size_t>(), it.error), true,
                      TWIN(x.erase_segments(index, it.as<std::size_t>())));
    case 6:
      return it.edits(urigram_append_parameter(it.out, A, B, kind, it.error),
                      is_content && it.b.is_sound(),
                      TWIN(x.append_parameter(it.content(it.a), it.value())));
    case 7:
      return it.edits(urigram_set_parameter(it.out, A, B, kind, it.error),
                      is_content && it.b.is_sound(),
                      TWIN(x.set_parameter(it.content(it.a), it.value())));
    case 8:
      return it.edits(urigram_erase_parameters(it.out, A, kind, it.error), is_content,
                      TWIN((x.erase_parameters(it.content(it.a)), true)));
    case 9:
      return it.edits(urigram_erase_parameters_matching(it.out, A, it.error), it.a.is_sound(),
                      TWIN((x.erase_parameters_matching(it.a.copy), true)));
    case 10:
      return it.edits(urigram_set_segments(it.out, segments, 2, kind, it.error),
                      is_content && it.b.is_sound(),
                      TWIN(x.set_segments({it.content(it.a), it.content(it.b)})));
    case 11:
      return it.edits(urigram_set_parameters(it.out, &parameter, 1, kind, it.error),
                      is_content && it.b.is_sound(),
                      TWIN(x.set_parameters({{it.content(it.a), it.value()}})));
    default: return it.edits(urigram_sort_parameters(OUT), true, TWIN((x.sort_parameters(), true)));
  }
}

void make(const Call& it, unsigned function) {
  const int k = it.constant;
  const bool is_level = it.is_up_to(URIGRAM_LEVEL_SCHEME);
  const bool is_style = it.is_up_to(URIGRAM_PATH_WINDOWS);
  switch (function) {
    case 0: return parse_each_way(it);
    case 1: return ask_each_question(it);
    case 2: return rewrite_form(it);
    case 3: return expand_template(it);
    case 4: return make_target_uri(it);
    case 5: return it.of_view(urigram_assign(A, OUT), TWIN(Reference(x)));
    case 6: return it.of_views(urigram_resolve(A, B, OUT), TWIN(resolve(x, y...)));
    case 7:
      return it.of_views(urigram_resolve_relative(A, B, OUT), TWIN(resolve_relative(x, y...)));
    case 8: return it.of_views(urigram_relativize(A, B, OUT), TWIN(relativize(x, y...)));
    case 9: return it.of_view(urigram_to_generic_uri(A, OUT), TWIN(to_generic_uri(x)));
    case 10: return it.of_view(urigram_to_generic_iri(A, OUT), TWIN(to_generic_iri(x)));
    case 11: return it.of_view(urigram_mask_password(A, OUT), TWIN(mask_password(x)));
    case 12: return it.of_view(urigram_origin_form(A, OUT), TWIN(origin_form(x)));
    case 13: return it.of_view(urigram_origin(A, OUT), TWIN(origin(x)));
    case 14: return it.of_text(urigram_percent_decode(A, OUT), TWIN(percent_decode(x)));
    case 15: return it.of_text(urigram_form_encode(A, OUT), TWIN(form_encode(x)));
    case 16: return it.of_text(urigram_form_decode(A, OUT), TWIN(form_decode(x)));
    case 17: return it.of_text(urigram_printable(A, OUT), TWIN(printable(x)));
    case 18: return it.of_text(urigram_from_file_path(A, OUT), TWIN(from_file_path(x)));
    case 19:
      return it.of_view(urigram_normalize(A, k, OUT), TWIN(normalize(x, it.as<Level>())), is_level);
    case 20:
      return it.of_view(urigram_normalize_uri(A, k, OUT), TWIN(normalize_uri(x, it.as<Level>())),
                        is_level);
    case 21:
      return it.of_view(urigram_to_file_path(A, k, OUT), TWIN(to_file_path(x, it.style())),
                        is_style);
    case 22:
      return it.of_text(urigram_path_under(A, B, k, OUT),
                        TWIN(path_under(x, it.b.copy, it.style())), is_style && it.b.is_sound());
    case 23:
      return it.of_text(urigram_repair(A, k, OUT), TWIN(repair(x, it.as<Rule>())),
                        it.is_up_to(URIGRAM_RULE_IRELATIVE_REF));
    case 24:
      return it.of_text(urigram_with_default_scheme(A, B, OUT),
                        TWIN(with_default_scheme(x, it.b.copy)), it.b.is_sound());
    case 25:
      return it.of_text(urigram_percent_encode(A, k, OUT),
                        TWIN(percent_encode(x, it.as<Component>())),
                        it.is_up_to(URIGRAM_COMPONENT_NONE));
    case 26:
      return it.of_text(urigram_convert(A, URIGRAM_FORM_DETECT, k, 0, OUT),
                        TWIN(convert(x, it.as<Form>())), it.is_up_to(URIGRAM_FORM_PATH));
    default: return edit(it, function - 27);
  }
}

std::string_view take_until(std::string_view& text, char delimiter) {
  const std::string_view taken = text.substr(0, text.find(delimiter));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

/// By `choice`: the text itself, the buffer from that text's length on, or null with that length.
Argument argument_for(std::string_view text, unsigned choice, const urigram_buffer& buffer) {
  urigram_text given{text.data(), text.size()};
  if (choice == 1 && text.size() < buffer.size) {
    given = {buffer.data + text.size(), buffer.size - text.size()};
  } else if (choice == 2) {
    given.data = nullptr;
  }
  return {given, std::string(from_c(given).value_or(""))};
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr unsigned functions = 40;
  // Each call may multiply the size of the buffer.
  constexpr std::size_t largest_buffer = 1 << 14;
  urigram_buffer buffer{};
  for (std::string_view rest = fuzz::as_text(data, size);
       !rest.empty() && buffer.size < largest_buffer;) {
    std::string_view line = take_until(rest, '\n');
    if (line.size() < 3) continue;
    const auto number = [line](std::size_t at) {
      return static_cast<unsigned char>(line[at] - '0');
    };
    const unsigned choices = number(2);
    line.remove_prefix(3);
    urigram_error error{};
    const Call call{(choices & 0x40U) == 0 ? &buffer : nullptr,
                    (choices & 0x80U) == 0 ? &error : nullptr,
                    static_cast<signed char>(number(1)),
                    argument_for(take_until(line, '\t'), choices & 3U, buffer),
                    argument_for(take_until(line, '\t'), choices >> 2U & 3U, buffer),
                    argument_for(line, choices >> 4U & 3U, buffer),
                    std::string(from_c({buffer.data, buffer.size}).value_or(""))};
    make(call, number(0) % functions);
  }
  urigram_buffer_free(&buffer);
  return 0;
}
