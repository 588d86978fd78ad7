// Every operation from several threads at once. Nothing else runs in this program, so the threads
// also race to set up whatever is made on first use. scripts/sanitize runs it under TSan.

#include <urigram/urigram.h>

#include <boost/test/unit_test.hpp>
#include <future>
#include <latch>
#include <string>
#include <urigram/fields.hpp>
#include <urigram/international.hpp>
#include <urigram/parse.hpp>
#include <urigram/testing/mutator.hpp>
#include <urigram/testing/random.hpp>
#include <vector>

namespace urigram::testing {
namespace {

struct Shared {
  Schemes schemes;
  Language language = *Language::from_abnf("list = \"(\" *( ALPHA / list ) \")\"\n");
  Language letters = *language.capturing({"ALPHA"});
  Mutator mutator{language};
};

void write_answers(std::string& out) {
  for (const Op op : all_ops) {
    RandomVectors vectors(op, Rule::iri_reference);
    for (int i = 0; i < 100; ++i) write_line(answer(vectors.next().request), out);
  }
}

void write_conversions(std::string& out, const Schemes& schemes) {
  for (const char* text :
       {"http://_a.bücher.例え/é", "x-test://bücher.example/", "mailto:a@é.fr"}) {
    const Reference uri = *to_uri(*parse(text, Rule::iri), schemes);
    out.append(uri.str()).append(to_iri(uri, schemes).str());
    out += check_scheme(uri, schemes) ? '+' : '-';

    urigram_buffer document{};
    urigram_convert(uri.c_str(), uri.str().size(), URIGRAM_FORM_URI, URIGRAM_FORM_SRI_XML, 0,
                    &document, nullptr);
    urigram_convert(document.data, document.size, URIGRAM_FORM_DETECT, URIGRAM_FORM_IRI, 0,
                    &document, nullptr);
    out += document.data;
    urigram_buffer_free(&document);
  }
}

void write_mutations(std::string& out, const Shared& shared) {
  std::string text = "(a)";
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    shared.mutator.mutate(text, seed, 40);
    out += shared.language.check(text) ? text : "invalid";
  }
  out += std::to_string(shared.mutator.dictionary().size());
}

void write_trees(std::string& out, const Shared& shared) {
  for (std::string text = "(a)"; text.size() < 200; text.insert(0, "(b") += "())") {
    for (const Language* language : {&shared.language, &shared.letters}) {
      const std::vector<RuleMatch> matches = *language->parse(text);
      for (const RuleMatch& match : matches) out.append(match.text) += '|';
    }
  }
}

void write_fields(std::string& out, const Schemes& schemes) {
  for (const char* text : {"mailto:a@é.fr?cc=b@c", "urn:ab:c?=d", "x-test://h/a/b"}) {
    const View iri = *parse(text, Rule::iri);
    for (const SchemeFields& fields :
         {*fields_of(iri, schemes), *fields_of(iri, "pchar", schemes)}) {
      for (const SchemeField& field : fields) out.append(field.rule).append("=").append(field.text);
    }
  }
  out += decode_data(*parse("data:;base64,SGk="))->bytes;
}

std::string transcript(const Shared& shared) {
  std::string out;
  write_conversions(out, shared.schemes);
  write_fields(out, shared.schemes);
  write_trees(out, shared);
  write_mutations(out, shared);
  write_answers(out);
  return out;
}

}  // namespace

BOOST_AUTO_TEST_CASE(threads_get_what_one_thread_gets) {
  Shared shared;
  BOOST_TEST_REQUIRE(shared.schemes
                         .add("scheme-name = \"x-test\"\n"
                              "scheme-part = \"//\" network-host path-abempty\n")
                         .has_value());
  constexpr int count = 4;
  std::latch start(count);
  std::vector<std::future<std::string>> threads(count);
  for (auto& thread : threads) {
    thread = std::async(std::launch::async, [&] {
      start.arrive_and_wait();
      return transcript(shared);
    });
  }
  for (const auto& thread : threads) thread.wait();

  const std::string alone = transcript(shared);
  BOOST_TEST(alone.find("x-test://xn--bcher-kva.example/") != std::string::npos);
  BOOST_TEST(alone.find("domain=é.fr") != std::string::npos);
  BOOST_TEST(alone.find("(b(a)())|(a)|()|b|a|") != std::string::npos);
  for (auto& thread : threads) BOOST_TEST((thread.get() == alone));
}

}  // namespace urigram::testing
