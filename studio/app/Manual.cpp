#include "studio/app/Manual.h"

#include "studio/services/Samples.h"

#include <QDir>
#include <QShortcut>
#include <QTextBrowser>

namespace plotwright::studio {

void showManual(QWidget* owner, const QString& page) {
    auto* browser = owner->findChild<QTextBrowser*>("manual");
    if (!browser) {
        browser = new QTextBrowser(owner);
        browser->setObjectName("manual");
        browser->setWindowFlag(Qt::Window);
        browser->setWindowTitle(QObject::tr("Plotwright Manual"));
        browser->setAccessibleName(browser->windowTitle());
        browser->setOpenExternalLinks(true);
        browser->resize(960, 680);
        new QShortcut(Qt::Key_Escape, browser, browser, &QWidget::close);
    }
    const QString path = QDir::cleanPath(samplesFolder() + "/../docs/" + page);
    if (QFile::exists(path))
        browser->setSource(QUrl::fromLocalFile(path));
    else
        browser->setPlainText(QObject::tr("The manual is not installed. It belongs at %1.").arg(path));
    browser->document()->setDocumentMargin(24);
    browser->show();
    browser->activateWindow();
}

} // namespace plotwright::studio
