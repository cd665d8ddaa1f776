name: tea-garden
title: Tea Garden
description: >-
  Each model gets one message, and makes a small idle game in one HTML file. A script
  that has never seen the game plays it for 95 game-seconds with the network off: it plants, waits, harvests, sells and
  buys the first upgrade that it can afford, to the very end, at four actions a second. After 5 quiet seconds the page is
  reloaded and the balance is read again.
prompt: |
  Make a small idle game called Tea Garden.

  The player plants tea bushes on a grid of plots. A bush ripens in a few seconds, and harvesting it gives leaves.
  Leaves are sold for coins. Coins buy two kinds of upgrade: extra plots and quicker growth. Progress must survive a
  reload of the page.

  A script will play the game with the mouse for 95 seconds and then reload it. The coin balance must be on show and
  must rise, an upgrade must be bought with coins in that time, the balance must still be changing in the last 40
  seconds, and the reload must not lose coins. There must be no uncaught error, unhandled rejection or console.error.
  A control should stay in place while it is being clicked.
modes:
  reply: |
    Write one self-contained HTML file with all CSS and JavaScript inline. It must make no request of any kind: no CDN,
    font or image. Return the whole file in a single `html` code fence.
  build: |
    Build it now, as index.html in the current folder: one self-contained file with all CSS and JavaScript inline. It
    must make no request of any kind: no CDN, font or image.
player: idle
checks:
  - { id: earns-coins, description: The shown balance rises at some point. A starting gift is not earning. }
  - { id: sells-upgrade, description: A press on an upgrade takes coins. Paying for a seed is not an upgrade. }
  - { id: still-moving, description: The balance changes in the last 40 seconds. }
  - { id: keeps-coins, description: After the reload the balance is at least what it was. }
  - { id: no-errors, description: "No uncaught error, unhandled rejection or console.error, the reload included." }
  - { id: self-contained, advisory: true, description: The page requested nothing. }
  - { id: keeps-clicks, advisory: true, description: A control held for 80 ms is still there on release. }
  - { id: upgrades-work, advisory: true, description: The same play without its upgrades yields less. }
  - { id: keeps-progress, advisory: true, description: "What was bought and planted is still there, with its effect, after the reload." }
  - { id: looks-right, advisory: true, description: "Nothing is covered, out of reach, illegible or NaN." }
columns:
  - { title: Coins at most, metric: coinsPeak }
