#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

namespace urigram::cli {

/// Does one job at a time while its owner does another. Declare it after all that its jobs use.
class SecondThread {
 public:
  SecondThread() : thread_([this] { serve(); }) {}
  SecondThread(SecondThread&&) = delete;
  ~SecondThread();

  void start(std::function<void()> job);

  /// Returns once the job, if there is one, is done, and throws what it threw. If a busy machine
  /// has not let the thread begin, the caller does the job rather than wait.
  void finish();

 private:
  void serve();

  std::future<void> done_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::packaged_task<void()> unclaimed_;
  bool is_over_ = false;
  std::thread thread_;
};

}  // namespace urigram::cli
