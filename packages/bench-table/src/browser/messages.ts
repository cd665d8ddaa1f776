/** What a game's frame tells the report. The game can send these too, so they grant nothing beyond its own progress. */
export type FromFrame = { type: 'progress'; progress: string } | { type: 'left' } | { type: 'escape' };

/** The report asks the frame to act as if its tab were closing. */
export const LEAVE = 'benchpipe:leave';
