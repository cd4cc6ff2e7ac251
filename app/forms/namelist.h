#pragma once

#include <QCompleter>
#include <QStringListModel>

namespace itomaki {

/// Names that are shown, and searched, together with what they mean. Choosing one gives only the name.
class NameModel : public QStringListModel
{
public:
    using Meaning = std::function<QString(const QString &name)>;

    NameModel(Meaning meaning, QObject *parent) : QStringListModel(parent), m_meaning(std::move(meaning)) {}

    QVariant data(const QModelIndex &index, int role) const override
    {
        const QString name = QStringListModel::data(index, Qt::EditRole).toString();
        const QString meaning = role == Qt::DisplayRole ? m_meaning(name) : QString();
        return meaning.isEmpty() ? QStringListModel::data(index, role) : name + QString::fromUtf16(u"  ·  ") + meaning;
    }

private:
    Meaning m_meaning;
};

class NameCompleter : public QCompleter
{
public:
    NameCompleter(const NameModel::Meaning &meaning, QObject *parent)
        : QCompleter(new NameModel(meaning, parent), parent)
    {
        setCaseSensitivity(Qt::CaseInsensitive);
        setFilterMode(Qt::MatchContains);
        setCompletionRole(Qt::DisplayRole);
        setMaxVisibleItems(14);
    }

    QString pathFromIndex(const QModelIndex &index) const override { return index.data(Qt::EditRole).toString(); }
};

} // namespace itomaki
