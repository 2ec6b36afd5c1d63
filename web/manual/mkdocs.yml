# build.js adds the pages and their order.
site_name: Coyote
theme:
  name: material
  font: false
  logo: icon.svg
  favicon: icon.svg
  palette:
    scheme: slate
    primary: deep purple
    accent: orange
  features: [navigation.top, search.highlight]
extra:
  homepage: ..
  generator: false
extra_css: [manual.css]
markdown_extensions:
  - tables
  - md_in_html
  - pymdownx.superfences
  - pymdownx.highlight
  - toc:
      permalink: true
      toc_depth: 3
