#pragma once

// Times several ways of doing one job on the same inputs. The contestants take turns, round after
// round, so that whatever else the machine does falls on all alike; each reports its median round.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace urigram::bench {

/// The lines of the corpus `name`, in the folder that is the program's first argument.
inline std::vector<std::string> read_corpus(int argc, char** argv, const std::string& name) {
  std::ifstream file(argc > 1 ? argv[1] + ("/" + name) : "");
  if (!file) {
    std::fprintf(stderr, "usage: %s FOLDER, where FOLDER holds %s\n", argv[0], name.c_str());
    std::exit(2);
  }
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

/// Makes the compiler compute all of `value`.
template <class T>
void keep(const T& value) {
  asm volatile("" : : "r"(&value) : "memory");
}

template <class Input>
class Race {
 public:
  Race(std::string title, const std::vector<Input>& inputs)
      : title_(std::move(title)), inputs_(inputs) {}

  /// `job` takes one input and returns its result. Ratios are against the first contestant.
  /// `prepare` runs, untimed, before each of its rounds.
  template <class Job>
  Race& add(
      std::string name, Job job, std::function<void()> prepare = [] {}) {
    auto pass = [job, &inputs = inputs_]() mutable {
      for (const Input& input : inputs) keep(job(input));
    };
    contestants_.push_back({std::move(name), std::move(prepare), pass, {}});
    return *this;
  }

  /// Prints a tab-separated line for each contestant: title, name, nanoseconds an input, ratio.
  void run(int rounds = 21) {
    for (int round = 0; round < rounds; ++round) {
      for (Contestant& contestant : contestants_) {
        contestant.prepare();
        const double start = thread_nanoseconds();
        contestant.pass();
        contestant.times.push_back(thread_nanoseconds() - start);
      }
    }
    for (Contestant& contestant : contestants_) {
      std::printf("%s\t%-28s\t%9.1f ns\t%6.2fx\n", title_.c_str(), contestant.name.c_str(),
                  contestant.median() / static_cast<double>(inputs_.size()),
                  contestant.median() / contestants_.front().median());
    }
    std::printf("\n");
  }

 private:
  struct Contestant {
    std::string name;
    std::function<void()> prepare;
    std::function<void()> pass;
    std::vector<double> times;

    double median() {
      std::sort(times.begin(), times.end());
      return times[times.size() / 2];
    }
  };

  static double thread_nanoseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e9 + static_cast<double>(now.tv_nsec);
  }

  std::string title_;
  const std::vector<Input>& inputs_;
  std::vector<Contestant> contestants_;
};

}  // namespace urigram::bench
