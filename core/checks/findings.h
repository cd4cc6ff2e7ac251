#pragma once

#include "core/checks/codes.h"
#include "core/mod/item.h"
#include "core/schema/gametext.h"

namespace itomaki {

struct Finding
{
    Code code;
    Address address;
    QString message;
    QList<Fix> fixes;
    std::optional<Severity> severity; ///< Where it is not the code's usual one.
    std::optional<Span> span;         ///< In the file as written. Without one, the address tells the place.
    std::optional<Route> route;
};

/// Collects what the rules find. It also keeps the mod as the author meant it: a rule that reports a
/// misspelling corrects it there, so that later rules see neither its consequences nor less than the whole.
class Findings
{
public:
    /// How many problems of one code are listed for one file.
    static constexpr int listLimit = 100;

    Findings(const Item &item, GameText game)
        : m_game(std::move(game))
        , m_itemFile(item.file())
        , m_written(item.snapshot())
        , m_meant(item.snapshot())
    {}

    const GameText &game() const { return m_game; }
    const QString &itemFile() const { return m_itemFile; }
    Item meantItem() const { return {m_meant, m_itemFile}; }
    bool isOutsideMystery(const QString &file) const;

    const Snapshot &written() const { return m_written; }
    const Snapshot &meant() const { return m_meant; }

    /// Corrects a file's text. At most once a file, and before any assume() in it.
    void repair(const QString &file, QList<Splice> splices);
    void assume(const Address &field, const QString &value) { m_meant.setValue(field, value); }

    /// Notes that a problem already accounts for whatever this section lacks.
    void excuse(const Address &section) { m_excused.insert({section.file, section.section}); }
    bool isExcused(const Address &field) const { return m_excused.contains({field.file, field.section}); }

    void add(Finding finding);
    /// Whether more problems of this code would only be counted, and so deserve no costly advice.
    bool isFull(Code code, const QString &file) const;

    /// By file, the item's first, and by line.
    Problems problems() &&;

private:
    struct Repair
    {
        Document document;
        QList<Splice> splices;
    };
    struct Tally
    {
        int count = 0;
        qsizetype summary = -1; ///< The problem that stands for all those past the limit.
        TextEdit rest;
    };

    void locate(Problem &problem) const;
    void summarise(Problem &problem, const Tally &tally) const;

    GameText m_game;
    QString m_itemFile;
    Snapshot m_written;
    Snapshot m_meant;
    QHash<QString, Repair> m_repairs;
    QSet<Address> m_excused;
    QHash<std::pair<QString, int>, Tally> m_tallies;
    Problems m_problems;
};

} // namespace itomaki
