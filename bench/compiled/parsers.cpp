#include "bench/compiled/parsers.hpp"

#include "bench/support/race.hpp"
#include "date.h"
#include "language_tag.h"
#include "media_type.h"
#include "reference.h"
#include "sip.h"

namespace urigram::bench {
namespace {

template <class Fields, auto Parse>
bool parse_with(const std::string& text) {
  Fields fields;
  const bool valid = Parse(text.data(), text.size(), &fields, nullptr);
  keep(fields);
  return valid;
}

}  // namespace

const CompiledParsers VARIANT = {
    parse_with<reference_fields, reference_parse>, parse_with<date_fields, date_parse>,
    parse_with<sip_fields, sip_parse>, parse_with<media_type_fields, media_type_parse>,
    parse_with<language_tag_fields, language_tag_parse>};

}  // namespace urigram::bench
