import type { Sightings } from '@benchpipe/engines';
import type { SmokeTrace } from '@benchpipe/page';
import type { Check } from '@benchpipe/records';
import { failUnlessBlind, loads, noErrors, pass, selfContained } from './evidence.ts';
import type { Game } from './game.ts';

export const smoke: Game = {
  hints: [],
  async judge({ visit, brief }) {
    const { result, ...seen } = await visit(async (page) => ({
      trace: await page.run('playSmoke'),
      screenshot: brief.screenshot ? await page.screenshot() : undefined,
    }));
    return { checks: smokeChecks(result?.trace, seen), play: { screenshot: result?.screenshot }, recognised: true };
  },
};

function smokeChecks(trace: SmokeTrace | undefined, seen: Sightings): Check[] {
  const shared = [selfContained(seen), noErrors(seen)];
  if (!trace)
    return [
      ...['loads', 'shows-content', 'reacts'].map((id) => failUnlessBlind(id, `the page ${seen.stop?.how}`, seen)),
      ...shared,
    ];
  const { text, pictures, pressed, reaction } = trace;
  const ignored =
    pressed > 0
      ? `nothing changed after presses on ${pressed === 1 ? 'its one control' : `${pressed} controls`}`
      : 'it has no control that can be pressed';
  return [
    loads(seen),
    text || pictures > 0
      ? pass('shows-content', text ? `shows "${text}"` : 'shows a picture')
      : failUnlessBlind('shows-content', 'the page is blank', seen),
    reaction ? pass('reacts', `the page changed after ${reaction}`) : failUnlessBlind('reacts', ignored, seen),
    ...shared,
  ];
}
