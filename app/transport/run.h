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

/// The same, but `take` gets a long output while it still arrives: piece by piece, in order, on the pool. The
/// reply holds only the rest, and comes once `take` is done.
using TakeOutput = std::function<void(const QByteArray &piece)>;
void run(Transport &transport, Command command, TakeOutput take, QObject *context, Handler<Reply> handler);

} // namespace gresdeck
