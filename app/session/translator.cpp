#include "app/session/translator.h"

#include "core/base/setting.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/mod/sidecarfiles.h"
#include "core/text/revision.h"

namespace itomaki {

namespace {

/// By the mod's path. It is not in the sidecar, which an author and their translators may share.
const Setting<QVariantMap> languagesSetting{"translating/languages"};

} // namespace

Translator::Translator(Project &project) : m_project(project)
{
    connect(&project, &Project::changed, this, &Translator::follow);
    connect(&project, &Project::revisited, this, &Translator::followUndo);
    connect(&project, &Project::savedChanged, this, &Translator::remember);
}

void Translator::setLanguage(const QString &language)
{
    if (m_language == language)
        return;
    start(language);
    remember();
    emit switched();
}

QString Translator::lastLanguage() const
{
    return languagesSetting.get().value(pathKey(m_project.savedItem().diskPath())).toString();
}

void Translator::start(const QString &language)
{
    m_language = language;
    m_project.setLocked(!language.isEmpty());
    forget();
}

const Translation &Translator::translation() const
{
    static const Translation none;
    return stored() ? *stored() : none;
}

const Snapshot &Translator::translated() const
{
    if (!m_translated) {
        m_translated = m_project.snapshot();
        applyRevisions(*m_translated, translation().revisions(*m_translated, Translation::State::Unsure));
    }
    return *m_translated;
}

Status Translator::type(const Address &field, const QString &value)
{
    if (!stored())
        return stored().error();
    const Snapshot &source = m_project.snapshot();
    if (m_translated)
        applyRevisions(*m_translated, {{field, {}, value.isEmpty() ? source.value(field) : value}}, source);
    const QScopedValueRollback typing(m_typing, true);
    const QString title = tr("Translate %1").arg(addressLabel(source, field));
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

Status Translator::correct(const QString &title, const QList<Revision> &revisions)
{
    return m_project.edit(title, revisions.value(0).field,
                          [&](Snapshot &edited) { return Translation(translation()).correct(edited, revisions); });
}

Result<Translation> &Translator::stored() const
{
    if (!m_stored)
        m_stored = Translation::read(m_project.item(), m_language);
    return *m_stored;
}

void Translator::forget()
{
    m_stored.reset();
    m_translated.reset();
}

void Translator::remember()
{
    const Item saved = m_project.savedItem();
    if (saved.snapshot().root().isEmpty() || lastLanguage() == m_language)
        return;
    QVariantMap languages = languagesSetting.get();
    if (m_language.isEmpty())
        languages.remove(pathKey(saved.diskPath()));
    else
        languages.insert(pathKey(saved.diskPath()), m_language);
    languagesSetting.set(languages);
}

void Translator::follow(const QStringList &files)
{
    m_lastChanged = files;
    // Reading walks the mod, which a keystroke in a note must not.
    const auto matters = [](const QString &file) { return !isInSidecar(file) || isTranslationFile(file); };
    if (!m_typing && std::ranges::any_of(files, matters))
        forget();
}

// What Undo changes has to be seen, so the window goes into the language that the step was made in.
void Translator::followUndo(const Address &address)
{
    if (address.isNull())
        return;
    if (!std::ranges::all_of(m_lastChanged, isInSidecar))
        setLanguage({});
    else if (const auto file = std::ranges::find_if(m_lastChanged, isTranslationFile);
             file != m_lastChanged.end() && !address.key.isEmpty())
        setLanguage(withoutSuffix(nameOf(*file)));
}

} // namespace itomaki
