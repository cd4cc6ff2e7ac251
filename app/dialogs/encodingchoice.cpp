#include "app/dialogs/encodingchoice.h"

#include "app/textview/sourcestyle.h"
#include "app/widgets/plaintext.h"
#include "core/base/tr.h"
#include "core/mod/paths.h"

#include <QButtonGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace itomaki {
namespace {

/// The first lines that are not plain ASCII, since only those tell the encodings apart.
QString tellingLines(const Document &document)
{
    QStringList lines;
    for (const Line &line : document.lines()) {
        const QStringView text = line.span.in(document.text());
        if (std::ranges::any_of(text, [](QChar c) { return c.unicode() >= 0x80; }))
            lines.append(readable(text.left(1000).toString()));
        if (lines.size() == 50)
            break;
    }
    return lines.join('\n');
}

class EncodingDialog : public QDialog
{
public:
    enum Answer { Reread = Accepted, Convert };

    EncodingDialog(const QString &file, const Document &document, QWidget *parent) : QDialog(parent)
    {
        setWindowTitle(Tr::tr("Encoding of %1").arg(nameOf(file)));
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(plainLabel(Tr::tr("The game reads only UTF-8, and this file does not say what it is in. "
                                            "Pick the encoding in which the text below looks right.")));
        layout->addLayout(m_grid);
        for (const LegacyEncoding &legacy : legacyEncodings())
            addChoice(legacy.encoding, Tr::tr("%1 (%2)").arg(legacy.script, encodingName(legacy.encoding)));
        addChoice(Encoding::Utf8, Tr::tr("%1 with a few &damaged characters").arg(encodingName(Encoding::Utf8)));

        auto *sample = new QPlainTextEdit;
        sample->setObjectName("sample");
        sample->setAccessibleName(Tr::tr("The text in this encoding"));
        sample->setReadOnly(true);
        sample->setFont(sourceFont());
        layout->addWidget(sample);
        connect(&m_choices, &QButtonGroup::idToggled, this, [this, sample, bytes = document.bytes()](int, bool on) {
            if (on)
                sample->setPlainText(tellingLines(Document::fromBytes(bytes, encoding())));
        });
        m_choices.button(int(document.encoding()))->setChecked(true);

        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        layout->addWidget(buttons);
        QPushButton *convert = buttons->addButton(Tr::tr("Convert to &UTF-8"), QDialogButtonBox::AcceptRole);
        QPushButton *read = buttons->addButton(Tr::tr("Only &Read It This Way"), QDialogButtonBox::ActionRole);
        convert->setDefault(true);
        connect(convert, &QPushButton::clicked, this, [this] { done(Convert); });
        connect(read, &QPushButton::clicked, this, [this] { done(Reread); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        resize(600, 400);
    }

    Encoding encoding() const { return Encoding(m_choices.checkedId()); }

private:
    void addChoice(Encoding choice, const QString &label)
    {
        auto *button = new QRadioButton(label);
        button->setObjectName(encodingName(choice));
        m_choices.addButton(button, int(choice));
        m_grid->addWidget(button, m_grid->count() / 2, m_grid->count() % 2);
    }

    QButtonGroup m_choices;
    QGridLayout *m_grid = new QGridLayout;
};

} // namespace

void chooseEncoding(Session &session, QWidget *parent, const QString &file)
{
    const Address address{file};
    if (!session.snapshot().document(file).hasGuessedEncoding())
        return;
    EncodingDialog dialog(file, session.snapshot().document(file), parent ? parent->window() : nullptr);
    const int answer = dialog.exec();
    const Document now = session.snapshot().document(address.file);
    const Document reread = Document::fromBytes(now.bytes(), dialog.encoding());
    if (answer == QDialog::Rejected || (answer == EncodingDialog::Reread && reread == now))
        return;

    const auto unlocked = session.project().unlocked();
    if (answer == EncodingDialog::Reread) {
        session.project().edit(Tr::tr("Read as %1").arg(encodingName(reread.encoding())), address,
                               [&](Snapshot &snapshot) { snapshot.setDocument(address.file, reread); });
        return;
    }
    session.project().edit(Tr::tr("Convert to UTF-8"), address,
                           [&](Snapshot &snapshot) { snapshot.setDocument(address.file, reread.inUtf8()); });
    session.notify(Tr::tr("%1 was in %2 and is now in UTF-8, which holds every character.")
                       .arg(nameOf(file), encodingName(reread.encoding())));
}

} // namespace itomaki
