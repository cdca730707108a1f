#include "app/qtcompat/save_dialog_repair.h"

#include <QDir>
#include <QQuickWindow>

namespace sowstone {

void SaveDialogRepair::watch(QQuickItem* item, const QString& name)
{
    m_name = name;
    // Qt's class is private, so it is known only by its names.
    for (QObject* dialog : item->window()->findChildren<QObject*>()) {
        if (dialog->inherits("QQuickFileDialogImpl") && dialog->property("visible").toBool()) {
            m_dialog = dialog;
            m_field = dialog->findChild<QObject*>("fileNameTextField");
        }
    }
    if (m_dialog && m_field) {
        connect(m_field, SIGNAL(textEdited()), this, SLOT(takeTypedName()));
        connect(m_dialog, SIGNAL(currentFolderChanged(QUrl)), this, SLOT(select()), Qt::QueuedConnection);
        connect(m_field, SIGNAL(accepted()), this, SLOT(accept()));
        // The folder is listed in the background, and its list then takes the keyboard and chooses a file.
        connect(m_field, SIGNAL(activeFocusChanged(bool)), this, SLOT(offerName()), Qt::QueuedConnection);
        connect(m_dialog, SIGNAL(selectedFileChanged(QUrl)), this, SLOT(offerName()), Qt::QueuedConnection);
        m_untouched = true;
        if (const auto* field = qobject_cast<QQuickItem*>(m_field);
            field != nullptr && field->window() != nullptr) {
            field->window()->installEventFilter(this);
        }
        QMetaObject::invokeMethod(this, &SaveDialogRepair::offerName, Qt::QueuedConnection);
    }
}

bool SaveDialogRepair::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress ||
        event->type() == QEvent::TouchBegin) {
        m_untouched = false;
        watched->removeEventFilter(this);
    }
    return false;
}

void SaveDialogRepair::offerName()
{
    auto* field = qobject_cast<QQuickItem*>(m_field);
    if (field != nullptr && m_untouched && m_dialog && m_dialog->property("visible").toBool()) {
        select();
        field->forceActiveFocus();
        QMetaObject::invokeMethod(field, "selectAll");
    }
}

void SaveDialogRepair::accept()
{
    // A path only leads to its folder.
    if (m_dialog && !m_name.isEmpty() && !QDir::fromNativeSeparators(m_name).contains('/')) {
        m_name = m_field->property("text").toString();
        select();
        QMetaObject::invokeMethod(m_dialog, "accept", Qt::QueuedConnection);
    }
}

void SaveDialogRepair::takeTypedName()
{
    m_name = m_field->property("text").toString();
    select();
}

void SaveDialogRepair::select()
{
    // The dialog would show only the last part of a path, and take it from under the typist.
    if (m_dialog && !m_name.isEmpty() && !QDir::fromNativeSeparators(m_name).contains('/')) {
        const QDir folder(m_dialog->property("currentFolder").toUrl().toLocalFile());
        m_dialog->setProperty("selectedFile", QUrl::fromLocalFile(folder.filePath(m_name)));
    }
}

} // namespace sowstone
