#include "app/source/sourcepage.h"

#include "app/commands/applyfix.h"
#include "app/dialogs/encodingchoice.h"
#include "app/source/sourceedit.h"
#include "app/widgets/plaintext.h"
#include "core/ito/linediff.h"
#include "core/mod/paths.h"

#include <QEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace itomaki {
namespace {

const File *textFile(const Snapshot &snapshot, const QString &path)
{
    const File *file = snapshot.file(path);
    return file && file->isIto() ? file : nullptr;
}

} // namespace

SourcePage::SourcePage(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_edit(new SourceEdit(session))
    , m_obstacle(plainLabel())
    , m_legend(new QLabel)
{
    m_obstacle->setObjectName("sourceObstacle");
    m_legend->setObjectName("sourceLegend");
    m_legend->setTextFormat(Qt::RichText);
    m_legend->setWordWrap(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(createStrip());
    layout->addWidget(m_obstacle);
    layout->addWidget(m_edit, 1);
    layout->addWidget(m_legend);
    setFocusProxy(m_edit);
    showLegend();

    m_markLater.setSingleShot(true);
    m_markLater.setInterval(500);
    m_markLater.callOnTimeout(this, [this] { m_edit->setReadingMarks(readingMarks(m_edit->text().document())); });
    connect(m_edit, &SourceEdit::typed, this, &SourcePage::commit);
    connect(m_edit, &SourceEdit::caretMoved, this, [this] { m_session.setCurrent(addressAt(m_edit->caret())); });
    connect(m_edit, &SourceEdit::fixChosen, this,
            [this](const Problem &problem, int fix) { applyFix(m_session, this, problem, fix); });
    connectSession();
}

QLayout *SourcePage::createStrip()
{
    m_facts = plainLabel();
    m_facts->setObjectName("sourceFacts");
    m_choose = new QPushButton(tr("Choose Encoding..."));
    m_convert = new QPushButton(tr("Convert to UTF-8"));
    connect(m_choose, &QPushButton::clicked, this, [this] { chooseEncoding(m_session, this, m_file); });
    connect(m_convert, &QPushButton::clicked, this, [this] {
        m_session.project().edit(tr("Convert to UTF-8"), {m_file}, [this](Snapshot &edited) {
            edited.setDocument(m_file, edited.document(m_file).inUtf8());
        });
    });
    auto *strip = new QHBoxLayout;
    strip->addWidget(m_facts, 1);
    strip->addWidget(m_choose);
    strip->addWidget(m_convert);
    return strip;
}

void SourcePage::connectSession()
{
    connect(&m_session.project(), &Project::opened, this, [this] {
        m_file.clear();
        if (isVisible())
            refresh();
    });
    const auto refreshIfSeen = [this] {
        if (isVisible())
            refresh();
    };
    connect(&m_session.translator(), &Translator::switched, this, refreshIfSeen);
    connect(&m_session.project(), &Project::conversionRefused, this, refreshIfSeen, Qt::QueuedConnection);
    connect(&m_session.project(), &Project::changed, this, [this](const QStringList &files) {
        if (isVisible() && files.contains(m_file, Qt::CaseInsensitive))
            refresh();
    });
    connect(&m_session, &Session::currentChanged, this, [this](const Address &address) {
        // The form and the screen stand beside this page, and the caret follows them too.
        if (!isVisible() || (address.file == m_file && m_edit->hasFocus()))
            return;
        refresh();
        goTo(address);
    });
    connect(&m_session, &Session::problemsChanged, this, [this] {
        m_lastChange.reset();
        if (isVisible())
            markProblems();
    });
}

void SourcePage::reveal(const Target &target)
{
    goTo(target.address);
    m_edit->setFocus();
}

void SourcePage::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    refresh();
    markProblems();
    m_lastChange.reset();
    goTo(m_session.current());
}

void SourcePage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showLegend();
}

void SourcePage::refresh()
{
    const QString path = m_session.current().file;
    const File *file = textFile(m_session.snapshot(), path);
    const Document document = file ? file->document() : Document();
    if (std::exchange(m_file, path) != path || path.isEmpty()) {
        m_edit->load(document);
        m_lastChange.reset();
        markProblems();
    } else if (document != m_edit->text().document()) {
        m_lastChange = m_edit->follow(document);
    }
    markReading();
    describe();
}

