import type { Kind, Played } from '../core/kind.ts';
import { idleFindings } from './checks.ts';
import { idleFigures } from './figures.ts';
import { historiesOf, riseIn } from './history.ts';
import { playIdleGame } from './plays.ts';

/** How many of the hints make a page that behaves somewhat like an idle game one. */
const HINTS = { some: 2, many: 3 };

export const idle: Kind = {
  hints: [
    /\b(?:idle|incremental|clicker|tea garden)\b/i,
    /upgrade/i,
    /\b(?:coins?|gold|money)\b/i,
    /\bsell|harvest/i,
    /\bbuy|\bcost|price/i,
  ],
  play: (stage) => playIdleGame(stage, (plays) => stage.brief.player !== 'auto' || mayBeIdle(plays, stage.site.html)),
  findings: idleFindings,
  summary: idleFigures,
  /** A shop or a budget sheet has rising money too, so it takes a purchase, or the words of an idle game as well. */
  recognises: (plays, html) =>
    isNamedIdle(html) ||
    historiesOf(plays).some((history) => {
      const { balance, payments, end } = history;
      const earned = riseIn(history) !== undefined;
      const paidAPrice = payments.some(({ step, price }) =>
        step.target?.replace(/\D/g, '').includes(String(Math.floor(price))),
      );
      if (earned && payments.length > 0 && (hintsIn(html) >= HINTS.some || (balance?.certain && paidAPrice)))
        return true;
      return balance && (earned || end?.goods) && hintsIn(html) >= (balance.certain ? HINTS.some : HINTS.many);
    }),
};

/** Whether a page of no known kind is worth more plays. */
function mayBeIdle(plays: Played[], html: string): boolean {
  return (
    isNamedIdle(html) || hintsIn(html) >= HINTS.some || historiesOf(plays).some(({ payments }) => payments.length > 0)
  );
}

/** A page that calls itself one is an idle game in whatever language it goes on, and however broken it is. */
function isNamedIdle(html: string): boolean {
  return /<title>[^<]{0,80}(?:tea garden|idle game|incremental game)/i.test(html) && /<script/i.test(html);
}

function hintsIn(html: string): number {
  return idle.hints.filter((hint) => hint.test(html)).length;
}
