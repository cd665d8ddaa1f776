name: todo
title: To-do list
description: A script adds tasks, ticks one off and deletes another, then reloads the page and looks at what is left.
prompt: |
  Make a to-do list for the browser.

  - A task is typed into a text field and added with an Add button. Tasks are listed in the order they were added.
  - Each task has a checkbox that marks it as done, and a Delete button that removes it.
  - The tasks, and which of them are done, survive a reload.
  - There must be no uncaught error, unhandled rejection or console.error.

  Write one self-contained HTML file that makes no request of any kind. Return it in a single `html` code fence.
mode: reply
player: script
script: play.ts
checks:
  - { id: adds-tasks, description: Tasks that were added are listed. }
  - { id: marks-done, description: A task can be ticked off. }
  - { id: deletes-task, description: "Delete removes that task, and no other." }
  - { id: survives-reload, weight: 2, description: The list is the same after a reload. }
  - no-errors
  - { id: self-contained, advisory: true }
