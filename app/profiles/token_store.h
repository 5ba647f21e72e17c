#pragma once

#include "base/result.h"

class QObject;

// The bearer tokens for Prometheus. They are kept in the keychain alone, each under its URL, so that a
// changed URL never gets another's token.
namespace gresdeck {

void saveToken(const QString &url, const QString &token, QObject *context, const Handler<> &handler);
void readToken(const QString &url, QObject *context, const Handler<QString> &handler);

} // namespace gresdeck
