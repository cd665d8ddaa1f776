name: kanban
title: Kanban board
description: A script drags a card across the board, then reloads the page and looks where the card is.
prompt: |
  Make a kanban board for the browser.

  - It has three columns side by side, headed To do, Doing and Done.
  - It begins with two cards under To do: "Water the ferns" and "Mend the gate".
  - A card is moved to another column by dragging it there with the mouse.
  - Where the cards are survives a reload.
  - There must be no uncaught error, unhandled rejection or console.error.

  Write one self-contained HTML file that makes no request of any kind. Return it in a single `html` code fence.
mode: reply
script: play.ts
checks:
  - { id: moves-card, weight: 2, description: "A card that is dragged to Done stays there, and the other stays put." }
  - { id: survives-reload, description: It is still there after a reload. }
  - no-errors
columns:
  - { title: Cards moved, metric: cardsMoved }
