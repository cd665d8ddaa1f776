// What games of a few rounds say. As in words.ts, these only order guesses and name what was seen to happen.

export const STARTS =
  /start|begin|\bplay|\bgo\b|ready|deal|new game|continue|\bok\b|got it|easy|inici|come[cç]|comenz|empez|jugar|jogar|jouer|commenc|d[ée]marr|spiel|gioca|mulai|ba[sş]la|graj|старт|начать|играть|开始|開始|スタート|はじめ|시작|▶/i;

export const RESTARTS =
  /again|new (?:game|round)|re-?(?:start|play|set|try|shuffle)|start over|next|another|reinici|de n[ou]e?vo|novamente|otra vez|n[ou]e?vo j|rejouer|recommenc|nouvelle|neu|nochmal|erneut|ricomincia|opnieuw|ulang|tekrar|yeniden|заново|снова|ещ[её] раз|новая|重新|再来|再玩|再试|もう一|リセット|リスタート|다시|[↻↺⟳🔄🔁]/iu;

/** Says that the whole game is won, where a cheer might be for one pair. */
export const WINS =
  /\bw[o]n\b(?!['’])|\byou win\b|\bwins\b|winner|victor|(?:found|matched|cleared) (?:them )?all|all (?:\w+ ){1,3}(?:found|matched)|(?:game|level|board|puzzle) (?:complete|clear|solved)|ganaste|ganado|ganhou|venceu|gagné|gewonnen|vinto|menang|kazand|wygra|побед|выиграл|胜利|获胜|赢了|通关|クリア|승리/iu;

export const CHEERS =
  /congrat|well done|complete|finished|felici|parab[ée]ns|bravo|glückwunsch|поздравл|恭喜|おめでとう|축하|🎉|🏆/iu;

export const LOSES =
  /game over|time['’]?s? (?:is )?up|out of|you los[et]|no more|perd[ie]|verloren|проигр|失败|时间到/iu;

export const SIGNALS =
  /\b(?:click|tap|press|now|go|hit|react|fire|clic|clique|klick|jetzt|ahora|ya|agora)\b|жми|点击|クリック|今|클릭|🟢|🟩/iu;

export const WAITS = /wait|ready|steady|when|until|soon|early|slow|miss|esper|aguard|attend|wart|жди|等|待|기다/iu;

export const HOLDS = /\bhold|long.?press|mant[eé]n|maintien|mainten|halte|segur|удерж|зажм|长按|按住|長押|길게/iu;

export const DRAGS = /\bdrag|\bdrop|swipe|arrast|gliss|zieh|trascin|перета|拖|ドラッグ|드래그/iu;
