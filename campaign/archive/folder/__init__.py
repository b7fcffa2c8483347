"""The campaign as a folder of Markdown, and such a folder as pages of the journal."""
