#pragma once

#include "core/mod/changes.h"
#include "core/mod/item.h"
#include "core/sidecar/moves.h"
#include "core/sidecar/po.h"

namespace itomaki {

/// The languages that the item has a translation for.
QStringList languagesOf(const Item &item);
/// For the names of files that are made of it, such as `silk-es`.
QString stemIn(const Item &item, const QString &language);
bool isTranslationFile(const QString &path);
bool isTranslatable(const Snapshot &snapshot, const Address &field);

/// An item's text in another language, kept as a PO file in its sidecar. Our own edits keep the ids of its entries up
/// to date. Since other programs do not, the entries are also matched with the texts whenever the file is read.
class Translation
{
public:
    enum class State {
        Missing,
        Unsure,   ///< A draft, or perhaps another text's. It is never shipped.
        Outdated, ///< Its source has been reworded since.
        Done,
    };

    Translation() = default;
    /// An empty one if the item has none yet, or for its own text, which has no language. This walks the mod.
    static Result<Translation> read(const Item &item, const QString &language);
    static QString fileName(const QString &language) { return language + ".po"; }

    const QString &language() const { return m_language; }
    /// Whom it credits.
    QString translator() const { return m_file.translator(); }
    void setTranslator(const QString &name) { m_file.setTranslator(name); }
    /// An empty row where there is none.
    TextRow rowOf(const Address &field) const { return m_file.rows().value(m_rows.value(field, -1)); }
    void setRow(const Item &item, const Address &field, const TextRow &row);
    /// Empty where there is none.
    QString text(const Address &field) const { return rowOf(field).target; }
    /// The source as it was when that was written.
    QString sourceThen(const Address &field) const { return rowOf(field).source; }
    QStringList comments(const Address &field) const { return rowOf(field).comments; }
    State state(const Address &field, const QString &source) const;
    bool isShipped(const Address &field, const QString &source) const
    {
        return state(field, source) >= State::Outdated;
    }
    /// The translations of texts that the mod no longer has.
    QList<TextRow> retired() const;

    /// Sets a text as the translation of the field's present value.
    void setText(const Item &item, const Address &field, const QString &text, bool isDraft = false);
    /// Sets the texts, and puts the translation into the sidecar.
    Status revise(Snapshot &snapshot, const QString &itemFile, const QList<Revision> &revisions);
    /// revise() for a correction of some words, which leaves each text's state as it is.
    Status correct(Snapshot &snapshot, const QList<Revision> &revisions);
    Status store(Snapshot &snapshot, const QString &itemFile) const;
    /// Takes in what `theirs` has changed of `base`. Where both have changed a text, theirs is retired and ours marked.
    void takeChanges(const Item &item, const Translation &base, const Translation &theirs);

    /// For followMoves() and carryAlong(). Both return whether there is anything new to store.
    bool follow(const Item &moved, const Moves &moves);
    bool copyFrom(const Translation &other, const Item &item, const Moves &copies);

    /// Gives the texts that have come back since `earlier` the translations that were left over then.
    bool recoverFrom(const Translation &earlier, const Item &item);

    void addRetired(const QList<TextRow> &rows);

    /// Every text that is at least so far, which by default is all that is shipped.
    QList<Revision> revisions(const Snapshot &snapshot, State least = State::Outdated) const;
    /// Those of the fields that are not done.
    QList<Address> unfinishedAmong(const Snapshot &snapshot, QList<Address> fields) const;

private:
    void match(const Item &item);
    void settleUnmatched(const Item &item, const QList<qsizetype> &rows, bool haveDrifted);
    void reviveRetired(const Item &item, const QList<Address> &fields);
    void attach(const Item &item, const Address &field, qsizetype index, TextRow row);
    void retire(qsizetype index, TextRow row);
    void retire(qsizetype index) { retire(index, m_file.rows()[index]); }
    QList<std::pair<qsizetype, Address>> rowsInOrder() const;

    QString m_language;
    QString m_itemFile;
    PoFile m_file;
    QHash<Address, qsizetype> m_rows;
    QSet<Address> m_anchored; ///< The fields that are sure to keep their entries, however they are reworded.
    Snapshot m_matched;       ///< The files as the entries were last found to belong to them.
};

} // namespace itomaki
