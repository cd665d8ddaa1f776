// An idle play, read back from its steps.
import type { Step } from '@benchpipe/records';
import type { Played } from '../core/kind.ts';
import { type Noted, noteReader } from '../core/notes.ts';
import { type IdleNotes, PLAY_MS, type Shown } from './notes.ts';

export const notes = noteReader<IdleNotes>();

export interface Change {
  from: Shown;
  to: Shown;
  step: Step;
}

/** Parts are missing where the page was stopped. */
export interface History extends Played {
  balance?: Noted<IdleNotes['balance']> & {
    /** From when any gift had been given to the end of play. */
    changes: Change[];
    /** At the end of play, and just before the reload. */
    end: Shown;
    last: Shown;
  };
  payments: Noted<IdleNotes['paid']>[];
  upgrades: Noted<IdleNotes['paid']>[];
  end?: Noted<IdleNotes['end']>;
  reloaded?: Noted<IdleNotes['reloaded']>;
}

export function historyOf(play: Played): History {
  const steps = firstLoad(play.steps);
  const payments = notes(steps, 'paid');
  const [noted] = notes(steps, 'balance');
  const all: Change[] = [];
  for (const step of noted ? steps.slice(steps.indexOf(noted.step)) : []) {
    const [from, to] = [all.at(-1)?.to ?? noted?.start, step.changed?.[noted?.name ?? '']] as Shown[];
    if (from !== undefined && to !== undefined && to !== from) all.push({ from, to, step });
  }
  const changes = all.filter(({ step }) => step.ms <= PLAY_MS);
  return {
    ...play,
    balance: noted && {
      ...noted,
      changes,
      end: changes.at(-1)?.to ?? noted.start,
      last: all.at(-1)?.to ?? noted.start,
    },
    payments,
    upgrades: payments.filter(({ upgrade }) => upgrade !== undefined),
    end: notes(steps, 'end')[0],
    reloaded: notes(play.steps, 'reloaded')[0],
  };
}

/** The plays that follow the checks' method, which a wiped one or a comparison does not. */
export function historiesOf(plays: Played[]): History[] {
  const all = plays.filter(({ steps, isAdvisory }) => !isAdvisory && notes(steps, 'wiped').length === 0).map(historyOf);
  const [believed] = all.flatMap(({ balance }) => balance ?? []).sort((a, b) => b.weight - a.weight);
  return all.map((history) =>
    history.balance?.name === believed?.name || history.balance?.place === believed?.place
      ? history
      : { ...history, balance: undefined, payments: [], upgrades: [] },
  );
}

export function firstLoad(steps: Step[]): Step[] {
  const reload = steps.findIndex(({ action }) => action === 'reload');
  return reload === -1 ? steps : steps.slice(0, reload);
}

export function riseIn({ balance }: History): Change | undefined {
  return balance?.changes.find(({ from, to }) => Number(to) > Number(from));
}

/** The least that the balance may be after the reload: the lower of its values at the end of play and just before. */
export function floorOf({ balance }: History): number {
  return balance ? Math.min(Number(balance.end), Number(balance.last)) || 0 : 0;
}

export function peakOf({ balance }: History): number {
  return balance?.changes.reduce((peak, { to }) => Math.max(peak, Number(to) || 0), Number(balance.start) || 0) ?? 0;
}
