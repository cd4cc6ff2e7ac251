#include "core/base/setting.h"

#include <QSettings>

namespace itomaki {

SettingStore &SettingStore::instance()
{
    static SettingStore store;
    return store;
}

QVariant SettingStore::value(const QString &key)
{
    return QSettings().value(key);
}

void SettingStore::setValue(const QString &key, const QVariant &value)
{
    if (value.isValid())
        QSettings().setValue(key, value);
    else
        QSettings().remove(key);
    emit valueChanged(key);
}

void SettingStore::watch(const QString &keyStart, const QObject *context, const std::function<void()> &changed) const
{
    connect(this, &SettingStore::valueChanged, context, [keyStart, changed](const QString &key) {
        if (key.startsWith(keyStart))
            changed();
    });
}

} // namespace itomaki
