#include "app/forms/sourcelabel.h"

#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/ito/syntax.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace itomaki {

SourceLabel::SourceLabel(Session &session, const Address &field)
    : m_session(session)
    , m_field(field)
    , m_source(plainLabel())
    , m_doubt(hintLabel())
    , m_fits(new QToolButton)
{
    m_source->setObjectName(field.section + '/' + field.key + "/source");
    m_source->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_source->setFocusPolicy(Qt::ClickFocus);
    m_source->setBackgroundRole(QPalette::AlternateBase);
    m_source->setAutoFillBackground(true);
    m_source->setMargin(4);
    m_fits->setObjectName(field.section + '/' + field.key + "/fits");
    m_fits->setText(tr("The Translation Still Fits"));
    connect(m_fits, &QToolButton::clicked, this, [this] {
        if (const Status stored =
                m_session.translator().revise(m_fits->text(), {{m_field, {}, m_session.text(m_field)}});
            !stored)
            m_session.notify(stored.message());
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_source);
    layout->addWidget(m_doubt);
    layout->addWidget(m_fits, 0, Qt::AlignLeft);
}

void SourceLabel::refresh()
{
    const Translation &translation = m_session.translator().translation();
    const QString source = m_session.snapshot().value(m_field);
    const Translation::State state = translation.state(m_field, source);
    QStringList doubts;
    if (state == Translation::State::Unsure)
        doubts.append(tr("Players do not get this translation until you have looked at it."));
    if (const QString then = translation.sourceThen(m_field);
        state != Translation::State::Missing && then != storedValue(source))
        doubts.append(tr("It was translated from: %1").arg(readable(shownValue(then))));
    m_source->setText(readable(shownValue(source)));
    m_doubt->setText(doubts.join(' '));
    m_doubt->setVisible(!doubts.isEmpty());
    m_fits->setVisible(!doubts.isEmpty());
}

} // namespace itomaki
