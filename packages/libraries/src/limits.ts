export const MB = 2 ** 20;

export const LIMITS = {
  fileMb: 16,
  /** For one file, from asking to its last byte. */
  seconds: 30,
  /** For one page. Some packages come as several hundred modules. */
  files: 1000,
  pageMb: 64,
  /** The times of all its downloads, added up. */
  pageSeconds: 300,
  atOnce: 6,
};
