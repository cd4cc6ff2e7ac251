#pragma once

#include "core/base/result.h"
#include "core/ito/codepage.h"

#include <QMap>
#include <QMutex>

#include <QHash>
#include <memory>
#include <optional>

class Hunspell;

namespace itomaki {

/// Where the dictionaries that the author adds are kept.
QString ownDictionaryFolder();
/// The paths of the `.dic` files by their codes, such as `en_US`: the author's, ours, and the system's.
QMap<QString, QString> findDictionaries();
/// The code of the best of them for a language or a locale, such as `fr` or `fr-CA`; empty if there is none.
QString dictionaryFor(const QString &language);
/// Copies a `.dic` and the `.aff` beside it to the author's own, and returns their code.
Result<QString> addDictionary(const QString &path);

/// A Hunspell dictionary that all threads can share.
class Dictionary
{
public:
    static Result<std::shared_ptr<const Dictionary>> load(const QString &code);

    explicit Dictionary(std::unique_ptr<Hunspell> hunspell, std::optional<CodePage> codePage);
    ~Dictionary();
    Q_DISABLE_COPY_MOVE(Dictionary)

    bool knows(const QString &word) const;
    /// Whether an apostrophe is a part of its words, as in English, or stands between two.
    bool hasApostrophes() const;
    /// The likeliest first. This can take a quarter of a second.
    QStringList suggestions(const QString &word) const;

private:
    std::optional<std::string> encoded(const QString &word) const;
    QString decoded(const std::string &word) const;

    std::unique_ptr<Hunspell> m_hunspell;
    std::optional<CodePage> m_codePage; ///< None for UTF-8.
    mutable QMutex m_mutex;
    mutable QHash<QString, bool> m_known; ///< Every repaint asks for the same words.
};

} // namespace itomaki
