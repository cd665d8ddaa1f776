export interface SmokeNotes {
  content: { text: string; pictures: number };
  /** The first thing that the page answered. With no `to`, it has no control and moves by itself. */
  reaction: { to?: string };
  /** It has controls, but moves by itself so much that only a play without input can tell whether they do anything. */
  restless: { appearance: number };
  /** It has nothing to operate, and nothing moved. */
  frozen: Record<string, never>;
}