void SourcePage::describe()
{
    const Document &document = m_edit->text().document();
    const QStringList ends = lineEndNames(document);
    const QString encoding = encodingName(document.encoding());
    QStringList facts{m_file == packFile ? m_session.item().stem() : nameOf(m_file)};
    if (!document.text().isEmpty())
        facts.append(document.hasBom() ? tr("%1 with BOM").arg(encoding) : encoding);
    if (!ends.isEmpty())
        facts.append((ends.size() > 1 ? tr("Mixed line ends: %1") : tr("Line ends: %1")).arg(ends.join(", ")));
    m_facts->setText(facts.join(u"  ·  "));
    m_choose->setVisible(document.hasGuessedEncoding());
    m_convert->setVisible(isUtf16(document.encoding()));

    const QString reason = obstacle();
    m_obstacle->setText(reason);
    m_obstacle->setVisible(!reason.isEmpty());
    // Setting it needlessly would disturb an input method.
    if (m_edit->isReadOnly() == reason.isEmpty())
        m_edit->setReadOnly(!reason.isEmpty());
}

QString SourcePage::obstacle() const
{
    const File *file = textFile(m_session.snapshot(), m_file);
    if (!file)
        return tr("Only .ito files can be shown as text.");
    if (const QString error = file->documentError(); !error.isEmpty())
        return tr("This file could not be read, so it cannot be edited. %1").arg(error);
    if (m_session.isTranslating())
        return tr("This is the mod itself, which stays as it is while you translate.");
    if (const int line = m_edit->text().cutLine())
        return tr("Line %1 is too long to show in full, so the file cannot be edited here. The form still works.")
            .arg(line);
    return {};
}

void SourcePage::markReading()
{
    // Reading a huge file a second time has to wait for a pause in the typing.
    constexpr int quickSize = 50'000;
    if (m_edit->text().document().text().size() > quickSize)
        m_markLater.start();
    else
        m_edit->setReadingMarks(readingMarks(m_edit->text().document()));
}

void SourcePage::markProblems()
{
    m_edit->setProblemMarks(problemMarks(m_edit->text().document(), m_file, m_session.problems()));
}

void SourcePage::showLegend()
{
    const SourceColours colours(palette());
    const auto sample = [](const QString &text, const QString &line, const QColor &ground) {
        return QString("<span style='text-decoration: %1; background: %2'>&nbsp;%3&nbsp;</span>")
            .arg(line, ground.name(), text.toHtmlEscaped());
    };
    m_legend->setText(QStringList{sample(tr("The game drops this"), "line-through", colours.badGround),
                                  sample(tr("The game misreads this"), "overline", colours.doubtfulGround),
                                  tr("Right-click an underline for its fix").toHtmlEscaped()}
                          .join(" &nbsp; "));
}

void SourcePage::commit(const Splice &splice)
{
    const Document document = m_edit->text().document();
    // A key that is being typed has a new name after each letter, so there the line makes the undo step.
    const int line = document.lineAt(splice.span.begin);
    const Entry *entry = contextOfLine(document, line).entry;
    Address address = addressAt(splice.span.begin);
    if (!entry || splice.span.begin <= entry->keySpan.end)
        address = {m_file, {}, {}, line + 1};
    m_session.project().edit(
        tr("Edit %1").arg(nameOf(m_file)), address, [&](Snapshot &snapshot) { snapshot.setDocument(m_file, document); },
        Project::Merge::Typing);
}

Address SourcePage::addressAt(int position) const
{
    const Document &document = m_edit->text().document();
    const auto [section, entry] = contextOfLine(document, document.lineAt(position));
    return {m_file, section ? section->name.toLower() : QString(), entry ? entry->key.toLower() : QString()};
}

void SourcePage::goTo(const Address &address)
{
    const Document &document = m_edit->text().document();
    const auto isThere = [&](int position) {
        if (address.line > 0)
            return document.lineAt(position) + 1 == address.line;
        return address.section.isEmpty() || addressAt(position) == address;
    };
    if (const std::optional<int> change = std::exchange(m_lastChange, std::nullopt))
        m_edit->setCaret(*change);
    if (isThere(m_edit->caret()))
        m_edit->ensureCursorVisible();
    else if (address.line > 0 && address.line <= document.lines().size())
        m_edit->setCaret(document.lines()[address.line - 1].span.begin);
    else if (const Entry *entry = document.entry(address.section, address.key))
        m_edit->setCaret(entry->valueSpan.begin);
    else if (const Section *section = document.section(address.section))
        m_edit->setCaret(section->nameSpan.begin);
}

} // namespace itomaki
