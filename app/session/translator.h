#pragma once

#include "app/work/background.h"
#include "core/checks/problem.h"
#include "core/history/project.h"
#include "core/sidecar/translation.h"

namespace itomaki {

/// The translation that the author is working on, in step with the project. Its file in the sidecar is the truth, and
/// this spares reading it for each key.
class Translator : public QObject
{
    Q_OBJECT

public:
    explicit Translator(Project &project);

    /// Empty while the author works on the mod's own text.
    const QString &language() const { return m_language; }
    void setLanguage(const QString &language);
    /// Whether the translation is what the author sees, which takes the script's page.
    bool isShown() const { return m_shown && !m_language.isEmpty(); }
    void setShown(bool shown);

    const Translation &translation() const;
    /// Why its file cannot be read, and so is not written either.
    QString error() const { return stored().message(); }
    /// They are found in the background.
    Problems problemsAt(const Address &field) const { return m_problems.values(field); }

    /// The project's files, with this one and the item's own in the language.
    Snapshot translated(const QString &file) const;

    Status type(const Address &field, const QString &value);
    /// One undo step.
    Status revise(const QString &title, const QList<Revision> &revisions);

signals:
    /// The language is another, or has come into view or left it.
    void switched();
    void problemsChanged();

private:
    Result<Translation> &stored() const;
    void forget();
    void follow(const QStringList &files);
    void check(int pause);
    void setProblems(const Problems &problems);

    Project &m_project;
    QString m_language;
    bool m_shown = false;
    bool m_writing = false;                              ///< The change to its file is its own, and need not be read.
    mutable std::optional<Result<Translation>> m_stored; ///< Read when it is first needed.
    QMultiHash<Address, Problem> m_problems;
    mutable QHash<QString, Document> m_documents; ///< Those that translated() has made.
    Background<Problems> m_checker{std::bind_front(&Translator::setProblems, this)};
};

} // namespace itomaki
