#pragma once

#include "ssh/config/config_file.h"
#include "ssh/config/host.h"

#include <QHash>

namespace gresdeck::ssh {

/// The directives that apply to one destination, and what they mean.
class Settings
{
public:
    explicit Settings(Destination destination) : m_destination(std::move(destination)) {}

    /// For most keywords, the first value wins.
    void add(const Directive &directive);

    /// From here on, HostName no longer changes the name.
    void settleName() { m_finalName = hostName(); }
    bool isNameSettled() const { return !m_finalName.isEmpty(); }

    const QString &alias() const { return m_destination.alias; }
    QString hostName() const;
    QString user() const;

    /// Expands the tokens of a line for the shell. Fails if a name could break out of it.
    [[nodiscard]] Result<QString> expandCommand(const QString &command) const;

    [[nodiscard]] Result<Host> host() const;

private:
    QString value(const QString &keyword, const QString &byDefault = {}) const;
    bool isOn(const QString &keyword, bool byDefault = false) const;
    int port() const;
    QString lastJump() const;
    QString expand(const QString &text) const;
    QStringList paths(const QString &keyword, const QStringList &defaults = {}) const;
    QStringList methods() const;
    QString agentSocket() const;
    QStringList optionsNamingTheJump() const;
    QStringList openSshFeatures() const;

    Destination m_destination;
    QHash<QString, Directive> m_values;
    QString m_finalName;
};

} // namespace gresdeck::ssh
