import { noWitness, witness } from '../core/decide.ts';
import type { Kind, Played } from '../core/kind.ts';
import { noteReader, sharedNotes } from '../core/notes.ts';
import { loads, looksRight, noErrors, selfContained } from '../core/shared-checks.ts';
import type { SmokeNotes } from './notes.ts';

const notes = noteReader<SmokeNotes>();

export const smoke: Kind = {
  hints: [],
  async play({ play }) {
    const played = await play('scored', async (tab) => {
      await tab.run('playSmoke');
      await tab.portray();
    });
    return [played];
  },
  findings(plays, setting) {
    const play = plays[0] as Played;
    const [content] = notes(play.steps, 'content');
    const [reaction] = notes(play.steps, 'reaction');
    const hasControls = sharedNotes(play.steps, 'search').some(({ controls }) => controls > 0);
    return {
      loads: content || !play.seen.stop ? loads(play) : noWitness('it never loaded'),
      'shows-content':
        content?.text || content?.pictures
          ? witness(content.text ? `shows "${content.text}"` : 'shows a picture', content.step)
          : noWitness('the page is blank'),
      reacts: reaction
        ? witness(
            reaction.to ? `the page changed after ${reaction.to}` : 'it has nothing to operate, and moves by itself',
            reaction.step,
          )
        : noWitness(hasControls ? 'nothing changed' : 'it has no control that can be pressed'),
      'self-contained': selfContained(plays),
      'no-errors': noErrors(plays),
      'looks-right': looksRight(plays, setting),
    };
  },
  summary: () => ({}),
  recognises: () => true,
};
