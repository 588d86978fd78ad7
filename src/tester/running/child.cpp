#include "tester/running/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>
#include <urigram/display.hpp>

#define BOOST_PROCESS_USE_STD_FS
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/pipe.hpp>
#include <boost/process/search_path.hpp>

namespace urigram::testing {

namespace bp = boost::process;

namespace {

constexpr std::size_t longest_line = std::size_t{64} << 20;
constexpr std::size_t errors_kept = 4096;
constexpr Duration wake_interval{50};

/// Appends what can be read without waiting. False at the end of the file.
bool read_some(int descriptor, std::string& text) {
  std::array<char, 65536> buffer;
  const ssize_t size = read(descriptor, buffer.data(), buffer.size());
  if (size > 0) text.append(buffer.data(), static_cast<std::size_t>(size));
  return size != 0;
}

void prepare_child() {
  std::signal(SIGPIPE, SIG_DFL);
#ifdef __linux__
  // Even if we are killed outright, it does not outlive us.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

}  // namespace

struct Child::Process {
  explicit Process(const Command& command) {
    const bool is_path = command[0].find('/') != std::string::npos;
    const std::string program = is_path ? command[0] : bp::search_path(command[0]).string();
    if (program.empty())
      throw bp::process_error(std::make_error_code(std::errc::no_such_file_or_directory));
    // No other child may inherit these, or the end of a file would never be seen.
    for (const bp::pipe* pipe : {&input, &output, &errors}) {
      fcntl(pipe->native_source(), F_SETFD, FD_CLOEXEC);
      fcntl(pipe->native_sink(), F_SETFD, FD_CLOEXEC);
    }
    child = bp::child(
        bp::exe = program, bp::args = Command(command.begin() + 1, command.end()),
        (bp::std_in < input), (bp::std_out > output), (bp::std_err > errors), group,
        bp::extend::on_exec_setup = [](auto&) { prepare_child(); });
    fcntl(input.native_sink(), F_SETFL, O_NONBLOCK);
    fcntl(errors.native_source(), F_SETFL, O_NONBLOCK);
  }

  bp::pipe input, output, errors;
  bp::group group;
  bp::child child;
  bool is_stopped = false;
};

Result<std::unique_ptr<Child>> Child::start(const Command& command, const Interrupt& interrupt) {
  // A child that has died shows as a failed write.
  std::signal(SIGPIPE, SIG_IGN);
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  try {
    return std::unique_ptr<Child>(new Child(std::make_unique<Process>(command), interrupt));
  } catch (const bp::process_error& error) {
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
  const int input = unsent_ < input_.size() ? process_->input.native_sink() : -1;
  std::array<pollfd, 3> ends = {{{input, POLLOUT, 0},
                                 {process_->output.native_source(), POLLIN, 0},
                                 {process_->errors.native_source(), POLLIN, 0}}};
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
  return ends[1].revents == 0 || read_some(ends[1].fd, output_);
}

Child::Event Child::await_line(Duration patience) {
  if (take_line()) return Event::line;
  const Clock::time_point deadline = Clock::now() + patience;
  // The last look comes after the deadline, since it may be we who were kept from running.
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

void Child::finish(Duration patience) {
  process_->input.close();
  if (!process_->is_stopped) exits_within(patience);
  stop();
}

void Child::stop() {
  if (std::exchange(process_->is_stopped, true)) return;
  std::error_code already_gone;
  process_->group.terminate(already_gone);
  kill(process_->child.id(), SIGKILL);  // In case it left the group.
  process_->child.wait(already_gone);
  read_some(process_->errors.native_source(), errors_);
}

bool Child::succeeded() const { return process_->child.native_exit_code() == 0; }

std::string Child::ending() const {
  const int status = process_->child.native_exit_code();
  if (!WIFSIGNALED(status)) return "exit status " + std::to_string(WEXITSTATUS(status));
  return "signal " + std::to_string(WTERMSIG(status)) + " (" + strsignal(WTERMSIG(status)) + ')';
}

std::string Child::last_words() const {
  constexpr std::size_t most = 300;
  const std::string_view text =
      std::string_view(errors_).substr(0, errors_.find_last_not_of("\r\n") + 1);
  return std::string(text.substr(text.size() - std::min(text.size(), most)));
}

}  // namespace urigram::testing
