// The words of Qt's own that our users meet. Qt's catalogues are under the GPL, so ours translate these too.
// Only lupdate reads this file.

QT_TRANSLATE_NOOP("QPlatformTheme", "OK");
QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel");
QT_TRANSLATE_NOOP("QPlatformTheme", "Close");
QT_TRANSLATE_NOOP("QPlatformTheme", "Open");
QT_TRANSLATE_NOOP("QPlatformTheme", "Save");
QT_TRANSLATE_NOOP("QPlatformTheme", "&Yes");
QT_TRANSLATE_NOOP("QPlatformTheme", "&No");
QT_TRANSLATE_NOOP("QPlatformTheme", "Reset");
QT_TRANSLATE_NOOP("QPlatformTheme", "Restore Defaults");

QT_TRANSLATE_NOOP("QGnomeTheme", "&OK");
QT_TRANSLATE_NOOP("QGnomeTheme", "&Cancel");
QT_TRANSLATE_NOOP("QGnomeTheme", "&Close");
QT_TRANSLATE_NOOP("QGnomeTheme", "&Save");

QT_TRANSLATE_NOOP("QAbstractSpinBox", "&Select All");
QT_TRANSLATE_NOOP("QAbstractSpinBox", "&Step up");
QT_TRANSLATE_NOOP("QAbstractSpinBox", "Step &down");

QT_TRANSLATE_NOOP("QScrollBar", "Scroll here");
QT_TRANSLATE_NOOP("QScrollBar", "Top");
QT_TRANSLATE_NOOP("QScrollBar", "Bottom");
QT_TRANSLATE_NOOP("QScrollBar", "Left edge");
QT_TRANSLATE_NOOP("QScrollBar", "Right edge");
QT_TRANSLATE_NOOP("QScrollBar", "Page up");
QT_TRANSLATE_NOOP("QScrollBar", "Page down");
QT_TRANSLATE_NOOP("QScrollBar", "Page left");
QT_TRANSLATE_NOOP("QScrollBar", "Page right");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll up");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll down");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll left");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll right");

QT_TRANSLATE_NOOP("QShortcut", "Shift");
QT_TRANSLATE_NOOP("QShortcut", "Del");
QT_TRANSLATE_NOOP("QShortcut", "PgUp");
QT_TRANSLATE_NOOP("QShortcut", "PgDown");
QT_TRANSLATE_NOOP("QShortcut", "Left");
QT_TRANSLATE_NOOP("QShortcut", "Right");
QT_TRANSLATE_NOOP("QShortcut", "Up");
QT_TRANSLATE_NOOP("QShortcut", "Down");

QT_TRANSLATE_NOOP("QFileDialog", "Look in:");
QT_TRANSLATE_NOOP("QFileDialog", "File &name:");
QT_TRANSLATE_NOOP("QFileDialog", "Files of type:");
QT_TRANSLATE_NOOP("QFileDialog", "Directory:");
QT_TRANSLATE_NOOP("QFileDialog", "Directories");
QT_TRANSLATE_NOOP("QFileDialog", "&Open");
QT_TRANSLATE_NOOP("QFileDialog", "&Save");
QT_TRANSLATE_NOOP("QFileDialog", "&Choose");
QT_TRANSLATE_NOOP("QFileDialog", "Back");
QT_TRANSLATE_NOOP("QFileDialog", "Forward");
QT_TRANSLATE_NOOP("QFileDialog", "Parent Directory");
QT_TRANSLATE_NOOP("QFileDialog", "Create New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "&New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "List View");
QT_TRANSLATE_NOOP("QFileDialog", "Detail View");
QT_TRANSLATE_NOOP("QFileDialog", "&Rename");
QT_TRANSLATE_NOOP("QFileDialog", "&Delete");
QT_TRANSLATE_NOOP("QFileDialog", "Delete");
QT_TRANSLATE_NOOP("QFileDialog", "Remove");
QT_TRANSLATE_NOOP("QFileDialog", "Show &hidden files");
QT_TRANSLATE_NOOP("QFileDialog", "Recent Places");
QT_TRANSLATE_NOOP("QFileDialog", "Are you sure you want to delete '%1'?");
QT_TRANSLATE_NOOP("QFileDialog", "%1 already exists.\nDo you want to replace it?");
QT_TRANSLATE_NOOP("QFileDialog", "%1\nFile not found.\nPlease verify the correct file name was given.");
QT_TRANSLATE_NOOP("QFileDialog", "%1\nDirectory not found.\nPlease verify the correct directory name was given.");

QT_TRANSLATE_NOOP("QFileSystemModel", "Name");
QT_TRANSLATE_NOOP("QFileSystemModel", "Size");
QT_TRANSLATE_NOOP3("QFileSystemModel", "Type", "All other platforms");
QT_TRANSLATE_NOOP("QFileSystemModel", "Date Modified");
QT_TRANSLATE_NOOP("QFileSystemModel", "Computer");

QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder");
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive");

QT_TRANSLATE_NOOP("QIODevice", "No such file or directory");
QT_TRANSLATE_NOOP("QIODevice", "Permission denied");
QT_TRANSLATE_NOOP("QIODevice", "No space left on device");
QT_TRANSLATE_NOOP("QIODevice", "Too many open files");
QT_TRANSLATE_NOOP("QIODevice", "Unknown error");

QT_TRANSLATE_NOOP("QSaveFile", "Existing file %1 is not writable");
QT_TRANSLATE_NOOP("QSaveFile", "Filename refers to a directory");

QT_TRANSLATE_NOOP("QCommandLineParser", "Usage: %1");
QT_TRANSLATE_NOOP("QCommandLineParser", "[options]");
QT_TRANSLATE_NOOP("QCommandLineParser", "Options:");
QT_TRANSLATE_NOOP("QCommandLineParser", "Arguments:");
QT_TRANSLATE_NOOP("QCommandLineParser", "Displays help on commandline options.");
QT_TRANSLATE_NOOP("QCommandLineParser", "Displays help including Qt specific options.");
QT_TRANSLATE_NOOP("QCommandLineParser", "Displays version information.");
QT_TRANSLATE_NOOP("QCommandLineParser", "Unknown option '%1'.");
QT_TRANSLATE_NOOP("QCommandLineParser", "Unknown options: %1.");
QT_TRANSLATE_NOOP("QCommandLineParser", "Missing value after '%1'.");
QT_TRANSLATE_NOOP("QCommandLineParser", "Unexpected value after '%1'.");

QT_TRANSLATE_NOOP("QLineEdit", "&Undo");
QT_TRANSLATE_NOOP("QLineEdit", "&Redo");
QT_TRANSLATE_NOOP("QLineEdit", "Cu&t");
QT_TRANSLATE_NOOP("QLineEdit", "&Copy");
QT_TRANSLATE_NOOP("QLineEdit", "&Paste");
QT_TRANSLATE_NOOP("QLineEdit", "Delete");
QT_TRANSLATE_NOOP("QLineEdit", "Select All");

QT_TRANSLATE_NOOP("QWidgetTextControl", "&Undo");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Redo");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Cu&t");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Copy");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Paste");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Delete");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Select All");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Copy &Link Location");
