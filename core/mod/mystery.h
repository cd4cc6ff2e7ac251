#pragma once

#include "core/mod/snapshot.h"
#include "core/schema/keys.h"
#include "core/schema/usage.h"

namespace itomaki {

struct Step
{
    int index = 0;
    QString place; ///< In lower case.
    Address placeAddress;
    Address textAddress;
    Address eventAddress;

    bool isFinal() const { return place == QLatin1String("ending"); }
};

/// The mystery that a file is or belongs to. Lists hold only the parts in use, which are those
/// with any value that is not blank, and may have gaps.
class Mystery
{
public:
    Mystery(const Snapshot &snapshot, const QString &file);

    /// False for a file that stands alone, which then reads as an empty mystery.
    bool exists() const { return m_document.kind() == Kind::Mystery; }
    const QString &file() const { return m_file; }
    bool isInUse(const QString &section) const { return itomaki::isInUse(m_document, section); }

    Address address(const QString &section, const QString &key = {}) const { return {m_file, section, key}; }
    QString value(const QString &section, const QString &key) const { return m_document.value(section, key); }

    bool isClosed(const QString &place) const;
    QList<int> cards() const;
    QList<int> introPages() const;
    Step step(int index) const;
    QList<Step> steps() const;
    QList<int> endings() const;
    QList<int> endingPages(int ending) const;
    /// Which key the game shows depends on whether the mystery has several endings.
    Address summary(int ending) const;

private:
    QString m_file;
    Document m_document;
};

} // namespace itomaki
