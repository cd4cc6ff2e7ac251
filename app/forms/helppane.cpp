#include "app/forms/helppane.h"

#include "app/commands/applyfix.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/mod/labels.h"
#include "core/mod/paths.h"
#include "core/schema/schema.h"

#include <QEvent>
#include <QToolButton>
#include <QVBoxLayout>

namespace itomaki {

namespace {

/// A problem's sentence, with a button for its likeliest fix.
QWidget *createProblemNote(Session &session, const Problem &problem)
{
    auto *note = new QWidget;
    QWidget *mark = iconMark(problemIcon(problem), 16);
    QLabel *message = plainLabel(problem.message);
    message->setMinimumWidth(1);

    auto *layout = new QGridLayout(note);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->setColumnStretch(1, 1);
    layout->addWidget(mark, 0, 0, Qt::AlignTop);
    layout->addWidget(message, 0, 1);
    if (!problem.fixes.isEmpty()) {
        auto *fix = new QToolButton;
        fix->setObjectName("fix");
        fix->setIcon(icon("fix"));
        fix->setText(
            withoutMnemonic(note->fontMetrics().elidedText(problem.fixes.first().title, Qt::ElideMiddle, 220)));
        fix->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        // The list of problems has the same fixes for the keyboard.
        fix->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(fix, 1, 1, Qt::AlignLeft);
        QObject::connect(fix, &QToolButton::clicked, note,
                         [&session, note, problem] { applyFix(session, note->window(), problem); });
    }
    return note;
}

} // namespace

HelpPane::HelpPane(Session &session, QWidget *parent)
    : QScrollArea(parent)
    , m_session(session)
    , m_problems(new QVBoxLayout)
    , m_text(plainLabel())
{
    setObjectName("help");
    parent->installEventFilter(this);
    m_text->setObjectName("fieldHelp");
    auto *content = new QWidget;
    content->setBackgroundRole(QPalette::AlternateBase);
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 6, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(m_problems);
    layout->addWidget(m_text);
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(&session, &Session::currentChanged, this, &HelpPane::explain);
    connect(&session, &Session::problemsChanged, this, &HelpPane::showProblems);
    explain(session.current());
}

QSize HelpPane::sizeHint() const
{
    // Enough for a whole option.
    constexpr int linesForForm = 42;
    const int line = fontMetrics().height();
    return {0, std::clamp(parentWidget()->height() - linesForForm * line, 3 * line + 10, 9 * line)};
}

bool HelpPane::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == parent() && event->type() == QEvent::Resize)
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

void HelpPane::showProblems()
{
    const Problems problems = m_session.current().isNote ? Problems() : m_session.problemsAt(m_session.current());
    QStringList messages;
    for (const Problem &problem : problems)
        messages.append(addressLabel(m_session.snapshot(), problem.address) + problem.message);
    if (std::exchange(m_messages, messages) == messages)
        return;
    // Later, since this may be happening in a click on a fix.
    while (const QLayoutItem *old = m_problems->takeAt(0)) {
        old->widget()->hide();
        old->widget()->deleteLater();
        delete old;
    }
    for (const Problem &problem : problems)
        m_problems->addWidget(createProblemNote(m_session, problem));
}

void HelpPane::explain(const Address &address)
{
    showProblems();
    const Snapshot &snapshot = m_session.snapshot();
    if (address.file == packFile) {
        m_text->setText(tr("A pack is a folder laid out as the game's. All that is in it is searched, checked, "
                           "translated and shared as one mod."));
        return;
    }
    if (address.key.isEmpty()) {
        m_text->setText(tr("Click any text on the screen and type, or drop a picture on its place. Point at the screen "
                           "to see what else it offers. F5 plays the story."));
        return;
    }
    const std::optional<Field> field = fieldIn(snapshot.document(address.file), address.section, address.key);
    QString text = field ? field->help : tr("Itomaki does not know this key, and keeps it exactly as it is.");
    if (field && field->type == FieldType::Picture) {
        const QSize size = artSpec(field->slot).size;
        text += ' '
            + tr("The game needs a PNG of %1x%2 pixels in its four colours. Choose or drop any picture, and "
                 "Itomaki converts it.")
                  .arg(size.width())
                  .arg(size.height());
    }
    if (field && field->certainty != Certainty::Documented)
        text += ' '
            + (field->certainty == Certainty::Assumed ? tr("This is assumed, not documented.")
                                                      : tr("Sources disagree on this."));
    m_text->setText(text);
}

} // namespace itomaki
