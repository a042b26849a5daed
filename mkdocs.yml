# Build it with scripts/manual, which first copies docs to docs_dir and adds the generated pages.
site_name: Townsfolk
docs_dir: build/manual-pages
site_dir: build/manual
use_directory_urls: false

theme:
  name: material
  font: false
  palette: {primary: teal, accent: deep orange}
  features: [navigation.sections, navigation.top]
extra:
  generator: false
extra_css: [manual.css]

plugins: [search]
markdown_extensions:
  - sane_lists
  - toc: {permalink: true, toc_depth: 3}
  - pymdownx.highlight
  - pymdownx.superfences

nav:
  - Start here: index.md
  - Tasks:
      - tasks/people-in-my-level.md
      - tasks/named-character.md
      - tasks/quest-lines.md
      - tasks/reputation.md
      - tasks/saving.md
      - tasks/translating.md
      - tasks/making-it-cheaper.md
      - tasks/finding-out-why.md
  - Engines:
      - cmake.md
      - c.md
      - godot.md
      - unity.md
      - csharp.md
      - javascript.md
      - own-movement.md
      - network.md
      - platforms.md
  - Concepts:
      - The ground:
          - levels.md
          - obstacles.md
          - street.md
          - hazards.md
      - The people:
          - crowd.md
          - lives.md
          - roles.md
          - needs.md
          - walking.md
      - What they say:
          - social.md
          - talk.md
          - dialogue.md
          - translation.md
      - What they think:
          - standing.md
          - society.md
          - wrongs.md
          - wanted.md
          - plans.md
      - content.md
      - saving.md
  - Reference:
      - content-keys.md
      - command-line.md
      - viewer.md
      - C++ API: api/cpp/index.md
      - C API: api/c/index.md
      - Map formats:
          - tiled.md
          - ldtk.md
          - meshes.md
          - openstreetmap.md
      - performance.md
      - limits.md
      - compatibility.md
      - From alife-sdk: from-alife-sdk.md
      - For contributors:
          - source/CONTRIBUTING.md
          - architecture.md
          - save-format.md
