#include "vectors/model/dictionary.hpp"

#include <set>
#include <string_view>

namespace urigram::vectors {
namespace {

// What parsers of URIs treat specially, though the grammar does not.
constexpr std::string_view special_strings[] = {
    "http:",       "https://",
    "file:",       "mailto:",
    "urn:",        "data:",
    "example.com", "localhost",
    "xn--",        "/.",
    "/..",         "../",
    "%2e",         "%2E%2E",
    "%2F",         "%40",
    "%3A",         "%25",
    "%00",         "%41",
    "%C3%A9",      "%FF",
    "%25eth0",     "127.0.0.1",
    "0x7f",        "255",
    "256",         "00",
    "::ffff:",     ":80",
    ":65535",      ":65536",
    ":4294967296", "18446744073709551616",
    "c:",          "\\",
    "|",           "^",
    "{",           "\"",
    "<",           " ",
    "\t",          "\n",
    "\r\n",        "&",
    "=",           ";",
    "+",           "-",
    "\u00E9",      "\u00A0",
    "\u0301",      "\u3002",
    "\u200E",      "\uE000",
    "\uFEFF",      "\uFFFD",
    "\U0001F600",
};

}  // namespace

std::vector<std::string> dictionary_of(const Graph& graph, bool is_reference) {
  std::set<std::string> strings;
  for (const NodeId id : graph.reachable()) {
    const Node& node = graph[id];
    if (node.shortest_size > 0 && node.shortest_size <= 16) strings.insert(graph.shortest(id));
    if (node.bytes.size() > 8) continue;
    for (const char byte : node.bytes) strings.emplace(1, byte);
  }
  if (is_reference) {
    for (const std::string_view special : special_strings) strings.emplace(special);
  }
  return {strings.begin(), strings.end()};
}

}  // namespace urigram::vectors
