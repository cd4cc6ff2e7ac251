#pragma once

#include "core/checks/findings.h"

namespace itomaki {

/// One file as it is written, for the rules that look at its text rather than its values.
struct WrittenFile
{
    Findings &findings;
    QString path;
    Document document;
    QList<Splice> repairs; ///< For Findings::repair().
    /// Begin to end of each stretch that may all be one value. Nothing more is reported inside.
    QMap<int, int> openValues;

    QStringView text(Span span) const { return span.in(document.text()); }
    /// Whole lines, with their ends.
    Span lines(int first, int last) const { return {document.lines()[first].span.begin, document.lines()[last].next}; }

    Address address(const Section *section, int line) const;
    Address address(const Section &section, const Entry &entry) const;

    Fix safeFix(const QString &id, const QString &title, const TextEdit &edit) const;
    Fix offeredFix(const QString &id, const QString &title, const TextEdit &edit) const;

    void report(Code code, const Address &address, Span span, const QString &message, const QList<Fix> &fixes = {},
                std::optional<Severity> severity = std::nullopt) const;
};

} // namespace itomaki
