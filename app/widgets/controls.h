#pragma once

#include <QComboBox>

class QKeyEvent;
class QLabel;
class QMenu;
class QSpinBox;
class QToolButton;

namespace itomaki {

/// A combo box that the wheel never changes, so that scrolling past it is safe. A text that is too long ends in dots.
class ComboBox : public QComboBox
{
    Q_OBJECT

public:
    explicit ComboBox(QWidget *parent = nullptr);

    /// Asks for room for this many letters, so that a long item cannot widen the window. Qt's policy for that builds
    /// the list at once.
    void setWidthInLetters(int letters);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void wheelEvent(QWheelEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    QLabel *m_spokenLabel = nullptr;
    int m_letters = 0;
};

/// A flat button that shows only its icon; the text is its tooltip and accessible name.
QToolButton *iconButton(const QString &iconName, const QString &text, const QString &objectName = {});

/// A menu that goes once it has closed.
QMenu *createPopup(QWidget *parent);
/// For a submenu whose items are too many to make beforehand.
void fillWhenShown(QMenu &menu, const std::function<void()> &fill);
/// Lets `add` add an item, or none, for each index from `first` up to `count`. Past a screenful, a submenu takes over.
void fillInScreenfuls(QMenu &menu, qsizetype count, const std::function<void(QMenu &, qsizetype index)> &add,
                      qsizetype first = 0);
/// A text field's own menu as such a popup, less the undo that is the window's.
QMenu *withoutUndo(QMenu *standardMenu);
/// A narrow spin box that the wheel never changes.
QSpinBox *createNumberBox(const QString &objectName, const QString &accessibleName, int minimum, int maximum);

/// Where an arrow key points: one step, or ten with Shift. Null for any other key.
QPoint arrowStep(const QKeyEvent &event);

/// Makes a label's font bold, and larger by a factor.
void emphasise(QWidget *label, qreal factor = 1);

} // namespace itomaki
