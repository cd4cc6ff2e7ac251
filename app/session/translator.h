#pragma once

#include "core/history/project.h"
#include "core/sidecar/translation.h"

namespace itomaki {

/// The language that the window is in, and its translation in step with the project. The file in the sidecar is the
/// truth, and this spares reading it for each key. While a language is chosen, the mod itself is locked.
class Translator : public QObject
{
    Q_OBJECT

public:
    explicit Translator(Project &project);

    /// Empty while the author works on the mod's own text.
    const QString &language() const { return m_language; }
    void setLanguage(const QString &language);
    /// The one that the open mod was last in.
    QString lastLanguage() const;
    /// Takes up a language without telling anyone, for a mod that has just been opened.
    void start(const QString &language);

    const Translation &translation() const;
    /// Why its file cannot be read, and so is not written either.
    QString error() const { return stored().message(); }
    /// The project's files with all that is translated, drafts included.
    const Snapshot &translated() const;

    Status type(const Address &field, const QString &value);
    /// Each is one undo step. See Translation for how they differ.
    Status revise(const QString &title, const QList<Revision> &revisions);
    Status correct(const QString &title, const QList<Revision> &revisions);

signals:
    void switched();

private:
    Result<Translation> &stored() const;
    void forget();
    void remember();
    void follow(const QStringList &files);
    void followUndo(const Address &address);

    Project &m_project;
    QString m_language;
    QStringList m_lastChanged;
    bool m_typing = false; ///< The change to its file is its own, and need not be read.
    // Both are worked out when they are first needed.
    mutable std::optional<Result<Translation>> m_stored;
    mutable std::optional<Snapshot> m_translated;
};

} // namespace itomaki
