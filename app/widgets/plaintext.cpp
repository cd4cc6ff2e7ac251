#include "app/widgets/plaintext.h"

#include <QMessageBox>
#include <QPushButton>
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
