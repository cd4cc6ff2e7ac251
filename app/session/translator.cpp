#include "app/session/translator.h"

#include "app/work/longwork.h"
#include "core/checks/check.h"
#include "core/project/labels.h"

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
    take(language.isEmpty() ? Translation() : computeAside([&] { return stored(language); }));
    m_language = language;
    m_ahead.reset();
    m_problems.clear();
    check(0);
    emit switched();
}

void Translator::setShown(bool shown)
{
    if (std::exchange(m_shown, shown) == shown || m_language.isEmpty())
        return;
    if (shown && m_behind)
        take(stored(m_language));
    m_documents.clear();
    check(0);
    emit switched();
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
        for (const Revision &revision : m_translation.revisions(snapshot, {path}))
            snapshot.setValue(revision.field, revision.after);
        m_documents.insert(path, snapshot.document(path));
    }
    return snapshot;
}

void Translator::readAhead(const Snapshot &coming)
{
    if (!isShown())
        return;
    const Item item(coming, m_project.item().file());
    m_ahead = {item, computeAside([&] { return Translation::read(item, m_language); })};
}

Status Translator::type(const Address &field, const QString &value)
{
    if (m_behind)
        take(stored(m_language));
    if (!m_error.isEmpty())
        return Error{m_error};
    const QScopedValueRollback writing(m_writing, true);
    const Project::Retyped text{m_translation.text(field), value};
    const QString title = tr("Translate %1").arg(addressLabel(m_project.snapshot(), field).replace('&', "&&"));
    m_translation.setText(m_project.item(), field, value);
    m_documents.remove(field.file);
    Status written = m_project.type(
        title, field, text, [this](Snapshot &edited) { return m_translation.store(edited, m_project.item().file()); });
    if (!written)
        take(stored(m_language));
    return written;
}

Status Translator::revise(const QString &title, const QList<Revision> &revisions)
{
    if (m_behind)
        take(computeAside([this] { return stored(m_language); }));
    if (!m_error.isEmpty())
        return Error{m_error};
    Translation revised = m_translation;
    runAside([&, item = m_project.item()] {
        for (const Revision &revision : revisions)
            revised.setText(item, revision.field, revision.after);
    });
    const QScopedValueRollback writing(m_writing, true);
    const Translation before = std::exchange(m_translation, revised);
    m_documents.clear();
    Status written;
    m_project.edit(title, revisions.value(0).field,
                   [&](Snapshot &edited) { written = revised.store(edited, m_project.item().file()); });
    if (!written)
        m_translation = before;
    return written;
}

Result<Translation> Translator::stored(const QString &language) const
{
    return Translation::read(m_project.item(), language);
}

void Translator::take(const Result<Translation> &translation)
{
    m_reader.cancel();
    m_behind = false;
    freeAside(m_translation);
    m_translation = translation ? *translation : Translation();
    m_error = translation.message();
    m_documents.clear();
}

void Translator::follow(const QStringList &files)
{
    const std::optional<Reading> ahead = std::exchange(m_ahead, {});
    if (m_language.isEmpty())
        return;
    check(typingPause);
    if (m_writing)
        return;
    m_documents.clear();
    const Item item = m_project.item();
    if (!m_shown) {
        m_behind = true;
        m_reader.request([item, language = m_language](const Progress &) { return Translation::read(item, language); },
                         typingPause);
    } else if (ahead && ahead->item.file() == item.file()
               && changesBetween(ahead->item.snapshot(), item.snapshot()).isEmpty()) {
        take(ahead->translation);
    } else if (files.contains(item.sidecar() + '/' + Translation::fileName(m_language), Qt::CaseInsensitive)) {
        take(stored(m_language));
    } else {
        m_translation.follow(item, files);
    }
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
