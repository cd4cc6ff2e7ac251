#include "app/stage/screeneditor.h"

#include "app/art/artimport.h"
#include "app/preview/previewpane.h"
#include "app/preview/screenview.h"
#include "app/stage/overlaypainter.h"
#include "app/stage/screenmenus.h"
#include "app/textview/spellcheck.h"
#include "app/widgets/controls.h"
#include "app/widgets/edittarget.h"
#include "core/mod/labels.h"
#include "core/mod/standins.h"
#include "core/screens/measuring.h"
#include "core/screens/regions.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

namespace itomaki {

namespace {

Qt::CursorShape cursorFor(const std::optional<Hotspot> &spot)
{
    if (!spot)
        return Qt::ArrowCursor;
    if (spot->kind == Hotspot::Kind::Corner)
        return spot->edges.testFlag(Qt::LeftEdge) == spot->edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                                       : Qt::SizeBDiagCursor;
    return spot->kind == Hotspot::Kind::Text ? Qt::IBeamCursor : Qt::PointingHandCursor;
}

} // namespace

ScreenEditor::ScreenEditor(Session &session, PreviewPane &preview)
    : QWidget(&preview.view())
    , m_session(session)
    , m_preview(preview)
    , m_text(session, preview)
{
    setObjectName("stage");
    setAccessibleName(tr("Game screen"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    preview.view().installEventFilter(this);
    preview.setFocusProxy(this);
    new EditTarget(*this, [this](EditVerb verb) -> std::optional<Edit> {
        const Address picture = verb == EditVerb::Paste ? pictureToPasteInto() : Address();
        if (picture.isNull())
            return std::nullopt;
        return Edit{tr("Picture"), [this, picture] { pastePicture(m_session, this, picture); }};
    });

    m_blink.callOnTimeout(this, [this] {
        m_caretLit = !m_caretLit;
        update(m_preview.view().mapFromScreen(m_text.caretRect()).toAlignedRect().adjusted(-2, -2, 2, 2));
    });
    connect(&session, &Session::currentChanged, this, &ScreenEditor::followCurrent);
    connect(&session.project(), &Project::changed, this, &ScreenEditor::followCurrent);
    connect(&preview, &PreviewPane::screenChanged, this, [this] { m_hovered.reset(); });
    connect(&session, &Session::revealed, this, [this] {
        // Right after a dialog the window is not active yet, and no focus event tells that another editor has taken
        // over.
        m_hasKeyboard = window()->focusWidget() == this;
        followCurrent();
    });
    connect(&session, &Session::playingChanged, this, &ScreenEditor::giveWay);
    connect(&session.translator(), &Translator::switched, this, [this] {
        m_text.end();
        followCurrent();
    });
    connect(&SpellCheck::of(session), &SpellCheck::changed, this, qOverload<>(&QWidget::update));
}

void ScreenEditor::giveWay()
{
    const bool away = m_session.isPlaying();
    const bool hadKeyboard = m_preview.isAncestorOf(window()->focusWidget()) || window()->focusWidget() == &m_preview;
    m_preview.setFocusProxy(away ? nullptr : this);
    setEnabled(!away);
    setHidden(away);
    if (hadKeyboard)
        m_preview.setFocus();
}

QList<Hotspot> ScreenEditor::hotspots() const
{
    // Not the shown layout, in which the text that is being typed lies on top of its neighbours.
    const Snapshot &files = m_preview.shownFiles();
    QList<Hotspot> spots = hotspotsOf(files, m_preview.shownScreen(),
                                      layOut(files, m_preview.shownScreen(), editingState(m_session.current())));
    if (m_session.isTranslating()) {
        spots.removeIf([this](const Hotspot &spot) {
            return spot.kind == Hotspot::Kind::Text ? !takesTyping(spot.field) : spot.changesMod();
        });
    }
    return spots;
}

bool ScreenEditor::takesTyping(const Address &field) const
{
    return !m_session.isTranslating() || isTranslatable(m_session.snapshot(), field);
}

QVariant ScreenEditor::inputMethodQuery(Qt::InputMethodQuery query) const
{
    const QVariant answer = m_text.query(query);
    return answer.isValid() ? answer : QWidget::inputMethodQuery(query);
}

bool ScreenEditor::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && !m_text.field().isNull()) {
        // Typing comes before the window's shortcuts, some of which use the same keys with AltGr.
        const auto *key = static_cast<QKeyEvent *>(event);
        event->setAccepted(key->modifiers().testFlags(Qt::ControlModifier | Qt::AltModifier) && !key->text().isEmpty());
        return event->isAccepted();
    }
    return QWidget::event(event);
}

bool ScreenEditor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void ScreenEditor::paintEvent(QPaintEvent * /*event*/)
{
    OverlayPainter painter(*this, m_preview.view(), m_preview.shownFiles());
    const QList<Hotspot> spots = hotspots();
    painter.markCurrent(spots, m_session.current(), m_hasKeyboard);
    painter.markSpelling(SpellCheck::of(m_session).shown().speller(), spots, m_text.field(), m_text.caret().position);
    painter.markText(m_text, m_caretLit && hasFocus());
    if (m_pointerIsOver)
        painter.markEditable(spots, m_hovered, m_text.field());
}

void ScreenEditor::reveal(const Target &target)
{
    m_hasKeyboard = true;
    setFocus();
    followCurrent();
    if (target.selection && target.address == m_text.field()) {
        m_text.setCaret({target.selection->begin, target.selection->end});
        caretMoved();
    }
}

void ScreenEditor::focusInEvent(QFocusEvent * /*event*/)
{
    m_hasKeyboard = true;
    followCurrent();
}

void ScreenEditor::focusOutEvent(QFocusEvent *event)
{
    m_blink.stop();
    m_hasKeyboard = event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason
        || event->reason() == Qt::MenuBarFocusReason;
    followCurrent();
}

bool ScreenEditor::focusNextPrevChild(bool next)
{
    Address box = m_session.current();
    do
        box = textBoxBeside(m_session.snapshot(), m_session.storyboard(),
                            screenFor(m_session.snapshot(), box, m_preview.shownScreen()), box, next ? 1 : -1);
    while (!box.isNull() && !takesTyping(box));
    if (box.isNull() || !hasFocus())
        return QWidget::focusNextPrevChild(next);
    m_session.setCurrent(box);
    return true;
}

void ScreenEditor::keyPressEvent(QKeyEvent *event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const Address current = m_session.current();
    const Field *field = fieldSpec(current.section, current.key);
    // As a pointer does, the marks go while someone types.
    setHovered({}, false);
    if (!m_text.field().isNull() && m_text.handleKey(*event))
        caretMoved();
    else if (field && field->type == FieldType::Picture && enter)
        choosePicture(m_session, this, current);
    else if (enter)
        focusNextPrevChild(true);
    else
        QWidget::keyPressEvent(event);
}

void ScreenEditor::inputMethodEvent(QInputMethodEvent *event)
{
    if (m_text.field().isNull())
        return;
    m_text.compose(*event);
    caretMoved();
}

void ScreenEditor::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    m_text.finishComposing();
    m_pressedAt = m_preview.view().mapToScreen(event->position());
    const std::optional<Hotspot> spot = m_pressed = hotspotUnder(event->position());
    if (spot && spot->kind == Hotspot::Kind::Text)
        pressText(spot->field, m_pressedAt, event->modifiers().testFlag(Qt::ShiftModifier));
    else
        m_drag = spot && spot->kind == Hotspot::Kind::Corner ? Drag::Corner : Drag::Click;
    setHovered(spot, true);
}

