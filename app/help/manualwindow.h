#pragma once

#include <QTextBrowser>

namespace itomaki {

/// Shows the pages of docs/, which are built into the program.
class ManualWindow : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

    /// By file name, without `.md`.
    void showPage(const QString &name);

    QVariant loadResource(int type, const QUrl &name) override;

protected:
    void doSetSource(const QUrl &name, QTextDocument::ResourceType type) override;

private:
    void spaceOut();
};

} // namespace itomaki
