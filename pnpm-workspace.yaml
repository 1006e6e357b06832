packages:
  - packages/*
  - apps/*

# An install from a git URL runs npm first, and leaves a node_modules that pnpm must replace unasked.
confirmModulesPurge: false
updateNotifier: false
