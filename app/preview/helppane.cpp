#include "app/preview/helppane.h"

#include "app/widgets/controls.h"
#include "app/widgets/plaintext.h"
#include "core/project/labels.h"
#include "core/project/paths.h"
#include "core/schema/schema.h"

#include <QVBoxLayout>

namespace itomaki {

HelpPane::HelpPane(Session &session, QWidget *parent)
    : QScrollArea(parent)
    , m_session(session)
    , m_title(plainLabel())
    , m_text(plainLabel())
    , m_key(hintLabel())
{
    emphasise(m_title);
    m_text->setObjectName("fieldHelp");
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->addWidget(m_title);
    layout->addWidget(m_text);
    layout->addWidget(m_key);
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);

    connect(&session, &Session::currentChanged, this, &HelpPane::explain);
    explain(session.current());
}

void HelpPane::explain(const Address &address)
{
    const Snapshot &snapshot = m_session.snapshot();
    m_key->setVisible(!address.key.isEmpty());
    if (address.key.isEmpty()) {
        m_title->setText(tr("Pick a field"));
        m_text->setText(tr("The screen above follows the field that you are editing, and this pane says what it does. "
                           "Click anything on the screen to edit it, or press F5 to play the mystery."));
        return;
    }
    const std::optional<Field> field = fieldIn(snapshot.document(address.file), address.section, address.key);
    QString text = field ? field->help : tr("Itomaki does not know this key, and keeps it exactly as it is.");
    if (field && field->type == FieldType::Picture) {
        const QSize size = artSpec(field->slot).size;
        text += "\n\n"
            + tr("The game needs a PNG of %1x%2 pixels in its four colours. Choose or drop any picture, and "
                 "Itomaki converts it.")
                  .arg(size.width())
                  .arg(size.height());
    }
    if (field && field->certainty != Certainty::Documented)
        text += "\n\n"
            + (field->certainty == Certainty::Assumed ? tr("This is assumed, not documented.")
                                                      : tr("Sources disagree on this."));
    m_title->setText(addressLabel(snapshot, address));
    m_text->setText(text);
    m_key->setText(tr("In %1: [%2] %3").arg(nameOf(address.file), address.section, address.key));
}

} // namespace itomaki
