#pragma once

class QTextDocument;

namespace plotwright::studio {

/// Gives a page read from Markdown the theme's looks, and gives its headings the anchors that GitHub would.
void styleManualPage(QTextDocument& page);

} // namespace plotwright::studio