void ScreenEditor::mouseDoubleClickEvent(QMouseEvent *event)
{
    const std::optional<Hotspot> spot = hotspotUnder(event->position());
    if (event->button() != Qt::LeftButton || !spot || spot->field != m_text.field()
        || spot->kind != Hotspot::Kind::Text) {
        mousePressEvent(event);
        return;
    }
    if (m_session.isStandIn(spot->field))
        m_text.selectAll();
    else
        m_text.selectWordAt(m_preview.view().mapToScreen(event->position()));
    caretMoved();
}

void ScreenEditor::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint point = m_preview.view().mapToScreen(event->position());
    if (m_drag == Drag::Selecting) {
        m_text.moveTo(point, true);
        caretMoved();
    } else if (m_drag == Drag::Corner) {
        Snapshot draft = m_session.snapshot();
        placeTextBox(draft, m_preview.shownScreen().file, draggedBox(event->position()));
        m_preview.setDraft(draft);
    } else if (m_drag == Drag::None) {
        setHovered(hotspotUnder(event->position()), true);
    }
}

void ScreenEditor::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Drag drag = std::exchange(m_drag, Drag::None);
    const QPoint point = m_preview.view().mapToScreen(event->position());
    const std::optional<Hotspot> spot = m_pressed;
    if (drag == Drag::Corner && spot) {
        const QRect box = draggedBox(event->position());
        m_preview.setDraft({});
        if (point != m_pressedAt)
            m_session.project().edit(tr("Place the Text Box"), spot->field,
                                     [&](Snapshot &edited) { placeTextBox(edited, spot->field.file, box); });
    } else if (drag == Drag::Click && spot && spot->rect.contains(point)) {
        useHotspot(m_session, m_preview, *spot, event->globalPosition().toPoint());
    } else if (drag == Drag::Click && !spot && QRect({}, screenSize).contains(point)) {
        showMenu(event->globalPosition().toPoint(), std::nullopt);
    }
}

