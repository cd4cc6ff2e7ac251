#include "app/forms/soundeditor.h"

#include "app/sound/soundimport.h"
#include "app/sound/speaker.h"
#include "app/widgets/icons.h"
#include "core/mod/paths.h"
#include "core/mod/references.h"

#include <QDropEvent>
#include <QToolButton>

namespace itomaki {

SoundEditor::SoundEditor(Session &session, const Address &address, const Field &field)
    : ChoiceEditor(session, address, field)
    , m_play(addButton("play", "play", tr("Listen")))
    , m_adjust(addButton("adjust", "sound", tr("Trim and adjust...")))
{
    setAcceptDrops(true);
    m_play->setCheckable(true);
    connect(m_play, &QToolButton::clicked, this, [this] { listenTo(this->session(), this->address()); });
    connect(m_adjust, &QToolButton::clicked, this, [this] { adjustSound(this->session(), this, this->address()); });
    connect(addButton("choose", "open", tr("Choose a file of your own...")), &QToolButton::clicked, this,
            [this] { chooseSound(this->session(), this, this->address()); });
    connect(&Speaker::of(session), &Speaker::changed, this, &SoundEditor::showPlaying);
}

void SoundEditor::showValue(const QString &value)
{
    ChoiceEditor::showValue(value);
    for (QToolButton *button : {m_play, m_adjust})
        button->setVisible(linkedFile(snapshot(), address()) != nullptr);
    showPlaying();
}

void SoundEditor::showPlaying()
{
    const File *file = linkedFile(snapshot(), address());
    m_play->setChecked(file && Speaker::of(session()).isPlaying(*file));
    m_play->setIcon(icon(m_play->isChecked() ? QString("stop") : QString("play")));
}

Choice SoundEditor::choiceFor(const QString &value) const
{
    if (isBlank(value) && field().type == FieldType::Music)
        return {{}, tr("The game's usual music")};
    const File *file = isBlank(value) ? nullptr : linkedFile(snapshot(), address());
    return file ? Choice{value, nameOf(file->path())} : ChoiceEditor::choiceFor(value);
}

void SoundEditor::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedSound(*event->mimeData()).isEmpty());
}

void SoundEditor::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the dialog does not hold up the program that the file came from.
    const auto import = [&session = session(), window = window(), field = address(),
                         path = droppedSound(*event->mimeData())] { importSound(session, window, field, path); };
    QMetaObject::invokeMethod(&session(), import, Qt::QueuedConnection);
}

} // namespace itomaki
