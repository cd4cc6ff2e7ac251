#include "app/forms/notepane.h"

#include "app/textview/textcursors.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/sidecarfiles.h"
#include "core/sidecar/notes.h"

#include <QAbstractTextDocumentLayout>
#include <QContextMenuEvent>
#include <QMenu>

namespace itomaki {

NotePane::NotePane(Session &session, QWidget *parent) : QPlainTextEdit(parent), m_session(session)
{
    setObjectName("note");
    setAccessibleName(tr("My note"));
    setFrameShape(NoFrame);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    constexpr int iconSide = 16;
    setViewportMargins(iconSide + 12, 0, 0, 0);
    iconMark(icon("sticky"), iconSide, this)->move(10, int(document()->documentMargin()));

    connect(this, &QPlainTextEdit::textChanged, this, &NotePane::commit);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, &NotePane::fitHeight,
            Qt::QueuedConnection);
    connect(&session, &Session::currentChanged, this, [this] { follow(false); });
    connect(&session.project(), &Project::opened, this, [this] { follow(true); });
    connect(&session.project(), &Project::changed, this,
            [this](const QStringList &files) { follow(std::ranges::any_of(files, isInSidecar)); });
    fitHeight();
}

void NotePane::reveal(const Target &target)
{
    setFocus();
    if (target.selection && target.address == m_address)
        setTextCursor(cursorOver(document(), *target.selection));
}

void NotePane::showEvent(QShowEvent * /*event*/)
{
    follow(true);
}

void NotePane::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
}

void NotePane::contextMenuEvent(QContextMenuEvent *event)
{
    withoutUndo(createStandardContextMenu())->popup(event->globalPos());
}

void NotePane::follow(bool filesChanged)
{
    if (!isVisible() || m_updating || !m_session.project().isOpen())
        return;
    const Address address = noteOn(m_session.snapshot(), m_session.current());
    if (std::exchange(m_address, address) == address && !filesChanged)
        return;
    const QScopedValueRollback updating(m_updating, true);
    const QString error = notesOf(m_session.item()).message();
    setReadOnly(!error.isEmpty());
    setPlaceholderText(error.isEmpty() ? tr("A private note on this part") : error);
    setToolTip(plainToolTip(error.isEmpty() ? tr("Notes are listed with the to-dos. Players never get them.") : error));
    m_stored = noteText(m_session.item(), address);
    if (const std::optional<int> end = replaceChanged(document(), {0, document()->characterCount()}, m_stored))
        setTextCursor(cursorOver(document(), {*end, *end}));
}

void NotePane::commit()
{
    const QString text = rawText(document()->toRawText());
    if (m_updating || text == m_stored)
        return;
    const QScopedValueRollback updating(m_updating, true);
    const Status stored =
        m_session.project().type(tr("Edit My Note"), m_address, {m_stored, text}, [&](Snapshot &edited) {
            return setNote(edited, m_session.item().file(), m_address, text);
        });
    if (stored)
        m_stored = text;
    else
        m_session.notify(stored.message());
}

void NotePane::fitHeight()
{
    constexpr int mostLines = 5;
    const int lines = std::clamp(int(document()->documentLayout()->documentSize().height()), 1, mostLines);
    setFixedHeight(qCeil(lines * std::ceil(QFontMetricsF(font()).lineSpacing()) + 2 * document()->documentMargin())
                   + 3);
    setVerticalScrollBarPolicy(lines == mostLines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
}

} // namespace itomaki
