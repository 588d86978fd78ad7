#include <urigram/convert.hpp>

int main() {
  const auto xml = urigram::convert("http://bücher.example/", urigram::Form::sri_xml);
  return *urigram::convert(*xml, urigram::Form::uri) == "http://xn--bcher-kva.example/" ? 0 : 1;
}
