#include <urigram/testing/protocol.hpp>

#include "cli/command.hpp"
#include "cli/input/line_reader.hpp"
#include "cli/input/reporter.hpp"
#include "protocol/members.hpp"

namespace urigram::cli {
namespace {

class AdapterCommand final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "adapter",
        .summary = "Answer requests in JSON Lines, as an oracle for other programs",
        .details =
            "Writes a greeting, then one line for each request on standard input, in order. "
            "Answers are flushed whenever no request is waiting.",
        .examples = {{"Ask for a parse",
                      R"(echo '{"op":"parse","rule":"uri","input":"a:b"}' | urigram adapter)"}},
    };
  }

  Exit run(Console& console) override {
    Output& out = console.out();
    testing::write_line(testing::greeting(), out.buffer());
    LineReader reader(File::open("-"), '\n', console);
    for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
      for (const Input& line : lines) {
        if (line.fault == Input::Fault::blank) continue;
        reply_to(line, out.buffer());
        out.spill();
      }
    }
    return Exit::success;
  }

 private:
  /// A line that is no request is answered too, so that the answers stay in step.
  static void reply_to(const Input& line, std::string& out) {
    const Result<testing::Request> request =
        line.fault == Input::Fault::none ? testing::read_request(line.text) : error_of(line.fault);
    if (request) return testing::write_answer(*request, out);
    testing::write_line(testing::Answer{.error = "bad request: " + request.error().message()}, out);
  }
};

}  // namespace

std::unique_ptr<Command> adapter_command() { return std::make_unique<AdapterCommand>(); }

}  // namespace urigram::cli
