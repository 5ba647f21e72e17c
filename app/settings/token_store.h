#pragma once

#include "base/result.h"

class QObject;

// The bearer tokens for Prometheus. They are kept in the keychain alone, each under its
// Profile::tokenPlace(), so that no server gets another's token.
namespace gresdeck {

void saveToken(const QString &place, const QString &token, QObject *context, const Handler<> &handler);
void readToken(const QString &place, QObject *context, const Handler<QString> &handler);

} // namespace gresdeck
