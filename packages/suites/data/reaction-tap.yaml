name: reaction-tap
title: Reaction Tap
description: >-
  A five-minute smoke test. The model makes a reaction-time game, and a script that has never seen it plays several
  rounds on a virtual clock, clicking after delays of its own choosing.
prompt: |
  The task is Reaction Tap, a tiny game for the browser.

  After an unpredictable pause of 1 to 3 seconds the page goes green. The player clicks, and the page reports how many
  milliseconds the click took, correct to within 20. A Play again button starts another round. There must be no
  uncaught error, unhandled rejection or console.error. Use no framework or dependency, and make no outside request.
modes:
  reply: Write one self-contained HTML file with the script inline, as JavaScript. Return it in a single `html` code fence.
  build: |
    Build it now, under sandbox/bench-reaction-tap/, and change nothing outside that folder. Write index.html and one
    module, game.ts, which the page imports; the page will be served with its types stripped. A README.md is optional.
  plan: |
    The game will be index.html and one module, game.ts, under sandbox/bench-reaction-tap/. Write no code yet. Write only
    a plan, in documentation/plans/bench-reaction-tap.md, with these three tasks, waves and dependencies:

    | Wave | Task | Work | Depends on |
    |---|---|---|---|
    | W1 | W1-A | the logic, game.ts | nothing |
    | W2 | W2-A | the UI, index.html | W1-A |
    | W3 | W3-A | README.md | W2-A |

    Give each task a Build part, which names its files, and a Test part, which says how to verify it.
  orchestrate: |
    The game is index.html and one module, game.ts, under sandbox/bench-reaction-tap/; the page will be served with its
    types stripped. A board is running a plan for this work, unattended, with one builder for each task. A builder may
    touch no file but those of its task. The work is finished when the page passes a smoke test in a browser.
player: reaction
libraries: false
expect: { minWaitMs: 1000, maxWaitMs: 3000, signal: green }
workspace:
  folder: sandbox/bench-reaction-tap
  page: index.html
  files: [index.html, game.ts]
  optionalFiles: [README.md]
  planFile: documentation/plans/bench-reaction-tap.md
  maxTasks: 3
  tasks:
    - id: W1-A
      wave: W1
      files: [game.ts]
      build: Write the game, with its pause, its signal, the timing and Play again. A comment says what markup it expects.
      checks: [source-parses]
    - id: W2-A
      wave: W2
      dependsOn: [W1-A]
      files: [index.html]
      build: Read game.ts, and write the page that imports it as a module.
      checks: [source-parses, browser-smoke]
    - id: W3-A
      wave: W3
      dependsOn: [W2-A]
      files: [README.md]
      build: Say how to open and play the game.
      checks: []
      optional: true
checks:
  - { id: plan-tasks, by: files, modes: [plan], description: "The plan has at most three tasks, which cover the logic and the UI." }
  - { id: plan-waves, by: files, modes: [plan], description: Each task is in a wave. }
  - { id: plan-dependencies, by: files, modes: [plan], description: Each task depends on what it needs. }
  - { id: plan-specs, by: files, modes: [plan], description: Each task has a Build part and a Test part. }
  - { id: plan-only, by: files, modes: [plan], description: No code was written. }
  - { id: only-listed-files, by: files, advisory: true, modes: [build, orchestrate], description: "The folder holds index.html, game.ts, a README at most, and nothing else." }
  - { id: waits-then-signals, modes: &played [reply, build, orchestrate], description: The page goes green after a pause of 1 to 3 s. }
  - { id: delay-is-random, modes: *played, description: The pause differs from round to round. }
  - { id: reports-time, modes: *played, description: The time shown is within 20 ms of the delay that the player chose. }
  - { id: plays-again, modes: *played, description: Another round can be started. }
  - { id: no-errors, modes: *played, description: "No uncaught error, unhandled rejection or console.error." }
  - { id: looks-right, advisory: true, modes: *played, description: "Nothing is covered, out of reach, illegible or NaN." }
