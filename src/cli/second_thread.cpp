#include "cli/second_thread.hpp"

#include <utility>

namespace urigram::cli {

SecondThread::~SecondThread() {
  std::unique_lock lock(mutex_);
  is_over_ = true;
  lock.unlock();
  changed_.notify_one();
  thread_.join();
}

void SecondThread::start(std::function<void()> job) {
  std::unique_lock lock(mutex_);
  unclaimed_ = std::packaged_task<void()>(std::move(job));
  done_ = unclaimed_.get_future();
  lock.unlock();
  changed_.notify_one();
}

void SecondThread::finish() {
  std::unique_lock lock(mutex_);
  auto job = std::exchange(unclaimed_, {});
  lock.unlock();
  if (job.valid()) job();
  if (done_.valid()) done_.get();
}

void SecondThread::serve() {
  for (;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return is_over_ || unclaimed_.valid(); });
    if (is_over_) return;
    auto job = std::exchange(unclaimed_, {});
    lock.unlock();
    job();
  }
}

}  // namespace urigram::cli
