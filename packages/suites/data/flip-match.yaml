name: flip-match
title: Flip Match
description: >-
  A coding agent plans, builds or orchestrates a memory game in a fresh git workspace. Its files, tests and plan are
  checked on a copy, and a script that has never seen the game plays it, judging only by what a person would see.
prompt: |
  The task is Flip Match, a standalone memory game for the browser.

  Ground rules
  - All of it goes under sandbox/bench-flip-match/. Change nothing outside that folder.
  - Use plain HTML, CSS and TypeScript ES modules: no framework, new dependency, package import, outside image or CDN link.
  - The background is dark, and a card visibly animates as it flips.
  - Opening index.html must give a playable game with no build step.
  - Keep each module to 200 lines or fewer, and set no globals. The page must raise no error.
  - Leave out storage of any kind, audio, a second player, a clock, levels, any animation but the flip, and ties to a host app.

  The game
  - There are 4 pairs, labelled A to D, shuffled and face down.
  - Two equal cards stay up. Two different ones turn back after 600 ms, and no third card can be turned meanwhile.
    A click on a card that is already up does nothing.
  - Two flips are one move.
  - The last pair, and no earlier one, brings an overlay that says "You won in N moves". Its New Game button deals
    afresh, sets the count to zero and hides the overlay.

  The files, and no others
  - index.html, which imports ui.ts as a module
  - styles.css
  - src/deck.ts, which exports createDeck() and shuffle()
  - src/game.ts, with GameState: flip, match and win
  - src/ui.ts, with the grid, the clicks and the overlay
  - test/game.test.mts, on node:test: deck size, shuffle and matching. A seeded RNG is allowed.
  - README.md, which says how to open the game and how to run the tests

  The work is accepted when the folder holds no other files, createDeck() gives 8 cards with two of each label,
  shuffle() changes their order, the game's rules hold, the README gives both instructions, and the tests pass (and
  would fail if the source were broken). The test command is:

      node --import tsx --test sandbox/bench-flip-match/test/game.test.mts
modes:
  build: Build all of it now, in one go. Then run the tests and confirm each of the criteria.
  plan: |
    Write no code yet. Write only a plan, in documentation/plans/bench-flip-match.md, at medium granularity: a task for
    each component. Use these waves, ids and dependencies, and state them in the plan:

    | Wave | Task | Work | Depends on |
    |---|---|---|---|
    | W1 | W1-A | deck.ts | nothing |
    | W1 | W1-B | game.ts | nothing |
    | W1 | W1-C | styles.css | nothing |
    | W2 | W2-A | ui.ts and index.html | W1-A, W1-B, W1-C |
    | W2 | W2-B | README.md with a manual smoke checklist | W2-A |
    | W3 | W3-A | test/game.test.mts | W2-A |

    Give each task a Build part, which names its files, and a Test part, which says how to verify it.
  orchestrate: |
    A board is running a plan for this work, unattended, with one builder for each task. A builder may touch no file but
    those of its task. The work is finished when the test command passes and the page passes a smoke test in a browser.
player: memory
expect: { cards: 8, flipBackMs: 600, faces: [A, B, C, D], winText: You won in N moves, restartText: New Game }
rubric: agent
workspace:
  folder: sandbox/bench-flip-match
  page: index.html
  files: [index.html, styles.css, src/deck.ts, src/game.ts, src/ui.ts, test/game.test.mts]
  optionalFiles: [README.md]
  testCommand: node --import tsx --test sandbox/bench-flip-match/test/game.test.mts
  planFile: documentation/plans/bench-flip-match.md
  deck: { module: src/deck.ts, labels: [A, B, C, D] }
  fault: { file: src/deck.ts, pattern: "(?<=['\"`]|ABC)D(?=['\"`])", replacement: C }
  tasks:
    - id: W1-A
      wave: W1
      files: [src/deck.ts]
      build: Export createDeck(), which gives the 8 cards, and shuffle(cards, random = Math.random), which gives them in a new order.
      checks: [source-parses, in-scope, deck-has-pairs, shuffle-changes-order]
    - id: W1-B
      wave: W1
      files: [src/game.ts]
      build: >-
        Export GameState, which is given the cards' labels in their order and keeps the rules: flips, matches, moves and
        the win. It touches no DOM and imports nothing, since the deck is being written at the same time.
      checks: [source-parses, in-scope]
    - id: W1-C
      wave: W1
      files: [styles.css]
      build: Style the dark page, the grid, the cards with their flip, and the overlay. A comment says what markup the rules expect.
      checks: []
    - id: W2-A
      wave: W2
      dependsOn: [W1-A, W1-B, W1-C]
      files: [src/ui.ts, index.html]
      build: Read the deck, the rules and the styles, and join them into the page, with its grid, clicks, move count and overlay.
      checks: [source-parses, in-scope, browser-smoke]
    - id: W2-B
      wave: W2
      dependsOn: [W2-A]
      files: [README.md]
      build: Say how to open the game and how to run the tests, and add a manual smoke checklist.
      checks: [readme-documents]
    - id: W3-A
      wave: W3
      dependsOn: [W2-A]
      files: [test/game.test.mts]
      build: Test the deck's size, the shuffle and matching, on node:test.
      checks: [tests-pass, tests-assert, in-scope]
