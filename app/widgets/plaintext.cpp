#include "app/widgets/plaintext.h"

#include "core/base/tr.h"

#include <QCache>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QTextDocument>

namespace itomaki {
namespace {

/// A layout measures a label that wraps several times over, shaping its text anew each time, and forms come back with
/// the same labels. So the answers are remembered.
class PlainLabel : public QLabel
{
public:
    using QLabel::QLabel;

    QSize sizeHint() const override
    {
        return measured(Usual, [this] { return QLabel::sizeHint(); });
    }

    QSize minimumSizeHint() const override
    {
        return measured(Least, [this] { return QLabel::minimumSizeHint(); });
    }

    int heightForWidth(int width) const override
    {
        return measured(std::max(0, width), [&] { return QSize(width, QLabel::heightForWidth(width)); }).height();
    }

private:
    enum Hint { Usual = -1, Least = -2 };

    QSize measured(int widthOrHint, const std::function<QSize()> &measure) const
    {
        constexpr int mostCharacters = 200'000;
        static QCache<std::pair<QString, QList<int>>, QSize> answers(mostCharacters);

        ensurePolished();
        const QMargins margins = contentsMargins();
        const std::pair question(font().key() + text(),
                                 QList<int>{widthOrHint, wordWrap(), logicalDpiX(), margins.left() + margins.right(),
                                            margins.top() + margins.bottom(), margin(), indent(), frameWidth(),
                                            minimumWidth(), minimumHeight(), maximumWidth(), buddy() != nullptr,
                                            int(textInteractionFlags()), int(alignment())});
        if (const QSize *known = answers.object(question))
            return *known;
        const QSize answer = measure();
        answers.insert(question, new QSize(answer), question.first.size());
        return answer;
    }
};

void setMessage(QMessageBox &box, QMessageBox::Icon kind, const QString &headline, const QString &details)
{
    box.setIcon(kind);
    box.setWindowTitle(QCoreApplication::applicationName());
    // One label for both, since Qt 6.4 does not apply the format to the informative text.
    box.setTextFormat(Qt::PlainText);
    box.setText(details.isEmpty() ? headline : headline + "\n\n" + details);
}

} // namespace

QLabel *plainLabel(const QString &text, QWidget *parent)
{
    auto *label = new PlainLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel *hintLabel(const QString &text, QWidget *parent)
{
    QLabel *label = plainLabel(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

QString shortList(const QStringList &paths)
{
    constexpr int most = 6;
    QStringList lines;
    for (const QString &path : paths.mid(0, most))
        lines.append(QChar(u'•') + (' ' + QDir::toNativeSeparators(path)));
    if (paths.size() > most)
        lines.append(Tr::tr("…and %n more", nullptr, int(paths.size() - most)));
    return lines.join('\n');
}

void showError(QWidget *parent, const QString &headline, const QString &cause)
{
    QMessageBox box(parent);
    setMessage(box, QMessageBox::Critical, headline, cause);
    box.exec();
}

int ask(QWidget *parent, const QString &question, const QString &details, const QStringList &answers)
{
    QMessageBox box(parent);
    setMessage(box, QMessageBox::Question, question, details);
    QList<QPushButton *> buttons;
    for (const QString &answer : answers)
        buttons.append(box.addButton(answer, QMessageBox::AcceptRole));
    box.addButton(QMessageBox::Cancel);
    box.setDefaultButton(buttons.value(0));
    box.exec();
    return int(buttons.indexOf(box.clickedButton()));
}

} // namespace itomaki
