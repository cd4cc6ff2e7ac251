#pragma once

#include "core/mod/snapshot.h"
#include "core/schema/keys.h"
#include "core/schema/prizes.h"
#include "core/schema/usage.h"

namespace itomaki {

struct Prize
{
    QString code; ///< In lower case.
    QString value;
    const PrizeSpec *spec = nullptr; ///< Null for a prize that the format lacks.
    bool extra = false;
    Address codeAddress;
    Address valueAddress;

    /// The card that it grants or the ending that it sets, if it does and the value is one.
    std::optional<int> card() const;
    std::optional<int> ending() const;
    /// In the slot that it has.
    Works works() const { return spec ? spec->worksAs(extra) : Works::No; }
};

/// One file of a snapshot, read as an event.
class Event
{
public:
    Event(const Snapshot &snapshot, const QString &file);

    Address address(const QString &key = {}) const { return {m_file, section(), key}; }
    QString value(const QString &key) const { return m_document.value(section(), key); }

    int optionCount() const { return itomaki::optionCount(m_document); }
    /// Whether the option has any value, even beyond optionCount().
    bool isWritten(int option) const { return isRowWritten(m_document, section(), option); }
    /// In lower case.
    QString test(int option) const;
    bool canFail(int option) const;
    /// The main prize, then the extra one; blank ones are left out.
    QList<Prize> prizes(int option, bool success) const;
    bool endsMystery() const;

private:
    static QString section() { return QStringLiteral("event"); }

    QString m_file;
    Document m_document;
};

/// A field's whole number, or the one that the game assumes where it is blank or no number.
int numberOrDefault(const Snapshot &snapshot, const Address &field);

} // namespace itomaki
