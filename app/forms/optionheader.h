#pragma once

#include "app/session/session.h"

#include <QAbstractButton>

namespace itomaki {

/// An event's option in brief: its button, lock and test, and below them what each outcome brings. It is checked while
/// unfolded.
class OptionHeader : public QAbstractButton
{
    Q_OBJECT

public:
    OptionHeader(const QString &file, int option, QWidget *parent = nullptr);

    bool holds(const Address &field) const { return field.file == m_file && field.option() == m_option; }
    /// Whether the event has the option, or the author is about to write it.
    bool isInUse(const Session &session) const;
    void refresh(const Session &session);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Piece
    {
        QString icon;
        QString text;

        bool operator==(const Piece &) const = default;
    };

    void paintLine(QPainter &painter, const QList<Piece> &pieces, const QRect &line) const;

    QString m_file;
    int m_option;
    QList<Piece> m_rules;
    QList<Piece> m_outcomes; ///< Only while it is folded.
    std::optional<Severity> m_worst;
};

} // namespace itomaki
