#pragma once

#include "transport/transport.h"

namespace gresdeck {

struct Reply {
    int status = 0;
    QByteArray output;
    QByteArray errors;
};

/// Runs a command to its end and collects what it prints. Destroying the context abandons it.
void run(Transport &transport, Command command, QObject *context, Handler<Reply> handler);

} // namespace gresdeck
