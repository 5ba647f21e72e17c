#include "slurm/site.h"

#include <QRegularExpression>

namespace gresdeck::slurm {

Query<Site> probeSite()
{
    return {script("gresdeck-probe", "id -un; exec sinfo --version"),
            [](const QByteArray &output) -> Result<Site> {
                static const QRegularExpression shape(R"(\A(.+)\n(?:.*\n)*?slurm\S* ((\d+)\.(\d+)\S*))");
                const auto match = shape.match(QString::fromUtf8(output));
                if (!match.hasMatch())
                    return failure(unexpectedOutput(output));
                return Site{.user = match.captured(1),
                            .release = match.captured(2),
                            .version = {match.captured(3).toInt(), match.captured(4).toInt()}};
            }};
}

} // namespace gresdeck::slurm
