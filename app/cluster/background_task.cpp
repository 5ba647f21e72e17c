#include "cluster/background_task.h"

#include <algorithm>

namespace gresdeck {

void BackgroundTasks::add(std::unique_ptr<BackgroundTask> task)
{
    BackgroundTask *newest = m_all.emplace_back(std::move(task)).get();
    emit added(newest);
    newest->start();
}

void BackgroundTasks::remove(const BackgroundTask *task)
{
    std::erase_if(m_all, [task](const auto &each) { return each.get() == task; });
}

int BackgroundTasks::underWay() const
{
    return int(std::ranges::count_if(m_all, [](const auto &each) {
        return each->state() == BackgroundTask::State::Starting
               || each->state() == BackgroundTask::State::Running;
    }));
}

} // namespace gresdeck
