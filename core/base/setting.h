#pragma once

#include <QObject>
#include <QVariant>

#include <functional>

namespace itomaki {

/// The user's settings, which the editor and the command line share. Use a Setting rather than this.
class SettingStore : public QObject
{
    Q_OBJECT

public:
    static SettingStore &instance();

    /// Invalid if there is none.
    static QVariant value(const QString &key);
    /// An invalid value removes the key.
    void setValue(const QString &key, const QVariant &value);
    /// Calls `changed` whenever a setting whose key begins so has been given another value.
    void watch(const QString &keyStart, const QObject *context, const std::function<void()> &changed) const;

signals:
    void valueChanged(const QString &key);
};

/// One of the user's settings. Its key is a stored format, and never changes.
template <typename T>
class Setting
{
public:
    explicit Setting(QString key, T usual = {}) : m_key(std::move(key)), m_usual(std::move(usual)) {}

    bool isSet() const { return SettingStore::value(m_key).isValid(); }
    T get() const
    {
        const QVariant stored = SettingStore::value(m_key);
        return stored.isValid() ? stored.value<T>() : m_usual;
    }
    void set(const T &value) const
    {
        if (!isSet() || get() != value)
            SettingStore::instance().setValue(m_key, value);
    }
    void reset() const { SettingStore::instance().setValue(m_key, {}); }
    void onChange(const QObject *context, const std::function<void()> &changed) const
    {
        SettingStore::instance().watch(m_key, context, changed);
    }

private:
    QString m_key;
    T m_usual;
};

} // namespace itomaki
