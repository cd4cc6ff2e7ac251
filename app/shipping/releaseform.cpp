#include "app/shipping/releaseform.h"

#include "app/session/installedgame.h"
#include "app/textview/textcursors.h"
#include "app/widgets/plaintext.h"
#include "core/shipping/changelist.h"
#include "core/shipping/description.h"
#include "core/shipping/publishing.h"
#include "core/shipping/shipment.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace itomaki {

ReleaseForm::ReleaseForm(Session &session)
    : m_session(session)
    , m_version(new QLineEdit)
    , m_last(hintLabel())
    , m_spoilers(new QCheckBox(tr("&Name the scenes, which may spoil them")))
    , m_changes(createText("changes", {}))
    , m_description(createText("description", {}))
    , m_warnings(createText("warnings", tr("Such as: blood, drowning, a child in danger")))
{
    m_version->setObjectName("version");
    m_version->setMaximumWidth(fontMetrics().averageCharWidth() * 16);
    m_spoilers->setObjectName("spoilers");
    m_warnings->setFixedHeight(fontMetrics().lineSpacing() * 2 + 12);
    m_description->setFixedHeight(fontMetrics().lineSpacing() * 6 + 12);
    m_changes->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

    const auto labelFor = [](QWidget *field, const QString &text) {
        auto *label = new QLabel(text);
        label->setBuddy(field);
        return label;
    };
    auto *version = new QHBoxLayout;
    version->setSpacing(8);
    version->addWidget(labelFor(m_version, tr("&Version")));
    version->addWidget(m_version);
    version->addWidget(m_last, 1);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->setHorizontalSpacing(12);
    grid->addLayout(version, 0, 0, 1, 2);
    grid->addWidget(labelFor(m_changes, tr("&What has changed")), 1, 0);
    grid->addWidget(m_changes, 2, 0, 3, 1);
    grid->addWidget(m_spoilers, 5, 0);
    grid->addWidget(labelFor(m_description, tr("&Description")), 1, 1);
    grid->addWidget(m_description, 2, 1);
    grid->addWidget(labelFor(m_warnings, tr("C&ontent warnings")), 3, 1);
    grid->addWidget(m_warnings, 4, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    connect(m_version, &QLineEdit::textEdited, this, [this](const QString &text) { m_typed["version"] = text; });
    connect(m_changes, &QPlainTextEdit::textChanged, this, [this] { m_typed["proposed"] = m_proposedChanges; });
    connect(m_spoilers, &QCheckBox::toggled, this, &ReleaseForm::propose);
}

QPlainTextEdit *ReleaseForm::createText(const QString &name, const QString &placeholder)
{
    auto *text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setPlaceholderText(placeholder);
    text->setTabChangesFocus(true);
    connect(text, &QPlainTextEdit::textChanged, this,
            [this, text] { m_typed[text->objectName()] = text->toPlainText(); });
    return text;
}

void ReleaseForm::setTranslation(const Translation &translation)
{
    keepTyped();
    m_translation = translation;
    const QString &language = translation.language();
    m_typed = draftOfRelease(m_session.item(), language);
    const std::optional<Milestone> last = lastRelease(m_session.item(), language);
    m_version->setText(m_typed.value("version", nextVersion(m_session.item(), language)).toString());
    m_last->setText(
        last ? tr("The last one was %1, on %2.")
                   .arg(last->name, QLocale().toString(last->time.toLocalTime().date(), QLocale::ShortFormat))
             : tr("This is the first release."));
    m_spoilers->setEnabled(last.has_value());
    propose();
}

Milestone ReleaseForm::release() const
{
    const QString description = m_description->toPlainText().trimmed();
    // The mod's own goes on following the mod.
    return {m_version->text().trimmed(),
            true,
            m_translation.language(),
            {description == m_ownDescription ? QString() : description, m_warnings->toPlainText().trimmed(),
             m_changes->toPlainText().trimmed()}};
}

void ReleaseForm::keepTyped()
{
    const Item item = m_session.item();
    if (m_typed.isEmpty() || m_typed == draftOfRelease(item, m_translation.language()))
        return;
    const Status kept = m_session.project().edit({}, {}, [&](Snapshot &edited) {
        return keepDraftOfRelease(edited, item.file(), m_translation.language(), m_typed);
    });
    if (!kept)
        m_session.notify(kept.message());
}

void ReleaseForm::propose()
{
    m_isReady = false;
    emit readyChanged();
    m_proposer.request([item = m_session.item(), translation = m_translation,
                        game = InstalledGame::of(m_session).text(),
                        withSpoilers = m_spoilers->isChecked()](const Progress &) {
        const Item shipped = shippedItem(item, translation, game, false);
        return Proposal{proposedNotes(item, shipped, translation.language(), withSpoilers),
                        ownDescription(shipped).trimmed()};
    });
}

void ReleaseForm::showProposal(const Proposal &proposal)
{
    const ReleaseNotes notes = proposal.notes ? *proposal.notes : ReleaseNotes();
    m_ownDescription = proposal.ownDescription;
    m_proposedChanges = notes.changes;
    if (m_typed.contains("changes")) {
        m_typed["changes"] =
            withLaterChanges(m_typed["changes"].toString(), m_typed["proposed"].toString(), notes.changes);
        m_typed["proposed"] = notes.changes;
    }
    m_changes->setPlaceholderText(proposal.notes ? tr("Nothing that a player would notice.")
                                                 : proposal.notes.message());
    for (const auto &[field, text] :
         {std::pair(m_changes, notes.changes), std::pair(m_warnings, notes.warnings),
          std::pair(m_description, notes.description.isEmpty() ? m_ownDescription : notes.description)}) {
        const QSignalBlocker blocker(field);
        // Not setPlainText(), after which Undo could not bring back what the author had written.
        replaceChanged(field->document(), {0, field->document()->characterCount() - 1},
                       m_typed.value(field->objectName(), text).toString());
    }
    m_isReady = true;
    emit readyChanged();
}

} // namespace itomaki
