name: smoke
title: Smoke test
description: The page is loaded with the network off, and each of its controls is pressed.
prompt: |
  Make a small interactive web page of your choice. It must show some content, react when a control is pressed, and
  raise no error.

  Write one self-contained HTML file that makes no request of any kind. Return it in a single `html` code fence.
mode: reply
player: smoke
checks:
  - { id: loads, description: The page loads and its scripts start without an error. }
  - { id: shows-content, description: It shows text or a picture. }
  - { id: reacts, description: "Something changes when a control is used, or the page has none and moves by itself." }
  - { id: self-contained, description: It requested nothing. }
  - { id: no-errors, description: "No uncaught error, unhandled rejection or console.error." }
  - { id: looks-right, advisory: true, description: "Nothing is covered, out of reach, illegible or NaN." }
