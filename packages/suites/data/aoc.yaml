name: aoc
title: Advent of Code tournament
description: >-
  Coding agents solve the same puzzles in the same language, each timed from its own start. A model that gives a wrong
  answer, or none, may be ejected.
# bench-aoc fills in the names in braces.
prompt: |
  Solve Advent of Code {year}, day {day}, part {part}, in {language}. Work in the current folder, and on your own.

  1. Read the puzzle in {description}
  2. Write a solution in {language}, and leave its source in this folder.
  3. Try it on the example input: {example}
  4. Then run it on the real input: {real}
  5. Write the answer for the real input, and nothing else, to ANSWER.txt
  6. Say DONE.

  Run every solution under a limit of 5 seconds. If it needs longer, find a better algorithm.
  You are judged on whether the answer is right, and then on how soon ANSWER.txt was last written.
mode: build
checks:
  - { id: answer-correct, by: aoc, description: ANSWER.txt held the right answer within the limit. }
