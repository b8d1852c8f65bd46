"""A reading shown: terminal, plain text, Markdown, SVG and JSON."""
