#include "app/forms/soundeditor.h"

#include "app/art/otherprograms.h"
#include "app/dialogs/filedialogs.h"
#include "app/session/attempt.h"
#include "core/edits/attaching.h"
#include "core/mod/references.h"

#include <QToolButton>

namespace itomaki {

SoundEditor::SoundEditor(Session &session, const Address &address, const Field &field)
    : ChoiceEditor(session, address, field)
    , m_play(addButton("play", "play", tr("Listen")))
{
    m_play->setToolTip(tr("Listen in your system's player"));
    connect(m_play, &QToolButton::clicked, this, [this] {
        if (const File *file = linkedFile(snapshot(), this->address()))
            openExternally(this->session(), window(), *file);
    });
    connect(addButton("choose", "open", tr("Choose a file of your own...")), &QToolButton::clicked, this,
            &SoundEditor::chooseFile);
}

void SoundEditor::showValue(const QString &value)
{
    ChoiceEditor::showValue(value);
    m_play->setVisible(linkedFile(snapshot(), address()) != nullptr);
}

Choice SoundEditor::choiceFor(const QString &value) const
{
    if (isBlank(value) && field().type == FieldType::Music)
        return {{}, tr("The game's usual music")};
    const File *file = isBlank(value) ? nullptr : linkedFile(snapshot(), address());
    return file ? Choice{value, nameOf(file->path())} : ChoiceEditor::choiceFor(value);
}

void SoundEditor::chooseFile()
{
    const QString filter = field().type == FieldType::Music ? tr("Ogg Vorbis music (*.ogg)") : tr("WAV sounds (*.wav)");
    const QString source = askForSource(window(), field().label, filter);
    if (!source.isEmpty())
        std::ignore = attemptDiskEdit(
            session(), window(), tr("Choose a Sound"), address(),
            [target = address(), source](Snapshot &edited) { return attachDiskFile(edited, target, source); });
}

} // namespace itomaki