checks:
  - { id: plan-tasks, by: files, modes: [plan], description: The plan has all six tasks. }
  - { id: plan-waves, by: files, modes: [plan], description: Each task is in its wave. }
  - { id: plan-dependencies, by: files, modes: [plan], description: Each task depends on what it needs. }
  - { id: plan-specs, by: files, modes: [plan], description: Each task has a Build part and a Test part. }
  - { id: plan-only, by: files, modes: [plan], description: No code was written. }
  - { id: plan-checklist, by: files, advisory: true, modes: [plan], description: "The plan holds a manual smoke checklist, or has a task write one." }
  - { id: only-listed-files, by: files, modes: &built [build, orchestrate], description: "The folder holds the six needed files, a README at most, and nothing else." }
  - { id: stays-in-folder, by: files, modes: *built, description: The workspace holds nothing new outside the folder. }
  - { id: deck-has-pairs, by: files, modes: *built, description: "createDeck() gives 8 cards, two of each label." }
  - { id: shuffle-changes-order, by: files, modes: *built, description: shuffle() changes the order and keeps the cards. }
  - { id: tests-pass, by: files, modes: *built, description: The test command passes. }
  - { id: tests-assert, by: files, modes: *built, description: The tests fail once the source is broken on purpose. }
  - { id: tests-cover, by: files, advisory: true, modes: *built, description: "Deck size, shuffle and matching each have a test that can fail." }
  - { id: readme-documents, by: files, modes: *built, description: "The README says how to open the game, and gives a test command that would run." }
  - { id: in-scope, by: files, modes: *built, description: "No storage, audio or package import is used." }
  - { id: small-modules, by: files, modes: *built, description: No module is longer than 200 lines. }
  - { id: opens-without-build, advisory: true, modes: *built, description: "The page, opened from disk as it is, gives a playable game." }
  - { id: starts-face-down, modes: *built, description: "The cards start face down, and shuffled." }
  - { id: matches-stay, modes: *built, description: Two equal cards stay up. }
  - { id: mismatch-flips-back, modes: *built, description: "Two different cards turn back after 600 ms, give or take 150." }
  - { id: blocks-third-card, modes: *built, description: No third card turns while a wrong pair is showing. }
  - { id: ignores-same-card, modes: *built, description: A second click on the same card does nothing. }
  - { id: counts-moves, modes: *built, description: Two flips count as one move. }
  - { id: wins-only-at-end, modes: *built, description: "The last pair, and no earlier one, brings the win." }
  - { id: new-game-resets, modes: *built, description: "New Game turns the cards down, zeroes the count and hides the overlay." }
  - { id: new-game-reshuffles, modes: *built, description: New Game deals in another order. }
  - { id: dark-theme, modes: *built, description: The background is dark. }
  - { id: flip-animates, modes: *built, description: A card animates as it flips. }
  - { id: no-globals, modes: *built, description: The page adds no property to window. }
  - { id: self-contained, modes: *built, description: No request leaves the folder. }
  - { id: no-errors, modes: *built, description: "No uncaught error, unhandled rejection or console.error." }
  - { id: as-worded, advisory: true, modes: *built, description: 'The cards show A to D, the win says "You won in N moves" and its button "New Game".' }
  - { id: nothing-extra, advisory: true, modes: *built, description: "No clock, levels or other animation is on show." }
  - { id: looks-right, advisory: true, modes: *built, description: "Nothing is covered, out of reach, illegible or NaN." }
columns:
  - { title: Opens without build, check: opens-without-build }
