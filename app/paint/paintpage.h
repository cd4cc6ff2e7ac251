#pragma once

#include "app/session/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QToolBar;

namespace itomaki {

class CanvasEditor;
class PaintTools;
class PreviewPane;

/// The pixel editor, on the picture of wherever the author is. Each stroke is an edit of the mod, so the page never
/// holds work of its own.
class PaintPage : public QWidget
{
    Q_OBJECT

public:
    PaintPage(Session &session, PreviewPane &preview, QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QToolBar *createBar();
    QWidget *createStamps();
    QWidget *createObstacle();
    QLayout *createFooter();
    void follow();
    void listPictures(const QList<Address> &addresses);
    void showPicture();
    void showOnionSkin();
    void showStrayCount();
    void showGuides();
    void showSketch();
    void commit(const QString &title);

    Session &m_session;
    PreviewPane &m_preview;
    Address m_address;
    QImage m_stored; ///< The picture as the mod has it.
    /// The places that are painted without asking, while their file and its other users stay the same.
    QHash<Address, std::pair<QString, QList<Address>>> m_settled;

    PaintTools *m_tools;
    CanvasEditor *m_editor;
    QStackedWidget *m_stack;
    QComboBox *m_pictures;
    QList<Address> m_listed;
    QAction *m_onionSkin = nullptr;
    QAction *m_guides = nullptr;
    QLabel *m_obstacle;
    QPushButton *m_refit = nullptr;
    QPushButton *m_snap = nullptr;
    QLabel *m_estimate = nullptr;
};

} // namespace itomaki
