#include "app/dialogs/prompts.h"

#include "app/dialogs/filedialogs.h"
#include "app/session/session.h"
#include "core/base/tr.h"
#include "core/shipping/steam.h"

#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace itomaki {
namespace {

Setting<QString> lastFolderSetting(const QString &purpose)
{
    return Setting<QString>("folders/" + purpose);
}

/// Shows plain text with a default button and one more, and tells whether that other one was pressed.
bool offerBeside(QMessageBox::StandardButton usual, const QString &other, QMessageBox::Icon kind, const QString &text,
                 QWidget *parent)
{
    QMessageBox box(kind, QCoreApplication::applicationName(), {}, usual, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    const QPushButton *button = box.addButton(other, QMessageBox::ActionRole);
    box.setDefaultButton(usual);
    box.setEscapeButton(usual);
    box.exec();
    return box.clickedButton() == button;
}

} // namespace

bool confirmLoss(QWidget *parent, const QString &question, const QString &details, const QString &answer)
{
    return offerBeside(QMessageBox::Cancel, answer, QMessageBox::Warning, question + "\n\n" + details, parent);
}

void announce(QWidget *parent, const QString &message, const QString &folder)
{
    if (offerBeside(QMessageBox::Ok, Tr::tr("Show the Folder"), QMessageBox::Information, message, parent))
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
}

QString lastFolder(const QString &purpose)
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    for (const QString &folder : {lastFolderSetting(purpose).get(), documents}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

void setLastFolder(const QString &purpose, const QString &folder)
{
    lastFolderSetting(purpose).set(folder);
}

QString chooseFolder(QWidget *parent, const QString &title, const QString &purpose)
{
    const QString folder = askForFolder(parent, title, lastFolder(purpose));
    if (!folder.isEmpty())
        setLastFolder(purpose, folder);
    return folder;
}

QString pointToData(QWidget *parent)
{
    // A folder that is turned down leads back to the dialog.
    for (QString start = findGame().data;;) {
        const Result<QString> data =
            dataFolderAt(askForFolder(parent, Tr::tr("Point to the Game's Data Folder"), start));
        if (!data)
            return {};
        if (looksLikeDataFolder(*data)
            || confirmLoss(parent, Tr::tr("This does not look like the game's data folder."),
                           Tr::tr("That one is called wohgame, and the game would not load anything from %1.")
                               .arg(QDir::toNativeSeparators(*data)),
                           Tr::tr("Use It Anyway"))) {
            dataFolderSetting.set(*data);
            return *data;
        }
        start = *data;
    }
}

QString chooseFolderFor(QWidget *parent, const QString &title, const QString &purpose, const QString &name)
{
    const QString chosen = chooseFolder(parent, title, purpose);
    return chosen.isEmpty() || QDir(chosen).dirName() == name ? chosen : QDir(chosen).filePath(name);
}

QString pointToGame(QWidget *parent)
{
    for (QString start = findGame().game;;) {
        const Result<QString> game =
            gameFolderAt(askForFolder(parent, Tr::tr("Point to World of Horror's Folder"), start));
        if (!game)
            return {};
        if (looksLikeGameFolder(*game)
            || confirmLoss(parent, Tr::tr("This does not look like the game's folder."), gameIsNotIn(*game),
                           Tr::tr("Use It Anyway"))) {
            gameFolderSetting.set(*game);
            return *game;
        }
        start = *game;
    }
}

} // namespace itomaki
