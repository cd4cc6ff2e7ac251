#include "app/shipping/sharedialog.h"

#include "app/dialogs/languagechoice.h"
#include "app/session/installedgame.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/plaintext.h"
#include "core/base/limits.h"
#include "core/mod/labels.h"
#include "core/shipping/shipment.h"
#include "core/text/languages.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScreen>
#include <QTreeWidget>

namespace itomaki {

void revealFinding(Session &session, const Problem &finding, const QString &language)
{
    // A mistake in the rules is the original's, and cannot be mended in a translation.
    const bool isInText = isTranslatable(session.snapshot(), finding.address) && finding.code != "stand-in";
    session.translator().setLanguage(isInText ? language : QString());
    session.reveal(finding.address);
}

ShareDialog::ShareDialog(Session &session, Destination destination, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_form(new QFormLayout)
    , m_destinations(new QButtonGroup(this))
    , m_language(new ComboBox(this))
    , m_translator(new QLineEdit)
    , m_beside(new QCheckBox(tr("Let it stand &beside the original, under a file name of its own")))
    , m_release(new ReleaseForm(session))
    , m_verdict(plainLabel())
    , m_list(new QTreeWidget)
{
    setWindowTitle(tr("Share “%1”").arg(itemTitle(session.item()).left(excerptLength)));
    m_form->addRow(createDestinations(destination));
    addLanguage();

    m_verdict->setObjectName("verdict");
    emphasise(m_verdict);
    m_list->setObjectName("findings");
    m_list->setAccessibleName(tr("What players would find"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->resizeSection(0, fontMetrics().averageCharWidth() * 50);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_go = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_go->setObjectName("share");
    m_show = buttons->addButton(tr("Take &Me There"), QDialogButtonBox::ActionRole);
    m_show->setObjectName("showFinding");
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_release);
    layout->addSpacing(8);
    layout->addWidget(m_verdict);
    layout->addWidget(m_list, 1);
    layout->addWidget(buttons);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    m_verdict->setMinimumWidth(fontMetrics().averageCharWidth() * 96);
    m_list->setMinimumWidth(fontMetrics().averageCharWidth() * 130);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_show, &QPushButton::clicked, this, &ShareDialog::goToFinding);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &ShareDialog::goToFinding);
    connect(m_destinations, &QButtonGroup::idToggled, this, &ShareDialog::followDestination);
    connect(m_release, &ReleaseForm::readyChanged, this, &ShareDialog::followDestination);
    connect(m_language, &QComboBox::activated, this, &ShareDialog::check);
    check();
}

Destination ShareDialog::destination() const
{
    return Destination(m_destinations->checkedId());
}

Translation ShareDialog::translation() const
{
    Translation credited = m_translation;
    if (const QString name = m_translator->text().simplified(); name != credited.translator())
        credited.setTranslator(name);
    return credited;
}

bool ShareDialog::standsBeside() const
{
    return m_beside->isChecked();
}

void ShareDialog::done(int result)
{
    m_release->keepTyped();
    QDialog::done(result);
}

void ShareDialog::resizeEvent(QResizeEvent * /*event*/)
{
    // It grows downwards, which on a laptop would put the buttons out of reach.
    if (const int below = frameGeometry().bottom() - screen()->availableGeometry().bottom(); isVisible() && below > 0)
        move(x(), std::max(0, y() - below));
}

QLayout *ShareDialog::createDestinations(Destination chosen)
{
    // In the order of Destination.
    const QList<QStringList> choices{
        {"toZip", tr("A &zip for players"), tr("One file to send or upload, with all that they need.")},
        {"toRelease", tr("A &release"), tr("A numbered zip and, beside it, a readme and all for a Workshop page.")},
        {"toGame", tr("Into the &game on this computer"), tr("Installs it, or brings it up to date there.")},
        {"toFolder", tr("A &folder"), tr("The same files as in the zip, unpacked.")}};
    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(16);
    for (int row = 0; row < choices.size(); ++row) {
        auto *button = new QRadioButton(choices[row][1]);
        button->setObjectName(choices[row][0]);
        button->setAccessibleDescription(choices[row][2]);
        button->setChecked(row == int(chosen));
        m_destinations->addButton(button, row);
        grid->addWidget(button, row, 0);
        QLabel *hint = hintLabel(choices[row][2]);
        hint->setWordWrap(false);
        grid->addWidget(hint, row, 1);
    }
    return grid;
}

void ShareDialog::addLanguage()
{
    m_language->setObjectName("shareLanguage");
    const QStringList languages = languagesInUse(m_session);
    for (const QString &language : languages)
        m_language->addItem(languageLabel(language), language);
    m_language->setCurrentIndex(int(languages.indexOf(m_session.translator().language())));
    m_translator->setObjectName("translator");
    m_translator->setMaxLength(limits::translatorName);
    m_translator->setPlaceholderText(tr("Shown beside the author's name"));
    m_beside->setObjectName("beside");
    m_beside->setChecked(besideSetting.get());
    m_form->addRow(tr("&Language"), m_language);
    m_form->addRow(tr("&Translated by"), m_translator);
    m_form->addRow(QString(), m_beside);
    m_form->setRowVisible(m_language, languages.size() > 1);
}

void ShareDialog::check()
{
    const QString language = m_language->currentData().toString();
    m_form->setRowVisible(m_translator, !language.isEmpty());
    m_form->setRowVisible(m_beside, !language.isEmpty());
    m_checker.cancel();
    const Result<Translation> read = Translation::read(m_session.item(), language);
    showFindings(read ? Error{tr("Checking the mod...")} : read.error());
    if (!read)
        return;
    m_translation = *read;
    m_translator->setText(read->translator());
    m_release->setTranslation(*read);
    // The session's problems may be a keystroke old, and are those of another language.
    m_checker.request([item = m_session.item(), chosen = *read, game = InstalledGame::of(m_session).text()](
                          const Progress &) { return shipmentFindings(item, chosen, game); });
}

void ShareDialog::showFindings(const Result<Problems> &findings)
{
    constexpr int mostListed = 500;
    m_findings = findings ? *findings : Problems();
    m_list->clear();
    for (const Problem &finding : m_findings.mid(0, mostListed)) {
        const QString where = addressLabel(m_session.snapshot(), finding.address).left(excerptLength);
        auto *row = new QTreeWidgetItem(m_list, {where, finding.message.left(2 * excerptLength)});
        row->setIcon(0, problemIcon(finding));
        for (const int column : {0, 1})
            row->setToolTip(column, plainToolTip(where + '\n' + row->text(1)));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));