// The pane is hidden while it moves to another place, away from the pointer.
void ScreenEditor::hideEvent(QHideEvent * /*event*/)
{
    setHovered({}, false);
}

void ScreenEditor::leaveEvent(QEvent * /*event*/)
{
    // The chip whose menu is open stays.
    if (m_drag == Drag::None && !QApplication::activePopupWidget())
        setHovered({}, false);
}

void ScreenEditor::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() != QContextMenuEvent::Mouse) {
        showMenu(event->globalPos(), m_text.field().isNull() ? std::nullopt : std::optional(m_text.caret().position));
        return;
    }
    const std::optional<Hotspot> spot = hotspotUnder(event->pos());
    const bool onText = spot && spot->kind == Hotspot::Kind::Text;
    if (onText && spot->field != m_text.field()) {
        pressText(spot->field, m_preview.view().mapToScreen(event->pos()), false);
        m_drag = Drag::None;
    }
    showMenu(event->globalPos(), onText ? m_text.positionAt(m_preview.view().mapToScreen(event->pos())) : std::nullopt);
}

void ScreenEditor::dragEnterEvent(QDragEnterEvent *event)
{
    if (holdsPicture(event->mimeData()))
        event->acceptProposedAction();
}

void ScreenEditor::dragMoveEvent(QDragMoveEvent *event)
{
    setHovered(pictureUnder(event->position()), true);
    event->setAccepted(m_hovered.has_value());
}

void ScreenEditor::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    setHovered({}, false);
}

void ScreenEditor::dropEvent(QDropEvent *event)
{
    if (const std::optional<Hotspot> spot = pictureUnder(event->position())) {
        importDroppedPicture(m_session, this, spot->field, *event);
    }
    setHovered({}, false);
}

void ScreenEditor::followCurrent()
{
    const Address &current = m_session.current();
    const bool types = m_hasKeyboard && !m_session.isPlaying() && takesTyping(current)
        && editableBox(m_preview.view().shownLayout(), current);
    if (const Address field = types ? current : Address(); field != m_text.field()) {
        if (types)
            m_text.begin(field);
        else
            m_text.end();
        m_clickedInField = false;
        setAttribute(Qt::WA_InputMethodEnabled, types);
    }
    setAccessibleDescription(
        types ? tr("%1: %2").arg(addressLabel(m_session.snapshot(), current), oneLine(m_text.value()))
              : m_preview.accessibleDescription());
    caretMoved();
}

