#pragma once

#include "core/safety/outsidechanges.h"
#include "tests/support/mods.h"

#include <QRandomGenerator>

namespace itomaki::testing {

/// An author, another program and a failing disk, all acting at random on one mod and one game.
/// Whatever breaks a promise is thrown as a Broken.
class Model
{
public:
    struct Broken
    {
        QString what;
    };

    /// The first `exhaustive` saves, and as many installs, are tried with a failure at every step. The rest get one.
    Model(quint32 seed, int exhaustive);

    void act();
    const QStringList &log() const { return m_log; }
    int failuresInjected() const { return m_failuresInjected; }

private:
    using Contents = QMap<QString, QByteArray>;
    using Work = std::function<Status()>;

    void type();
    void rename();
    void remove();
    void import();
    void fix();
    void travel(Direction direction);
    void save();
    void changeOutside();
    void changeInGame();
    void install();
    void uninstall();

    /// Takes in the disk as the window does, and decides each conflict at random.
    void look();
    void writeOutside(const QString &path, const std::optional<QByteArray> &bytes);
    /// Runs work on `folder` with failures, each time from the same start, and then without.
    Status withFailures(const QString &folder, int &exhaustive, const Work &work);
    /// Fails once at that step, or from there on as if the program were killed. Returns the steps taken.
    int tryFailing(const QString &folder, const Work &work, int step, bool killed);

    void checkNothingIsLost() const;
    void checkNothingDangles(const Snapshot &snapshot, const QStringList &documents) const;
    void checkNothingDanglesIn(const QString &folder) const;

    QString fresh() { return 'w' + QString::number(++m_words); }
    QString pick(const QStringList &list) { return list.value(m_random.bounded(std::max(1, int(list.size())))); }
    Address pickField(const std::function<bool(const Field &)> &wanted);

    QRandomGenerator m_random;
    Folder m_disk;
    Project m_project;
    DiskSurveyor m_surveyor;
    QSet<QByteArray> m_precious;  ///< All that the author has saved or the other program has written.
    QSet<QString> m_takenOutside; ///< Names of the files that the other program has deleted.
    QStringList m_log;
    int m_words = 0;
    int m_exhaustiveSaves;
    int m_exhaustiveInstalls;
    int m_failuresInjected = 0;
};

} // namespace itomaki::testing
