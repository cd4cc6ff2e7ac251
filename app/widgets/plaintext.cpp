#include "app/widgets/plaintext.h"

#include "core/base/tr.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextDocument>

namespace itomaki {
namespace {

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
    auto *label = new QLabel(parent);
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

QString withoutMenuMarks(QString text)
{
    static const QRegularExpression marks(R"(\(&.\)|&(.)|\.\.\.$)");
    return text.replace(marks, "\\1");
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
