export interface SmokeNotes {
  /** The start of the text on show, and how many pictures there are. */
  content: { text: string; pictures: number };
  /** The first gesture that changed anything, or none where the page moves by itself. */
  reaction: { to?: string };
}
