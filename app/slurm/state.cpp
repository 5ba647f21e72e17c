#include "slurm/state.h"

#include <QHash>

namespace gresdeck::slurm {

Tone toneOf(const QString &state)
{
    static const QHash<QString, Tone> tones = [] {
        const std::pair<Tone, QString> families[] = {
            {Tone::Busy, "RUNNING COMPLETING STAGE_OUT SIGNALING allocated mixed completing"},
            {Tone::Good, "COMPLETED idle"},
            {Tone::Waiting, "PENDING CONFIGURING REQUEUED REQUEUE_FED REQUEUE_HOLD RESV_DEL_HOLD RESIZING "
                            "EXPEDITING SPECIAL_EXIT planned reserved maint reboot blocked"},
            {Tone::Drained, "SUSPENDED STOPPED PREEMPTED drained draining"},
            {Tone::Failed, "FAILED TIMEOUT NODE_FAIL BOOT_FAIL DEADLINE OUT_OF_MEMORY "
                           "down fail failing error inval"},
        };
        QHash<QString, Tone> result;
        for (const auto &[tone, states] : families) {
            for (const QString &name : states.split(u' '))
                result.insert(name, tone);
        }
        return result;
    }();
    return tones.value(state, Tone::Unknown);
}

QString stateLabel(const QString &state)
{
    return state.left(1).toUpper() + state.mid(1).toLower().replace(u'_', u' ');
}

} // namespace gresdeck::slurm
