#pragma once

#include "kubernetes/helm/warnings.h"
#include "kubernetes/helm/yaml.h"

#include <yaml-cpp/exceptions.h>

namespace gresdeck::helm {

/// The file as UTF-8, with every line ended by a line feed. Lines keep their numbers.
[[nodiscard]] Result<QByteArray> sourceOf(const File &file, Warnings &warnings);

/// An exception, since that is the only way out of yaml-cpp's callbacks.
struct SyntaxError : std::exception {
    SyntaxError(int line, QString cause, QString advice = {})
        : line(line), cause(std::move(cause)), advice(std::move(advice))
    {
    }

    int line;
    QString cause;
    QString advice;
};

/// yaml-cpp speaks of its own states, such as "end of map not found". `bracketLine` is that of the innermost
/// list or map that is still open, if it has a bracket.
SyntaxError explain(const YAML::Exception &exception, const QByteArray &source, int bracketLine);

} // namespace gresdeck::helm
