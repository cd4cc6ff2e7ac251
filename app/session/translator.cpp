#include "app/session/translator.h"

#include "core/checks/check.h"
#include "core/mod/labels.h"

namespace itomaki {

Translator::Translator(Project &project) : m_project(project)
{
    connect(&project, &Project::opened, this, [this] { setLanguage({}); });
    connect(&project, &Project::changed, this, &Translator::follow);
}

void Translator::setLanguage(const QString &language)
{
    if (m_language == language)
        return;
    m_language = language;
    forget();
    m_problems.clear();
    check(0);
    emit switched();
}

void Translator::setShown(bool shown)
{
    if (std::exchange(m_shown, shown) == shown || m_language.isEmpty())
        return;
    check(0);
    emit switched();
}

const Translation &Translator::translation() const
{
    static const Translation none;
    return stored() ? *stored() : none;
}

Snapshot Translator::translated(const QString &file) const
{
    Snapshot snapshot = m_project.snapshot();
    for (const QString &path : {file, ownerOf(snapshot, file).file()}) {
        if (const File *source = snapshot.file(path); !source || !source->isIto())
            continue;
        if (m_documents.contains(path)) {
            snapshot.setDocument(path, m_documents[path]);
            continue;
        }
        for (const Revision &revision : translation().revisions(snapshot, {path}))
            snapshot.setValue(revision.field, revision.after);
        m_documents.insert(path, snapshot.document(path));
    }
    return snapshot;
}

Status Translator::type(const Address &field, const QString &value)
{
    if (!stored())
        return stored().error();
    const QScopedValueRollback writing(m_writing, true);
    const QString title = tr("Translate %1").arg(addressLabel(m_project.snapshot(), field));
    m_documents.remove(field.file);
    Status written = m_project.type(title, field, {translation().text(field), value}, [&](Snapshot &edited) {
        return stored()->revise(edited, m_project.item().file(), {{field, {}, value}});
    });
    if (!written)
        forget();
    return written;
}

Status Translator::revise(const QString &title, const QList<Revision> &revisions)
{
    if (!stored())
        return stored().error();
    return m_project.edit(title, revisions.value(0).field, [&](Snapshot &edited) {
        return Translation(translation()).revise(edited, m_project.item().file(), revisions);
    });
}

Result<Translation> &Translator::stored() const
{
    if (!m_stored)
        m_stored = m_language.isEmpty() ? Translation() : Translation::read(m_project.item(), m_language);
    return *m_stored;
}

void Translator::forget()
{
    m_stored.reset();
    m_documents.clear();
}

void Translator::follow(const QStringList &files)
{
    check(typingPause);
    if (m_writing)
        return;
    m_documents.clear();
    // Reading walks the mod, which a keystroke in the form beside the translation must not.
    if (!isShown() || !m_stored || !*m_stored || !stored()->survives(m_project.item(), files))
        forget();
}

void Translator::check(int pause)
{
    m_checker.cancel();
    if (!isShown())
        return;
    // It reads its own copy, since a shared one would make the next key copy every row.
    m_checker.request(
        [item = m_project.item(), language = m_language](const Progress &) {
            const Result<Translation> own = Translation::read(item, language);
            return own ? checkTranslation(item, *own) : Problems();
        },
        pause);
}

void Translator::setProblems(const Problems &problems)
{
    m_problems.clear();
    for (const Problem &problem : problems)
        m_problems.insert(problem.address, problem);
    emit problemsChanged();
}

} // namespace itomaki
