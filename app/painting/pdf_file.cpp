#include "app/painting/pdf_file.h"

#include "app/support/atomic_file.h"

#include <QBuffer>
#include <QLocale>

namespace sowstone {

tl::expected<void, QString> writePdf(const QString& path, const QString& title,
                                     const std::function<void(QPdfWriter&)>& print)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Sowstone");
    writer.setPageSize(QPageSize(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem
                                     ? QPageSize::Letter
                                     : QPageSize::A4));
    writer.setPageMargins({});
    print(writer);
    return writeAtomically(path, buffer.data());
}

} // namespace sowstone
