#pragma once

#include <QCoreApplication>

namespace gresdeck {

/// The one translation context, for classes and free functions alike.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(gresdeck::Tr)
};

} // namespace gresdeck
