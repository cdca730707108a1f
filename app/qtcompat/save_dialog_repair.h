#pragma once

#include <QPointer>
#include <QQuickItem>

namespace sowstone {

/// When the folder changes, the save dialog of Qt 6.4 and 6.8 forgets the file's name, and disables Save until
/// a new name has been left. The click that leaves it is then lost. This keeps the name and the choice in step.
/// It also gives the name the keyboard, since Enter would otherwise choose the folder's first file.
class SaveDialogRepair : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    /// Looks after the dialog that has just opened over `item`'s window. A system's own dialog needs nothing.
    Q_INVOKABLE void watch(QQuickItem* item, const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private slots:
    void offerName();
    void accept();
    void takeTypedName();
    void select();

private:
    QPointer<QObject> m_dialog;
    QPointer<QObject> m_field;
    QString m_name;
    bool m_untouched = false; ///< by any key or click since it opened
};

} // namespace sowstone
