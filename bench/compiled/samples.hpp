#pragma once

// Texts of the formats that have no corpus, put together at random from common pieces.

#include <initializer_list>
#include <random>
#include <string>
#include <vector>

namespace urigram::bench {

class Samples {
 public:
  std::vector<std::string> many(std::string (Samples::*make)()) {
    std::vector<std::string> texts(20'000);
    for (std::string& text : texts) text = (this->*make)();
    return texts;
  }

  std::string date() {
    return joined({number(1970, 2040), "-", number(10, 12), "-", number(10, 28), "T",
                   number(10, 23), ":", number(10, 59), ":", number(10, 59),
                   one_of({"", "", "." + number(100, 999), "." + number(100'000, 999'999)}),
                   one_of({"Z", "Z", "+00:00", "-05:00", "+05:30"})});
  }

  std::string sip_uri() {
    return joined({"sip:",
                   one_of({"", "alice@", "bob.smith@", number(1000, 9999) + "@", "carol:secret@",
                           "+1212" + number(1'000'000, 9'999'999) + "@"}),
                   one_of({"atlanta.example.com", "pbx" + number(1, 99) + ".voice.example.net",
                           "example.org", "192.0.2." + number(1, 254)}),
                   one_of({"", "", ":5060", ":" + number(1024, 65'535)}),
                   one_of({"", "", ";transport=tcp", ";user=phone", ";transport=udp;lr"}),
                   one_of({"", "", "", "?subject=project%20x&priority=urgent"})});
  }

  std::string media_type() {
    return joined({one_of({"text/html", "text/plain", "text/css", "application/json", "image/png",
                           "application/octet-stream", "application/x-www-form-urlencoded",
                           "image/svg+xml", "application/vnd.api+json", "multipart/form-data"}),
                   one_of({"", "", "; charset=utf-8", ";charset=UTF-8", "; charset=\"iso-8859-1\"",
                           "; boundary=----Boundary" + number(1'000'000, 999'999'999)})});
  }

  std::string language_tag() {
    return joined({one_of({"en", "en", "de", "fr", "zh", "sr", "es", "pt", "fil", "yue"}),
                   one_of({"", "", "", "-Latn", "-Hant"}),
                   one_of({"", "-US", "-GB", "-CH", "-BR", "-419"}),
                   one_of({"", "", "", "", "", "-1996", "-u-co-phonebk", "-x-private"})});
  }

 private:
  using Pieces = std::initializer_list<std::string>;

  // The elements of a list are evaluated in order, so every compiler makes the same texts.
  static std::string joined(Pieces pieces) {
    std::string text;
    for (const std::string& piece : pieces) text += piece;
    return text;
  }
  std::string one_of(Pieces pieces) { return pieces.begin()[random_() % pieces.size()]; }
  std::string number(unsigned least, unsigned most) {
    return std::to_string(least + random_() % (most - least + 1));
  }

  std::mt19937 random_{1};
};

}  // namespace urigram::bench
