#include "tester/running/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/readable_pipe.hpp>
#include <boost/asio/writable_pipe.hpp>
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>
#include <urigram/display.hpp>
#include <utility>

// Last, since in Boost 1.81 they use Boost.Optional and Boost.TypeTraits without including them.
#include <boost/process/v2/environment.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>

namespace urigram::testing {

namespace bp = boost::process::v2;

namespace {

constexpr std::size_t longest_line = std::size_t{64} << 20;
constexpr std::size_t errors_kept = 8192;
constexpr Duration wake_interval{50};

/// Appends what can be read without waiting. False at the end of the file.
bool read_some(int descriptor, std::string& text) {
  std::array<char, 65536> buffer;
  const ssize_t size = read(descriptor, buffer.data(), buffer.size());
  if (size > 0) text.append(buffer.data(), static_cast<std::size_t>(size));
  return size != 0;
}

/// What Boost.Process is to do around starting a child.
struct LaunchSteps {
  /// It closes all other descriptors, but a command may name one that the shell opened, as with
  /// `<(...)`.
  std::vector<int> inherited;

  LaunchSteps() {
    for (int descriptor = STDERR_FILENO + 1; descriptor < 256; ++descriptor) {
      if (fcntl(descriptor, F_GETFD) == 0) inherited.push_back(descriptor);
    }
  }

  using Launcher = bp::posix::default_launcher;
  using Path = bp::filesystem::path;

  bp::error_code on_setup(Launcher& launcher, const Path&, const char* const*) const {
    launcher.fd_whitelist.insert(launcher.fd_whitelist.end(), inherited.begin(), inherited.end());
    return {};
  }
  static bp::error_code on_exec_setup(Launcher&, const Path&, const char* const*) {
    std::signal(SIGPIPE, SIG_DFL);
    setpgid(0, 0);
    return {};
  }
};

bp::filesystem::path program_named(const std::string& name) {
  if (name.find('/') != std::string::npos) return name;
  return bp::environment::find_executable(name);
}

}  // namespace

struct Child::Process {
  Process(const Command& command, const LaunchSteps& steps)
      : child(context.get_executor(), program_named(command[0]),
              Command(command.begin() + 1, command.end()), bp::process_stdio{input, output, errors},
              steps) {
    fcntl(input.native_handle(), F_SETFL, O_NONBLOCK);
    fcntl(errors.native_handle(), F_SETFL, O_NONBLOCK);
  }

