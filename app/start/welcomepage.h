#pragma once

#include "app/session/workbench.h"
#include "app/work/background.h"

class QAbstractButton;
class QLabel;
class QListWidget;

namespace itomaki {

class ScreenView;

/// What the window shows while no mod is open.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    /// The commands that it has buttons for.
    struct Commands
    {
        QAction *example = nullptr;
        QAction *create = nullptr;
        QAction *draft = nullptr;
        QAction *open = nullptr;
        QAction *library = nullptr;
        QAction *tutorial = nullptr;
    };

    WelcomePage(Workbench &bench, const Commands &commands);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Cover
    {
        int row = 0;
        QString title; ///< Empty if the mod cannot be read.
        QImage picture;
    };

    QLayout *createButtons(const Commands &commands);
    QWidget *createExample(QAction *open);
    void showCover(const Cover &cover);
    QAbstractButton *createButton(QAction *command, const QString &text, const QString &description);

    Workbench &m_bench;
    Item m_example;
    ScreenView *m_exampleScreen;
    QLabel *m_recentTitle;
    QListWidget *m_recent;
    Background<Cover> m_covers{std::bind_front(&WelcomePage::showCover, this)};
};

} // namespace itomaki
