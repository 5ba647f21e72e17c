#pragma once

#include "base/result.h"

#include <QRegularExpression>
#include <QSet>

namespace gresdeck {

/// Something that a filter can name, as in "state:failed" or "gpus>0". It has words or a number.
template <typename Row>
struct Facet {
    QString name;
    std::function<QStringList(const Row &)> words;
    std::function<std::optional<qint64>(const Row &)> number;
};

/// One part of a filter's text. A row must meet them all.
class Term
{
public:
    /// `facets` has true for those with a number. What names no facet is a plain word.
    [[nodiscard]] static Result<QList<Term>> parse(const QString &text, const QHash<QString, bool> &facets);

    /// Empty for a plain word, which is looked for inside a row's texts.
    const QString &facet() const { return m_facet; }

    bool accepts(const QStringList &words) const;

    /// An unknown number meets no comparison, negated or not.
    bool accepts(std::optional<qint64> number) const;

private:
    QString m_facet;
    bool m_isNegated = false;
    QString m_word; // Case-folded.
    QSet<QString> m_values;
    std::optional<QRegularExpression> m_pattern; // For the values with a wildcard.
    QString m_comparison;
    QList<qint64> m_numbers;
};

template <typename Row>
using Predicate = std::function<bool(const Row &)>;

/// `texts` gives what plain words are looked for in.
template <typename Row>
Result<Predicate<Row>> makeFilter(const QString &text, const std::vector<Facet<Row>> &facets,
                                  QStringList (*texts)(const Row &))
{
    QHash<QString, bool> kinds;
    for (const Facet<Row> &facet : facets)
        kinds.insert(facet.name, bool(facet.number));
    return Term::parse(text, kinds).map([&](const QList<Term> &terms) -> Predicate<Row> {
        std::vector<std::pair<Term, Facet<Row>>> tests;
        for (const Term &term : terms) {
            const auto facet = std::ranges::find(facets, term.facet(), &Facet<Row>::name);
            tests.emplace_back(term, facet == facets.end() ? Facet<Row>{.words = texts} : *facet);
        }
        return [tests](const Row &row) {
            return std::ranges::all_of(tests, [&row](const auto &test) {
                const auto &[term, facet] = test;
                return facet.number ? term.accepts(facet.number(row)) : term.accepts(facet.words(row));
            });
        };
    });
}

} // namespace gresdeck
