"""Pictures: SVG for print, and HTML pages that step through a solve or report on a book."""
