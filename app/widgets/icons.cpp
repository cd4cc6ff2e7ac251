#include "app/widgets/icons.h"

#include "core/schema/schema.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QStyle>

namespace itomaki {
namespace {

class TintedIconEngine : public QIconEngine
{
public:
    explicit TintedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        // This style of Windows gives a selected row a pale background, and leaves its text dark.
        const bool highlighted = mode == QIcon::Selected && QApplication::style()->name() != "windowsvista";
        const QColor tint =
            QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                          highlighted ? QPalette::HighlightedText : QPalette::WindowText);
        const QString key =
            QString("icon/%1/%2/%3").arg(m_name).arg(std::min(size.width(), size.height())).arg(tint.rgba());
        QPixmap cached;
        if (size.isEmpty() || QPixmapCache::find(key, &cached))
            return cached;

        cached = QPixmap::fromImage(iconImage(m_name, size, tint));
        QPixmapCache::insert(key, cached);
        return cached;
    }

private:
    QString m_name;
};

class IconMark : public QWidget
{
public:
    IconMark(QIcon icon, QWidget *parent) : QWidget(parent), m_icon(std::move(icon)) {}

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect(), Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
    }

private:
    QIcon m_icon;
};

} // namespace

QIcon icon(const QString &name)
{
    return name.isEmpty() ? QIcon() : QIcon(new TintedIconEngine(name));
}

QImage iconImage(const QString &name, QSize size, const QColor &tint)
{
    QImage image = QImage(":/icons/" + name + ".png", "PNG")
                       .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                       .scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    static const QStringList coloured{"error", "warning", "note", "ok", "failed"};
    if (!coloured.contains(name)) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), tint);
    }
    return image;
}

QString kindIconName(Kind kind)
{
    return kind == Kind::Unknown ? QString("file") : kindSpec(kind).section;
}

QIcon severityIcon(Severity severity)
{
    constexpr std::array names{"error", "warning", "note"};
    return icon(QLatin1String(names[size_t(severity)]));
}

QIcon problemIcon(const Problem &problem)
{
    if (problem.address.isNote)
        return icon("sticky");
    return problem.isToDo() ? icon("to-do") : severityIcon(problem.severity);
}

QIcon applicationIcon()
{
    QIcon result;
    for (const int side : {16, 32, 48, 64, 128})
        result.addPixmap(QPixmap(QString(":/icons/app-%1.png").arg(side), "PNG"));
    return result;
}

QWidget *iconMark(const QIcon &icon, int side, QWidget *parent)
{
    auto *mark = new IconMark(icon, parent);
    mark->setFixedSize(side, side);
    return mark;
}

} // namespace itomaki
