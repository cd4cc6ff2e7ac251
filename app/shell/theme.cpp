#include "app/shell/theme.h"

#include "app/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace itomaki {

namespace {

QPalette themePalette(bool dark)
{
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(pick(0xECEBE4, 0x273136), pick(0xF2F1EB, 0x182024));
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x0E1316));
    palette.setColor(QPalette::AlternateBase, pick(0xE8E7DF, 0x1F292E));
    palette.setColor(QPalette::Mid, pick(0xB9BAB0, 0x39464C));
    palette.setColor(QPalette::Highlight, pick(0xA34A16, 0xCC7D2B));
    palette.setColor(QPalette::HighlightedText, pick(0xFFFFFF, 0x0E1316));
    palette.setColor(QPalette::Link, pick(0x96430F, 0xE39C52));
    palette.setColor(QPalette::PlaceholderText, pick(0x5F685E, 0x96A692));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, pick(0x161C1A, 0xDDE4D9));
        palette.setColor(QPalette::Disabled, role, pick(0x9DA299, 0x5F6D6B));
    }
    return palette;
}

/// Fusion, which unlike the native style of Windows obeys the palette: flatter, with our icons, and with edges that
/// show in the dark.
class ThemeStyle : public QProxyStyle
{
public:
    ThemeStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element == PE_FrameTabBarBase) {
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), option->palette.mid());
            return;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_PanelButtonTool && option->state.testFlags(State_On | State_Enabled)) {
            painter->setPen(option->palette.color(QPalette::Highlight));
            painter->drawRect(option->rect.adjusted(1, 1, -2, -2));
        }
        if (element == PE_PanelMenu) {
            painter->setPen(option->palette.color(QPalette::Mid));
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        }
        const bool isCheck = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
        if (!isCheck && element != PE_FrameLineEdit)
            return;
        if (option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(Qt::NoBrush);
        painter->setPen(option->palette.color(
            isCheck && option->state.testFlag(State_Enabled) ? QPalette::PlaceholderText : QPalette::Mid));
        const QRectF edge = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        if (element == PE_IndicatorRadioButton)
            painter->drawEllipse(edge);
        else
            painter->drawRoundedRect(edge, 2, 2);
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        if (element == CE_ToolBar) {
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), option->palette.mid());
        } else if (element != CE_TabBarTabShape) {
            QProxyStyle::drawControl(element, option, painter, widget);
        } else if (option->state & (State_Selected | State_MouseOver)) {
            painter->fillRect(option->rect, option->palette.alternateBase());
            if (option->state.testFlag(State_Selected))
                painter->fillRect(option->rect.adjusted(0, option->rect.height() - 2, 0, 0),
                                  option->palette.highlight());
        }
    }

    QIcon standardIcon(StandardPixmap kind, const QStyleOption *option, const QWidget *widget) const override
    {
        static const QMap<StandardPixmap, QString> ours{{SP_MessageBoxCritical, "error"},
                                                        {SP_MessageBoxWarning, "warning"},
                                                        {SP_MessageBoxInformation, "note"},
                                                        {SP_MessageBoxQuestion, "help"},
                                                        {SP_LineEditClearButton, "close"},
                                                        {SP_DirIcon, "folder"},
                                                        {SP_FileIcon, "file"},
                                                        {SP_ArrowBack, "back"},
                                                        {SP_ArrowForward, "forward"},
                                                        {SP_FileDialogToParent, "up"}};
        // Qt looks the others up in the system's theme, which is most of the time that its file dialog takes to open.
        if (!m_icons.contains(kind))
            m_icons.insert(kind,
                           ours.contains(kind) ? icon(ours[kind]) : QProxyStyle::standardIcon(kind, option, widget));
        return m_icons[kind];
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        return metric == PM_MessageBoxIconSize ? 32 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

private:
    mutable QMap<StandardPixmap, QIcon> m_icons;
};

} // namespace

QString chosenTheme()
{
    return QSettings().value("theme", "dark").toString();
}

void setChosenTheme(const QString &theme)
{
    QSettings().setValue("theme", theme);
    applyChosenTheme();
}

void applyChosenTheme()
{
    static const QString systemStyle = QApplication::style()->name();
    static bool overridden = false;
    const QString theme = chosenTheme();
    if (theme.isEmpty() && !overridden)
        return;
    if (theme.isEmpty())
        QApplication::setStyle(systemStyle);
    else if (!overridden)
        QApplication::setStyle(new ThemeStyle);
    overridden = !theme.isEmpty();
    QApplication::setPalette(overridden ? themePalette(theme == "dark") : QPalette());
}

} // namespace itomaki
