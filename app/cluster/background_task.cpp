#include "cluster/background_task.h"

#include <algorithm>

namespace gresdeck {

void Activities::add(std::unique_ptr<Activity> activity)
{
    Activity *newest = m_all.emplace_back(std::move(activity)).get();
    emit added(newest);
    newest->start();
}

void Activities::remove(const Activity *activity)
{
    std::erase_if(m_all, [activity](const auto &each) { return each.get() == activity; });
}

int Activities::underWay() const
{
    return int(std::ranges::count_if(m_all, [](const auto &each) {
        return each->state() == Activity::State::Starting || each->state() == Activity::State::Running;
    }));
}

} // namespace gresdeck
