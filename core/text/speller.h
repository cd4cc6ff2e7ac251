#pragma once

#include "core/mod/item.h"
#include "core/schema/gametext.h"
#include "core/text/dictionary.h"
#include "core/text/revision.h"

namespace itomaki {

/// A dictionary together with the words that one mod may use beyond it. Copies are cheap. The default one finds no
/// fault.
class Speller
{
public:
    Speller() = default;
    /// Accepts the dictionary's words, the game's names, the mod's own names and the words in its sidecar. This walks
    /// the mod.
    Speller(std::shared_ptr<const Dictionary> dictionary, const Item &item, const GameText &game = {});

    const std::shared_ptr<const Dictionary> &dictionary() const { return m_dictionary; }
    /// Adds the words of this text to the accepted ones.
    void accept(const QString &text);

    /// Takes a value, or the same text with real line breaks.
    QList<Span> misspellingsIn(const QString &text) const;
    /// None unless the field is prose.
    QList<Span> misspellingsIn(const Address &field, const QString &text) const;
    QStringList suggestions(const QString &word) const;

    bool operator==(const Speller &) const = default;

private:
    bool isRight(QString word) const;

    std::shared_ptr<const Dictionary> m_dictionary;
    QSet<QString> m_accepted; ///< In lower case.
};

/// Adds a word to the mod's own, in its sidecar.
Status addModWords(Snapshot &snapshot, const QString &itemFile, const QStringList &added);
Result<QStringList> modWords(const Item &item);

struct Misspelling
{
    Address field;
    Span span;
    QString word;

    bool operator==(const Misspelling &) const = default;
};

using TextSource = std::function<QString(const Address &field)>;

QList<Misspelling> findMisspellings(const Speller &speller, const QList<Address> &fields, const TextSource &textOf);
/// Puts another word in their place. One that has moved since it was found is left alone.
QList<Revision> correctionsOf(const QList<Misspelling> &misspellings, const QString &word, const TextSource &textOf);

} // namespace itomaki
