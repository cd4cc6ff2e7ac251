#include "tests/bench/answerer.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressDialog>

namespace {

/// The last one, which is "Export Anyway" rather than "Show the Error".
QAbstractButton *buttonThatGoesOn(const QWidget &dialog)
{
    const auto *box = dialog.findChild<QDialogButtonBox *>();
    QAbstractButton *found = nullptr;
    for (QAbstractButton *button : box ? box->buttons() : QList<QAbstractButton *>()) {
        const QDialogButtonBox::ButtonRole role = box->buttonRole(button);
        if (button->isEnabled() && (role == QDialogButtonBox::AcceptRole || role == QDialogButtonBox::ActionRole))
            found = button;
    }
    return found;
}

} // namespace

Answerer::Answerer(QStringList files) : m_files(std::move(files))
{
    m_timer.callOnTimeout([this] { look(); });
    m_timer.start(20);
}

void Answerer::look()
{
    // Time to be painted, and to fill itself.
    constexpr int shownFor = 60;
    QWidget *window = QApplication::activePopupWidget();
    window = window ? window : QApplication::activeModalWidget();
    if (std::exchange(m_seen, window) != window)
        m_sinceSeen.start();
    if (!window || !m_sinceSeen.hasExpired(shownFor))
        return;
    m_sinceSeen.start();
    // Queued, since a timer does not fire again while the next dialog runs inside it.
    QMetaObject::invokeMethod(window, [this, window] { answer(window); }, Qt::QueuedConnection);
}

void Answerer::answer(QWidget *window)
{
    // A refusal may lead back to the same question.
    constexpr int mostAnswers = 8;
    if (qobject_cast<QProgressDialog *>(window))
        return;
    auto *files = qobject_cast<QFileDialog *>(window);
    QAbstractButton *button = buttonThatGoesOn(*window);
    if (++m_answered > mostAnswers || (files ? !choose(*files) : !button))
        window->close();
    else if (files)
        static_cast<QDialog *>(files)->accept();
    else
        button->click();
}

bool Answerer::choose(QFileDialog &dialog)
{
    QString path = m_scratch.filePath(QString::number(++m_folders));
    if (dialog.fileMode() == QFileDialog::Directory) {
        QDir().mkpath(path);
    } else if (dialog.acceptMode() == QFileDialog::AcceptOpen) {
        const auto fits = std::ranges::find_if(m_files, [&dialog](const QString &file) {
            return dialog.selectedNameFilter().contains("*." + QFileInfo(file).suffix());
        });
        if (fits == m_files.end())
            return false;
        path = *fits;
    } else {
        // So that what is handed out can be merged again.
        path += '.' + dialog.defaultSuffix();
        m_files.append(path);
    }
    dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
    return true;
}
