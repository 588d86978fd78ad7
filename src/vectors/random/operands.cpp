#include <urigram/convert.hpp>
#include <urigram/parse.hpp>

#include "text/ascii.hpp"
#include "vectors/model/model.hpp"
#include "vectors/random/generators.hpp"
#include "vectors/suite/texts.hpp"

namespace urigram::vectors {
namespace {

using testing::Op;

// Texts from the whole grammar seldom hold a dot segment, or share a host or a directory.
constexpr std::string_view everyday_abnf = R"(
everyday = ( [ known ":" ] [ "//" server ] / step ) *4( "/" step ) [ "?" *2word ] [ "#" *2word ]
known    = "http" / %s"http" / %s"https" / %s"x"
server   = [ word "@" ] ( %s"a" / "a.b" / "1.2.3.4" / "[::A]" / "[" IPv6address "]" ) [ ":" number ]
number   = "" / "80" / "443" / "080" / 1*5DIGIT
step     = "" / "." / ".." / ".." / dots / %s"a" / %s"b" / %s"a:b" / 1*2word
dots     = 1*3( "." / "%2e" )
word     = %s"q" / "/../" / "%" ( "41" / "7e" / "2f" / "3a" / "25" / "c3%a9" ) / pct-encoded / pchar
)";

std::string sentence_of(const testing::Language& language, std::size_t max_size, Prng& prng) {
  std::string text;
  write_sentence(Model::of(language).graph(), max_size, prng, text);
  return text;
}

}  // namespace

RandomOperands::RandomOperands(Op op, Rule rule, std::size_t max_size)
    : op_(op),
      rule_(rule),
      with_scheme_(is_iri_rule(rule) ? Rule::iri : Rule::uri),
      max_size_(max_size),
      everyday_(*testing::Language::from_abnf(everyday_abnf)) {}

std::string RandomOperands::reference(Rule rule, Prng& prng) const {
  while (!prng.one_in(8)) {
    std::string text = sentence_of(everyday_, max_size_, prng);
    if (parse(text, rule)) return text;
  }
  return sentence_of(rule, max_size_, prng);
}

// Another spelling, which may or may not mean the same.
std::string RandomOperands::respelled(std::string text, Prng& prng) const {
  const std::string original = text;
  const std::size_t at = prng.up_to(text.size());
  switch (prng.below(5)) {
    case 0: text.replace(at, 1, escaped({&text[at], 1})); break;
    case 1: text.replace(at, 1, 1, ascii::to_upper(text[at])); break;
    case 2: text.insert(at, prng.one_in(2) ? "/." : "/a/.."); break;
    case 3: text.insert(at, prng.one_in(2) ? ":80" : "/"); break;
    default: text.erase(at, 1);
  }
  return parse(text, rule_) ? text : original;
}

// Domain names and NFC depend on the version of Unicode, so they are left to the default suite.
void RandomOperands::choose_conversion(testing::Request& request, Prng& prng) const {
  const Form sri = prng.one_in(2) ? Form::sri_json : Form::sri_xml;
  switch (prng.below(4)) {
    case 0:
      request.input = reference(Rule::uri_reference, prng);
      request.to = name_of(sri);
      break;
    case 1:
      request.input = *convert(reference(Rule::uri_reference, prng), sri);
      request.from = name_of(sri);
      request.to = name_of(Form::uri);
      break;
    default:
      request.input = reference(Rule::iri_reference, prng);
      request.to = name_of(prng.one_in(2) ? Form::uri : Form::iri);
      request.generic = true;
  }
}

testing::Request RandomOperands::request(bool is_mutated, Prng& prng) const {
  if (op_ == Op::expand) return random_expansion(is_mutated, max_size_, prng);
  testing::Request request{.op = op_};
  if (op_ == Op::convert) {
    choose_conversion(request, prng);
  } else {
    request.input = reference(op_ == Op::relativize ? with_scheme_ : rule_, prng);
  }
  if (op_ == Op::resolve || op_ == Op::relativize) request.base = reference(with_scheme_, prng);
  if (op_ == Op::normalize) request.rule = testing::protocol_name(rule_);
  if (op_ == Op::normalize || op_ == Op::equal)
    request.level = prng.one_in(2) ? "syntax" : "scheme";
  if (op_ == Op::equal) request.other = respelled(request.input, prng);
  if (op_ == Op::set) {
    const Component part = prng.pick(testing::answered_components);
    const std::string source = reference(rule_, prng);
    request.component = name_of(part);
    request.value = parse(source, rule_)->get(part);
  }
  if (is_mutated) {
    const std::size_t position = prng.up_to(request.input.size());
    mutate_at(request.input, position, Model::of(testing::Language(rule_)).dictionary(), prng);
    if (request.from.empty()) cut_to(request.input, max_size_);
  }
  return request;
}

}  // namespace urigram::vectors