    const auto count = [this](Severity severity) {
        return int(std::ranges::count(m_findings, severity, &Problem::severity));
    };
    QStringList counts;
    if (const int errors = count(Severity::Error))
        counts.append(tr("%n error(s)", nullptr, errors));
    if (const int warnings = count(Severity::Warning))
        counts.append(tr("%n warning(s)", nullptr, warnings));
    if (const int toDos = count(Severity::Note))
        counts.append(tr("%n to do", nullptr, toDos));
    m_verdict->setText(!findings              ? findings.message()
                           : counts.isEmpty() ? tr("It is ready: players will find nothing wrong or unfinished.")
                                              : tr("Before players get it: %1").arg(counts.join(", ")));
    m_list->setVisible(!m_findings.isEmpty());
    m_show->setVisible(!m_findings.isEmpty());
    m_isChecked = bool(findings);
    (m_findings.isEmpty() ? m_go : m_show)->setDefault(true);
    followDestination();
}

void ShareDialog::followDestination()
{
    const QStringList plain{tr("&Save the Zip..."), tr("&Publish..."), tr("&Install"), tr("Choo&se the Folder...")};
    const QStringList anyway{tr("&Save the Zip Anyway..."), tr("&Publish Anyway..."), tr("&Install Anyway"),
                             tr("Choo&se the Folder Anyway...")};
    const bool isRelease = destination() == Destination::Release;
    m_go->setText((m_findings.isEmpty() ? plain : anyway).value(int(destination())));
    m_go->setEnabled(m_isChecked && (!isRelease || m_release->isReady()));
    m_release->setVisible(isRelease);
    m_list->setFixedHeight(fontMetrics().height() * (isRelease ? 7 : 16));
}

void ShareDialog::goToFinding()
{
    const int row = m_list->currentIndex().row();
    if (row < 0)
        return;
    const Problem finding = m_findings.at(row);
    reject();
    revealFinding(m_session, finding, m_translation.language());
}

} // namespace itomaki
