// What arcade games say. These order the guesses, and name what was seen to happen.
import { stems } from '@benchpipe/page/words';

const all = (pattern: RegExp): RegExp => new RegExp(pattern.source, 'gi');

export const ENDS = all(
  stems(`game_?-?over you_(lose|lost|died|crashed|failed|are_dead|were_\\w+ed) (mission|run)_(failed|over|ended) defeat(ed)?\\b crash(ed)?\\b
  wasted destroyed no_(more_)?moves out_of_(moves|lives) time'?s_up the_end final_score you_w[io]n (cpu|computer|ai)_w[io]n
  fin_del?_(juego|la_partida) juego_terminado fim_de_jogo partie_termin perd(u|iste|eu) verloren spiel_(vorbei|beendet) koniec_gry oyun_bitti
  permainan_(berakhir|selesai) игра_окончена конец_игры проигр 游戏结束 遊戲結束 失败 ゲームオーバー 게임_?오버 게임_?종료`),
);

export const AGAIN = all(
  stems(`again re-?(start|play|try|spawn|boot|launch) new_(game|run|round) one_more start_over reinici de_n[ou]e?vo novamente otra_vez
  rejouer recommenc réessay nochmal erneut neustart ricomincia opnieuw ulang tekrar ponownie заново снова ещ[её]_раз 重新 再来 再玩 再试 重玩 もう一 リトライ リスタート 다시`),
);

export const BEGINS =
  stems(`start begin play\\b launch serve go\\b fly\\b run\\b engage deploy insert_coin new_game inici come[cç] comenz empez jugar jogar jouer commenc
  d[ée]marr spiel(en)?\\b gioca mulai ba[sş]la graj старт нача играть 开始 開始 スタート はじめ 시작`);

export const GOES_ON = stems(
  'continue resume next_(level|wave|stage) ok\\b got_it easy normal medium classic 继续 继續 简单',
);

/** Controls that are beside the game. */
export const ASIDES = stems(
  'how_to help instruction setting option sound music mute audio paus leaderboard high_?score about share theme credit undo 🔊 🔇 ⏸ 暂停',
);

export const PAUSED = all(stems('paus пауз 暂停 暫停 一時停止 ポーズ 일시'));

export const SCORE = stems(
  'scor point pts\\b punt pont punkt skor wynik сч[её]т очк 分数 得分 分數 积分 スコア 得点 점수',
);

export const BEST = stems(
  'best hi\\b hi-?score high top\\b record r[eé]cord rekord max last prev mejor melhor meilleur рекорд лучш 最高 最佳 ハイ ベスト 최고',
);

/** What may be the score where nothing is called that. */
export const PROGRESS = stems(
  'dist m\\b meter line row apple food length coin kill catch caught time surviv 距离 长度',
);

export const OTHER_NUMBERS = stems(
  'level lv li[fv]e health hp\\b shield speed wave stage combo fps ammo round next goal target nivel vida vie 等级 关卡 生命 速度 ❤ ♥',
);

/** On a button: left, right, and up or a turn, and down. */
export const DIRECTIONS = [
  /^[←◀◄⬅<‹◁]|^left$/i,
  /^[→▶►➡>›▷]\W*$|^right$/i,
  /^[↑▲⬆↻⟳△^]|^(?:up|rotate)$/i,
  /^[↓▼⬇▽]|^down$/i,
];

export const NAMES = {
  arrows: /arrow|[←◀⬅].{0,12}[→▶➡]|↑.{0,12}↓|flecha|setas|flèche|pfeil|стрелк|方向键|矢印|방향키/i,
  wasd: /\bw\W{0,3}a\W{0,3}s\W{0,3}d\b/i,
  space: /space|espa[cç]|leer|spas|пробел|空格|スペース|스페이스|any key|a key|任意/i,
  enter: /enter|return|entr[eé]e|回车/i,
  press: /click|tap|touch|clic|klick|toca|toque|клик|нажми|点击|クリック|タップ|클릭/i,
};
