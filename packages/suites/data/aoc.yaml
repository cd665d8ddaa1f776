name: aoc
title: Advent of Code tournament
description: >-
  Coding agents solve the same puzzles in the same language, each timed from its own start. A model that gives a wrong
  answer, or none, may be ejected.
prompt: Solve the puzzle, and write nothing but the answer to ANSWER.txt.
mode: build
checks:
  - { id: answer-correct, by: aoc, description: ANSWER.txt held the right answer within the limit. }
