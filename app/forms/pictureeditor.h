#pragma once

#include "app/forms/fieldeditor.h"

class QLabel;

namespace itomaki {

class Thumbnail;

/// A thumbnail, the size needed, and the ways to get a picture there: painting, choosing, dropping or pasting one.
class PictureEditor : public FieldEditor
{
    Q_OBJECT

public:
    PictureEditor(Session &session, const Address &address, const Field &field);

    void showValue(const QString &value) override;
    bool isWide() const override { return true; }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QString describeSize(const File *file) const;

    Thumbnail *m_thumbnail;
    QLabel *m_name;
    QLabel *m_size;
};

} // namespace itomaki
