#include "app/forms/formpage.h"

#include "app/forms/fieldrow.h"
#include "app/forms/formbuilders.h"
#include "app/forms/texteditors.h"
#include "core/mod/parts.h"
#include "core/mod/sidecarfiles.h"
#include "core/text/script.h"

#include <QApplication>
#include <QFocusEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace itomaki {

FormPage::FormPage(Session &session, QWidget *parent) : QScrollArea(parent), m_session(session)
{
    setObjectName("formPage");
    setAccessibleName(tr("Form"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);

    connect(&session.project(), &Project::opened, this, [this] {
        m_shape = {};
        sync(true);
    });
    connect(&session.project(), &Project::changed, this, [this](const QStringList &files) {
        if (m_session.isTranslating())
            sync(false);
        else if (!std::ranges::all_of(files, isInSidecar) || m_shape.part.file == packFile || m_shape.part.step())
            sync(files != QStringList{m_shape.part.file} || !isDocument(m_shape.part.file));
    });
    connect(&session.translator(), &Translator::switched, this, [this] { sync(true); });
    connect(&session.project(), &Project::conversionRefused, this, [this] { sync(true); }, Qt::QueuedConnection);
    connect(&session, &Session::currentChanged, this, [this] {
        sync(false);
        scrollToCurrent();
    });
    connect(&session, &Session::problemsChanged, this, [this] {
        if (m_form && isVisible())
            m_form->showProblems();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) { followFocus(focused); });
}

FormPage::~FormPage()
{
    // The focus still moves while the fields go, as when one has its list open.
    qApp->disconnect(this);
}

QSize FormPage::minimumSizeHint() const
{
    return {fontMetrics().averageCharWidth() * 36, fontMetrics().height() * 4};
}

void FormPage::focusInEvent(QFocusEvent *event)
{
    // As a pane, by F6 or a shortcut.
    if (event->reason() == Qt::ShortcutFocusReason)
        reveal({m_session.current()});
}

void FormPage::reveal(const Target &target)
{
    if (!isVisible() || !m_form)
        return;
    m_form->unfold(target.address);
    if (target.address.option())
        emit roomWanted();
    scrollToCurrent();
    FieldRow *row = m_form->row(target.address);
    if (!row)
        m_form->focusFirstField();
    else if (!row->isAncestorOf(QApplication::focusWidget()))
        row->focusEditor();
    if (row && target.selection)
        row->select(*target.selection);
}

void FormPage::showEvent(QShowEvent * /*event*/)
{
    sync(true);
    if (m_form)
        m_form->showProblems();
    scrollToCurrent();
}

bool FormPage::isDocument(const QString &path) const
{
    const File *file = m_session.snapshot().file(path);
    return file && file->isIto();
}

FormPage::Shape FormPage::currentShape() const
{
    const Snapshot &snapshot = m_session.snapshot();
    const Address &current = m_session.current();
    if (current.file != packFile && !snapshot.file(current.file))
        return {};
    const Address part = current.file == packFile ? Address{packFile} : partOf(snapshot, current);
    if (m_session.isTranslating())
        return {.part = part,
                .language = m_session.translator().language(),
                .translatable = writtenTextsOfPart(snapshot, m_session.storyboard(), part)};
    if (!isDocument(part.file))
        return {part};
    return {part, snapshot.document(part.file).kind(), unknownKeysOf(snapshot, part)};
}

bool FormPage::holdsKeyboard() const
{
    return m_form && m_form->isAncestorOf(window()->focusWidget());
}

void FormPage::sync(bool contextChanged)
{
    if (!isVisible() || m_building)
        return;
    if (fits())
        m_form->refresh(contextChanged);
    else
        build();
}

void FormPage::build()
{
    const QScopedValueRollback building(m_building, true);
    m_shape = currentShape();
    if (m_form) {
        // Left to itself, the focus would wander through the old fields, and each would become the current one.
        if (holdsKeyboard())
            setFocus();
        // Later, since this may be happening in a click on one of its buttons.
        takeWidget()->deleteLater();
        m_form->setParent(this);
        m_form = nullptr;
    }
    if (m_shape.part.isNull())
        return;

    m_form = new Form(m_session, m_shape.part);
    connect(m_form, &Form::foldsChanged, this, &FormPage::showFold);
    if (m_session.isTranslating()) {
        buildTranslationForm(*m_form, m_shape.translatable);
    } else if (m_shape.part.file == packFile) {
        buildPackForm(*m_form);
    } else if (m_shape.kind == Kind::Character) {
        buildCharacterForm(*m_form);
    } else if (!m_shape.part.section.isEmpty()) {
        buildMysteryForm(*m_form);
    } else if (m_shape.kind == Kind::Event) {
        buildEventForm(*m_form);
    } else if (isDocument(m_shape.part.file)) {
        buildDocumentForm(*m_form);
    } else {
        buildAssetForm(*m_form);
    }
    m_form->setParent(viewport());
    m_form->refresh(true);
    m_form->showProblems();
    setWidget(m_form);
}

// Left to the event loop, this takes several turns, and the form is painted squeezed in between.
void FormPage::settleLayout()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // Texts find their height only once they have their width.
    for (TextEditor *editor : m_form->findChildren<TextEditor *>())
        QCoreApplication::sendPostedEvents(editor, QEvent::MetaCall);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void FormPage::showFold(QWidget *opened)
{
    if (opened)
        emit roomWanted();
    settleLayout();
    if (opened)
        verticalScrollBar()->setValue(opened->y() - 2);
}

void FormPage::scrollToCurrent()
{
    // Once the layout has caught up with rows that were just shown.
    QMetaObject::invokeMethod(
        this,
        [this] {
            FieldRow *row = m_form ? m_form->row(m_session.current()) : nullptr;
            if (!row || (QApplication::mouseButtons() && row->underMouse()))
                return;
            settleLayout();
            if (row->height() < viewport()->height() || !row->isAncestorOf(QApplication::focusWidget()))
                ensureWidgetVisible(row, 0, 24);
        },
        Qt::QueuedConnection);
}

void FormPage::followFocus(QWidget *focused)
{
    if (m_building || !m_form || !m_form->isAncestorOf(focused))
        return;
    for (QWidget *widget = focused; widget; widget = widget->parentWidget()) {
        if (const auto *row = qobject_cast<FieldRow *>(widget)) {
            // So that it does not fold, and move the form under the pointer, when the next click is elsewhere.
            m_form->unfold(row->address());
            m_session.setCurrent(row->address());
        }
    }
}

} // namespace itomaki
