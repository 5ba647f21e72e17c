#pragma once

#include "access/terminal/screen.h"

#include <QUrl>

// A screen read as text, across the places where its lines have wrapped.
namespace gresdeck::terminal {

/// From `from` up to, but without, `to`.
struct Range {
    Screen::Position from;
    Screen::Position to;

    bool isEmpty() const { return from == to; }
    bool operator==(const Range &) const = default;
};

/// Whatever its case, from the top of the scrollback down.
QList<Range> findAll(const Screen &screen, const QString &text);

/// What a double click selects. A path counts as one word.
Range wordAt(const Screen &screen, Screen::Position position);
Range lineAt(const Screen &screen, Screen::Position position);

struct Link {
    QUrl url;
    Range range;
};

/// Only a web address that is spelt out: what is opened is always what is seen.
std::optional<Link> linkAt(const Screen &screen, Screen::Position position);

} // namespace gresdeck::terminal
