import { counterexample, type Finding, noWitness, witness } from '../core/decide.ts';
import type { Kind, Played } from '../core/kind.ts';
import { noteReader } from '../core/notes.ts';
import { loads, looksRight, noErrors, selfContained } from '../core/shared-checks.ts';
import { replay } from '../core/stage.ts';
import type { SmokeNotes } from './notes.ts';

const notes = noteReader<SmokeNotes>();

export const smoke: Kind = {
  hints: [],
  async play({ play }) {
    const played = await play('scored', async (tab) => {
      await tab.run('playSmoke');
      await tab.portray();
    });
    const [restless] = notes(played.steps, 'restless');
    if (!restless || played.seen.stop) return [played];
    const untouched = await play('without input', async (tab) => {
      await replay(tab, played.steps.slice(0, played.steps.indexOf(restless.step) + 1), [0, restless.step.ms]);
      await tab.run('noteAppearance');
    });
    return [played, untouched];
  },
  findings(plays, setting) {
    const play = plays[0] as Played;
    const [content] = notes(play.steps, 'content');
    return {
      loads: content || !play.seen.stop ? loads(play) : noWitness('it never loaded'),
      'shows-content':
        content?.text || content?.pictures
          ? witness(content.text ? `shows "${content.text}"` : 'shows a picture', content.step)
          : noWitness('the page is blank'),
      reacts: reacts(plays),
      'self-contained': selfContained(plays),
      'no-errors': noErrors(plays),
      'looks-right': looksRight(plays, setting),
    };
  },
  summary: () => ({}),
  recognises: () => true,
};

function reacts(plays: Played[]): Finding {
  const { steps } = plays[0] as Played;
  const [[reaction], [frozen]] = [notes(steps, 'reaction'), notes(steps, 'frozen')];
  if (reaction?.to) return witness(`the page changed after ${reaction.to}`, reaction.step);
  if (reaction) return witness('it has nothing to operate, and moves by itself', reaction.step);
  if (frozen) return counterexample('it has no control that can be pressed, and nothing moves', frozen.step);
  const [used, untouched] = plays.flatMap((play) => notes(play.steps, 'restless'));
  if (used && untouched && used.appearance !== untouched.appearance)
    return witness('it ended otherwise than the same play with no input', used.step);
  return noWitness(untouched ? 'it moves by itself, just as it does with no input' : 'nothing changed');
}
