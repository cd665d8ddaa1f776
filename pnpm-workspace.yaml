packages:
  - packages/*
# Real folders. In pnpm's usual links `npm install` sees local projects, and sets out to develop each of them.
nodeLinker: hoisted
