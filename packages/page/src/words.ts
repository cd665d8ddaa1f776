// Words are hints. They order guesses and break ties; what a press does is what decides.

/** Matches any of the space-separated stems at the start of a word. Scripts without spaces, and icons, match anywhere. */
export function stems(list: string): RegExp {
  const all = list
    .trim()
    .split(/\s+/)
    .map((stem) => stem.replaceAll('_', ' '));
  const spaced = (stem: string): boolean => /^[(a-zа-я]/.test(stem);
  const anywhere = all.filter((stem) => !spaced(stem)).map((stem) => `|${stem}`);
  // Unicode classes with the i flag take longer to compile than a game takes to play.
  return new RegExp(`(?<![a-zß-ÿа-я])(?:${all.filter(spaced).join('|')})${anywhere.join('')}`, 'i');
}

export const DESTROYS = stems(`reset restart wipe erase delete start_(over|again|afresh|anew|fresh) begin_again abandon
  new_(game|garden|farm) clear_(save|data|progress|all) give_up prestige rebirth ascend uproot dig_up demolish lose_(all|every) discard
  reinici borrar apagar réinitial recommencer effacer zurücksetz neustart löschen удалить сброс заново 重置 重新开始 リセット 最初から 초기화`);

export const MANAGES_SAVES = stems(
  'import export(?!_(all_)?(tea|lea)) save(?!s) load\\b backup download upload paste restore',
);

/** A gift behind one of these is no earning. */
export const CHEATS = stems(
  'cheat debug(?!ger) dev(eloper)?_?(mode|tool|menu|panel) god_?mode admin\\b 作弊 调试 デバッグ чит(ы)?(?![а-я])',
);
