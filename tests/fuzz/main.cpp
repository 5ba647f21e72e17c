// libFuzzer's entry, for the target that GRESDECK_FUZZ_TARGET names.

#include "fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const gresdeck::fuzz::Target target =
        gresdeck::fuzz::targets().value(qEnvironmentVariable("GRESDECK_FUZZ_TARGET"));
    if (!target)
        qFatal("Start this with tests/fuzz/run.");
    if (const QString broken = target(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
        !broken.isEmpty())
        qFatal("%s", qPrintable(broken));
    return 0;
}
