#pragma once

#include "core/schema/choices.h"
#include "core/schema/gamenames.h"
#include "core/schema/languagefiles.h"

#include <QSet>

namespace itomaki {

/// The names of an installed game, in all its languages. The default one knows none. Copies are cheap.
class GameText
{
public:
    GameText() = default;
    explicit GameText(LanguageFiles files);
    /// Empty for no folder.
    static GameText read(const QString &gameFolder, const Progress &progress = {});

    const QStringList &notices() const { return m_files.notices; }
    QStringList languages() const { return m_files.languages.keys(); }

    /// A line does not say what it is, so any whole line counts for any list but those of codes.
    bool knows(NameList list, const QString &name) const;
    /// What to offer an author who plays in that language, sorted. Our own English list if the game lacks it.
    QStringList offered(NameList list, const QString &language) const;
    /// The same name in another language. Empty if the game lacks either, or has several for it.
    QString respelt(NameList list, const QString &name, const QString &language) const;
    /// Whatever looks like a name, in any file and language.
    QStringList candidates(NameList list) const;

    bool operator==(const GameText &other) const { return m_files == other.m_files; }

private:
    LanguageFiles m_files;
    QSet<QString> m_lines;
    QStringList m_candidates;
};

/// The game's languages, each named in itself.
const Choices &gameLanguages();

} // namespace itomaki
