/** Two steps or more from the root or the home folder, and not part of a web address. A step may hold single spaces. */
const FOLDERS = /(?<![\w.:/~<-])(?:file:\/\/|~)?\/(?:[^\s/"'`:<>()]+(?: [^\s/"'`:<>(),;]+){0,2}\/)+(?=[^\s/])/g;

/** `/home/me/runs/x/run.json` becomes `…/run.json`. */
export function withoutFolders(text: string): string {
  return text.replace(FOLDERS, '…/');
}
