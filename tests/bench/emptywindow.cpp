// The baseline for start-up: an empty main window, as large as the editor's.

#include <QApplication>
#include <QMainWindow>
#include <QScreen>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(window.screen()->availableSize());
    window.show();
    return QApplication::exec();
}
