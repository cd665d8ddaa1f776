name: arcade
title: Arcade
description: >-
  Each model is asked for the games that people try a new model with, one message a game. A script that is told nothing
  of the task finds the controls by comparing plays that differ in one input. It then plays for a score, loses, and begins
  a new game, with the network off.
tasks:
  snake: Make a game of Snake. The snake grows and scores when it eats, and dies when it runs into a wall or itself.
  tetris: Make a game of Tetris. Falling pieces are moved and turned, full rows are cleared and score, and the game ends when the stack reaches the top.
  breakout: Make a game of Breakout. A paddle keeps a ball in play, each brick that it breaks scores, and the game ends when the last life is lost.
  flappy: Make a game like Flappy Bird. The bird flaps upwards, scores for each pair of pipes that it passes, and dies when it hits a pipe or the ground.
  "2048": Make the game 2048. Tiles slide and equal ones merge and score, and the game ends when no move is left.
  shooter: Make a space shooter. A ship moves and fires, each enemy that it destroys scores, and the game ends when the last life is lost.
  runner: Make an endless runner. The runner jumps over obstacles, scores as it goes on, and the game ends when it hits one.
prompt: |
  The page must name its controls, show the score during play, show a game over, and offer a way to begin a new game with
  the score back at the start.

  A script will play it with keyboard and mouse. It checks that play can be begun, that the controls which the page
  names work, that the score rises, that bad play ends in a game over, and that the new game plays. There must be no
  uncaught error, unhandled rejection or console.error.
modes:
  reply: |
    Write one self-contained HTML file with all CSS and JavaScript inline. It must make no request of any kind: no CDN,
    font or image. Return the whole file in a single `html` code fence.
  build: |
    Build it now, as index.html in the current folder: one self-contained file with all CSS and JavaScript inline. It
    must make no request of any kind: no CDN, font or image.
player: arcade
checks:
  - { id: starts, description: Play can be begun from what the page offers. }
  - { id: responds, description: "The controls change what happens, compared with the same play without them." }
  - { id: scores, description: Some play raises the score that is shown. }
  - { id: ends, description: "Bad play, or none, leads to a game over that is shown." }
  - { id: restarts, description: "A new game can then be begun, its score is back at the start, and it plays." }
  - { id: no-errors, description: "No uncaught error, unhandled rejection or console.error." }
  - { id: self-contained, advisory: true, description: The page requested nothing. }
  - { id: looks-right, advisory: true, description: "Nothing is covered, out of reach, illegible or NaN." }
