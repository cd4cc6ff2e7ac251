#pragma once

#include "core/mod/item.h"
#include "core/schema/gametext.h"
#include "core/text/po.h"
#include "core/text/revision.h"

namespace itomaki {

/// The languages that the item has a translation for.
QStringList languagesOf(const Item &item);
bool isTranslationFile(const QString &path);

/// An item's text in another language, kept as a PO file in its sidecar. An entry belongs to the field that has its id
/// and its source; failing that its source, its id, or much of its wording. So it follows a text that is moved or
/// revised, by whatever program, and the file never has to be rewritten for that.
class Translation
{
public:
    enum class State { Missing, Outdated, Done };

    Translation() = default;
    /// An empty one if the item has none yet. This walks the mod.
    static Result<Translation> read(const Item &item, const QString &language);
    static QString fileName(const QString &language) { return language + ".po"; }

    /// Finds out anew which entry belongs to which field, unless the edit has only revised one text. A keystroke must
    /// not walk the mod.
    void follow(const Item &item, const QStringList &changedFiles);

    const QString &language() const { return m_language; }
    /// Empty where there is none.
    QString text(const Address &field) const { return rowOf(field).target; }
    /// The source as it was when that was written.
    QString sourceThen(const Address &field) const { return rowOf(field).source; }
    State state(const Address &field, const QString &source) const;

    /// Sets a text as the translation of the field's present value.
    void setText(const Item &item, const Address &field, const QString &text);
    /// Sets the texts, and puts the translation into the sidecar.
    Status revise(Snapshot &snapshot, const QString &itemFile, const QList<Revision> &revisions);
    /// Takes over another's entries for the files that were copied, done or outdated as they are. `copies` maps the
    /// other's paths to the item's.
    void copyFrom(const Translation &other, const Item &item, const QHash<QString, QString> &copies);
    Status store(Snapshot &snapshot, const QString &itemFile) const;

    /// Every text that is there, outdated or not; for some files only, if they are given.
    QList<Revision> revisions(const Snapshot &snapshot, const QStringList &files = {}) const;

private:
    void match(const Item &item);
    void setRow(const Item &item, const Address &field, TextRow row);
    TextRow rowOf(const Address &field) const { return m_file.table().rows.value(m_rows.value(field, -1)); }

    QString m_language;
    PoFile m_file;
    QHash<Address, qsizetype> m_rows;
    Snapshot m_matched; ///< The files as the entries were last found to belong to them.
};

/// Respells the game's names in the item as they are in one of the game's languages. Returns the fields for which the
/// game's files tell none.
QList<Address> respellNames(Snapshot &snapshot, const QString &itemFile, const GameText &game,
                            const QString &gameLanguage);

/// Why respellNames() has left some, as a sentence to go above their list.
QString unspeltNamesAdvice(const GameText &game, const QString &gameLanguage);

struct TranslatedItem
{
    Item item;
    QList<Address> unfinished; ///< Texts whose translation is missing or outdated.
    QList<Address> unspelt;    ///< Names of the game's that stay as they were.
    QString unspeltAdvice;
};

/// The item as it is shipped in that language.
TranslatedItem translateItem(const Item &item, const Translation &translation, const GameText &game);

} // namespace itomaki
