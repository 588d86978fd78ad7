// Each function of the C interface, beside the C++ calls that it wraps.

#include <urigram/urigram.h>

#include <string>
#include <urigram/convert.hpp>
#include <urigram/urigram.hpp>
#include <vector>

#include "bench/support/race.hpp"
#include "bench/support/shapes.hpp"

namespace {

using urigram::Rule;
using urigram::bench::Race;
using Text = const std::string&;

urigram::View view_of(Text text) { return *urigram::parse(text, Rule::iri_reference); }

void time_parsing(Text title, const std::vector<std::string>& inputs, Rule rule) {
  urigram_parsed parsed;
  urigram_error error;
  const auto in_c = [&parsed, rule](urigram_error* message) {
    return [&parsed, rule, message](Text text) {
      return urigram_parse(text.data(), text.size(), static_cast<int>(rule), &parsed, message);
    };
  };
  Race("parse " + title, inputs)
      .add("C++", [rule](Text text) { return urigram::parse(text, rule); })
      .add("C", in_c(nullptr))
      .add("C, with any message", in_c(&error))
      .run();
}

void time_operations(std::vector<std::string> inputs) {
  std::erase_if(inputs, [](Text text) { return !urigram::parse(text, Rule::uri); });
  const std::string relative = "../a/b.html";
  urigram::Reference out;
  urigram_buffer buffer{};
  Race("normalize", inputs)
      .add("C++", [&](Text text) { return normalize(view_of(text), out), 0; })
      .add("C",
           [&](Text text) {
             return urigram_normalize(text.data(), text.size(), URIGRAM_LEVEL_SYNTAX, &buffer,
                                      nullptr);
           })
      .run();
  Race("resolve", inputs)
      .add("C++", [&](Text text) { return resolve(view_of(text), view_of(relative), out); })
      .add("C",
           [&](Text text) {
             return urigram_resolve(text.data(), text.size(), relative.data(), relative.size(),
                                    &buffer, nullptr);
           })
      .run();
  Race("equivalent", inputs)
      .add("C++", [&](Text text) { return equivalent(view_of(text), view_of(inputs[0])); })
      .add("C",
           [&](Text text) {
             int is_equivalent = 0;
             return urigram_equivalent(text.data(), text.size(), inputs[0].data(), inputs[0].size(),
                                       URIGRAM_LEVEL_SYNTAX, &is_equivalent, nullptr);
           })
      .run();
  Race("convert to SRI JSON", inputs)
      .add("C++", [&](Text text) { return urigram::convert(text, urigram::Form::sri_json); })
      .add("C",
           [&](Text text) {
             return urigram_convert(text.data(), text.size(), URIGRAM_FORM_DETECT,
                                    URIGRAM_FORM_SRI_JSON, 0, &buffer, nullptr);
           })
      .run();
  urigram_buffer_free(&buffer);
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> web = urigram::bench::read_corpus(argc, argv, "web.txt");
  time_parsing("web.txt", web, Rule::uri_reference);
  for (const auto& shape : urigram::bench::shapes(web))
    time_parsing(shape.name, shape.inputs, shape.rule);
  time_operations(web);
}