  boost::asio::io_context context;
  boost::asio::writable_pipe input{context};
  boost::asio::readable_pipe output{context}, errors{context};
  bp::process child;
  bool is_stopped = false;
};

Result<std::unique_ptr<Child>> Child::start(const Command& command, const Interrupt& interrupt) {
  // A child that has died shows as a failed write.
  std::signal(SIGPIPE, SIG_IGN);
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  try {
    return std::unique_ptr<Child>(
        new Child(std::make_unique<Process>(command, LaunchSteps()), interrupt));
  } catch (const boost::system::system_error& error) {
    return Error(ErrorCode::invalid_argument, 0, Component::none,
                 "cannot start " + printable(command[0]) + ": " + error.code().message());
  }
}

Child::Child(std::unique_ptr<Process> process, const Interrupt& interrupt)
    : process_(std::move(process)), interrupt_(interrupt) {}

Child::~Child() { stop(); }

void Child::send(std::string_view text) {
  input_.erase(0, std::exchange(unsent_, 0));
  input_ += text;
}

bool Child::take_line() {
  const std::size_t end = output_.find('\n', unsearched_);
  if (end == std::string::npos) {
    output_.erase(0, std::exchange(unread_, 0));
    unsearched_ = output_.size();
    return false;
  }
  line_ = std::string_view(output_).substr(unread_, end - unread_);
  if (line_.ends_with('\r')) line_.remove_suffix(1);
  unread_ = unsearched_ = end + 1;
  return true;
}

bool Child::transfer(Duration wait) {
  if (is_finishing_ && unsent_ == input_.size()) process_->input.close();
  const int input = unsent_ < input_.size() ? process_->input.native_handle() : -1;
  std::array<pollfd, 3> ends = {{{input, POLLOUT, 0},
                                 {process_->output.native_handle(), POLLIN, 0},
                                 {process_->errors.native_handle(), POLLIN, 0}}};
  poll(ends.data(), ends.size(), static_cast<int>(wait.count()));
  if (ends[0].revents != 0) {
    const ssize_t size = write(input, input_.data() + unsent_, input_.size() - unsent_);
    if (size >= 0) unsent_ += static_cast<std::size_t>(size);
    if (size < 0 && errno == EPIPE) unsent_ = input_.size();
  }
  if (ends[2].revents != 0) {
    if (!read_some(ends[2].fd, errors_)) process_->errors.close();
    errors_.erase(0, errors_.size() - std::min(errors_.size(), errors_kept));
  }
  if (ends[1].revents != 0 && !read_some(ends[1].fd, output_)) process_->output.close();
  return process_->output.is_open();
}

Child::Event Child::await_line(Duration patience) {
  if (take_line()) return Event::line;
  const Clock::time_point deadline = Clock::now() + patience;
  // Look once more after the deadline, in case it was this process that the machine held up.
  for (bool is_late = false; !is_late;) {
    is_late = Clock::now() >= deadline;
    if (interrupt_.is_overdue()) return Event::interrupted;
    if (!transfer(is_late ? Duration(0) : std::min(patience, wake_interval))) {
      exits_within(time_to_exit);
      return Event::ended;
    }
    if (take_line()) return Event::line;
    if (output_.size() > longest_line) return Event::flooded;
  }
  // It may have died and left its output open in a child of its own.
  return exits_within(Duration(0)) ? Event::ended : Event::silent;
}

/// Does not reap it, so that the id of its group stays ours until the group has been ended.
bool Child::exits_within(Duration wait) const {
  for (const Clock::time_point deadline = Clock::now() + wait;;
       std::this_thread::sleep_for(Duration(1))) {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(process_->child.id()), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid != 0 || Clock::now() >= deadline) return info.si_pid != 0;
  }
}

Completion Child::finish(Duration patience) {
  is_finishing_ = true;
  const Clock::time_point deadline = Clock::now() + patience;
  const auto may_wait = [&] {
    return Clock::now() < deadline && !interrupt_.is_overdue() && output_.size() <= longest_line;
  };
  // Its pipes are read meanwhile, since a long last message would fill them and block it.
  bool has_exited = false;
  while (!(has_exited = exits_within(Duration(0))) && may_wait()) transfer(Duration(1));
  stop();
  for (std::size_t size = SIZE_MAX;
       std::exchange(size, output_.size()) != output_.size() && may_wait();) {
    transfer(Duration(0));
  }
  return {.has_exited = has_exited,
          .succeeded = has_exited && process_->child.native_exit_code() == 0,
          .ending = ending(),
          .output = output_.substr(unread_),
          .errors = errors_};
}

void Child::stop() {
  if (std::exchange(process_->is_stopped, true)) return;
  killpg(process_->child.id(), SIGKILL);
  kill(process_->child.id(), SIGKILL);  // In case it left the group.
  bp::error_code already_gone;
  process_->child.wait(already_gone);
  read_some(process_->errors.native_handle(), errors_);
  errors_.erase(0, errors_.size() - std::min(errors_.size(), errors_kept));
}

std::string Child::ending() const {
  const int status = process_->child.native_exit_code();
  if (!WIFSIGNALED(status)) return "exit status " + std::to_string(WEXITSTATUS(status));
  return "signal " + std::to_string(WTERMSIG(status)) + " (" + strsignal(WTERMSIG(status)) + ')';
}

std::string Child::error_tail() const {
  constexpr std::size_t enough = 300;
  const std::string_view text =
      std::string_view(errors_).substr(0, errors_.find_last_not_of("\r\n") + 1);
  // Whole lines, so that no message starts in the middle.
  const std::size_t start = text.size() > enough ? text.rfind('\n', text.size() - enough) + 1 : 0;
  return std::string(text.substr(start));
}

Result<Completion> run_to_end(const Command& command, std::string_view input, Duration limit,
                              const Interrupt& interrupt) {
  const Result<std::unique_ptr<Child>> child = Child::start(command, interrupt);
  if (!child) return child.error();
  (*child)->send(input);
  return (*child)->finish(limit);
}

}  // namespace urigram::testing