void ScreenEditor::caretMoved()
{
    m_caretLit = true;
    if (const int half = QApplication::cursorFlashTime() / 2; half > 0 && hasFocus() && !m_text.field().isNull())
        m_blink.start(half);
    else
        m_blink.stop();
    if (hasFocus())
        QGuiApplication::inputMethod()->update(Qt::ImQueryInput);
    update();
}

std::optional<Hotspot> ScreenEditor::hotspotUnder(QPointF position) const
{
    const QPoint point = m_preview.view().mapToScreen(position);
    const QList<Hotspot> spots = hotspots();
    const Hotspot *spot = hotspotAt(spots, point);
    // What overflows the box of the text that is being typed covers what it runs into.
    if ((!spot || (!spot->isChip() && spot->kind != Hotspot::Kind::Corner)) && m_text.covers(point)) {
        const auto typed = std::ranges::find(spots, m_text.field(), &Hotspot::field);
        spot = typed == spots.end() ? spot : &*typed;
    }
    return spot ? std::optional(*spot) : std::nullopt;
}

std::optional<Hotspot> ScreenEditor::pictureUnder(QPointF position) const
{
    QList<Hotspot> pictures = hotspots();
    pictures.removeIf([](const Hotspot &spot) { return spot.kind != Hotspot::Kind::Picture; });
    if (pictures.isEmpty())
        return std::nullopt;
    // A near miss means the screen's own picture.
    const Hotspot *spot = hotspotAt(pictures, m_preview.view().mapToScreen(position));
    return spot ? *spot : pictures.first();
}

Address ScreenEditor::pictureToPasteInto() const
{
    // A word processor offers its text as a picture too, and a file manager its files as text.
    const QMimeData *held = QGuiApplication::clipboard()->mimeData();
    const bool isText = !m_text.field().isNull() && (!holdsPicture(held) || (held->hasText() && !held->hasUrls()));
    return isText ? Address() : pictureMeant(m_session.snapshot(), m_preview.shownScreen(), m_session.current());
}

void ScreenEditor::pressText(const Address &field, QPoint point, bool extend)
{
    // The click that enters a stand-in leaves all of it selected. Another can place the caret in it.
    const bool entersStandIn = m_session.isStandIn(field) && (field != m_text.field() || !m_clickedInField);
    const bool sameField = field == m_text.field();
    m_session.setCurrent(field);
    m_clickedInField = true;
    m_drag = entersStandIn ? Drag::None : Drag::Selecting;
    if (entersStandIn)
        m_text.selectAll();
    else
        m_text.moveTo(point, extend && sameField);
    caretMoved();
}

QRect ScreenEditor::draggedBox(QPointF position) const
{
    const QRect box = eventTextRegion(m_session.snapshot().document(m_preview.shownScreen().file)).rect;
    return dragged(box, m_pressed ? m_pressed->edges : Qt::Edges(),
                   m_preview.view().mapToScreen(position) - m_pressedAt, screenSize);
}

void ScreenEditor::showMenu(QPoint globalPosition, std::optional<int> position)
{
    QMenu *menu = createPopup(this);
    if (position)
        addTextActions(*menu, m_session, m_text, *position, [this] { caretMoved(); });
    if (!m_session.isTranslating())
        addScreenActions(*menu, m_session, m_preview, hotspots());
    if (menu->isEmpty())
        menu->deleteLater();
    else
        menu->popup(globalPosition);
}

void ScreenEditor::setHovered(const std::optional<Hotspot> &hovered, bool pointerIsOver)
{
    if (m_hovered == hovered && m_pointerIsOver == pointerIsOver)
        return;
    m_hovered = hovered;
    m_pointerIsOver = pointerIsOver;
    setCursor(cursorFor(hovered));
    update();
}

} // namespace itomaki
