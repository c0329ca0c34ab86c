"""Sphinx settings for the manual."""

project = "Gunline"
extensions = ["myst_parser", "sphinx.ext.autodoc"]
html_theme = "furo"
html_title = "Gunline"
html_show_copyright = False
exclude_patterns = ["_build", "examples"]
myst_heading_anchors = 3
autodoc_member_order = "bysource"
default_role = "literal"
suppress_warnings = ["ref.python"]  # an annotation of the builtin `type` is taken for a field of that name
