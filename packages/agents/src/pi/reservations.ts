// How our extension in pi reserves money from a purse outside the sandbox. It goes through two files, because pi in a
// terminal has no pipe to us.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readExchanged, replaceJson } from '../home/exchange.ts';
import type { Purse } from '../purse.ts';

/** What a request can cost at its own token cap, and at the lowest that a provider takes. */
export interface Need {
  wantedUsd: number;
  leastUsd: number;
}

/** Each one ends the reservation before it. */
interface Notice extends Partial<Need> {
  serial: number;
  /** In this turn. pi's output says so too, but may reach us later. */
  spentUsd: number;
}

interface Grant {
  serial: number;
  usd: number;
}

const [NOTICE, GRANT] = ['benchpipe-notice.json', 'benchpipe-grant.json'];
const POLL_MS = 20;

/** The side in pi. */
export class Reservations {
  readonly #dir: string;
  #serial = 0;
  #spentUsd = 0;

  constructor(dir: string) {
    this.#dir = dir;
  }

  /** Resolves to what the request may spend. Where the money has run out it never does, and pi is ended. */
  async reserve(need: Need): Promise<number> {
    const serial = this.#tell(need);
    for (;;) {
      await sleep(POLL_MS);
      const grant = readExchanged<Grant>(join(this.#dir, GRANT));
      if (grant.serial === serial) return grant.usd ?? 0;
    }
  }

  settle(costUsd: number): void {
    this.#spentUsd += costUsd;
    this.#tell();
  }

  #tell(need?: Need): number {
    replaceJson<Notice>(join(this.#dir, NOTICE), { serial: ++this.#serial, spentUsd: this.#spentUsd, ...need });
    return this.#serial;
  }
}

/** Our side. `reportedUsd` is the turn's cost by pi's output. Call the function returned once pi is dead. */
export function grantReservations(
  dir: string,
  purse: Purse,
  reportedUsd: () => number,
  onRefusal: () => void,
): () => void {
  const account = purse.open();
  let answered: number | undefined;
  const answer = (): void => {
    const { serial, spentUsd, wantedUsd, leastUsd } = readExchanged<Notice>(join(dir, NOTICE));
    account.spentUsd = Math.max(account.spentUsd, reportedUsd(), Number(spentUsd) || 0);
    if (serial === undefined || serial === answered) return;
    account.reservedUsd = 0;
    if (typeof wantedUsd === 'number') {
      const usd = purse.reserve(account, wantedUsd);
      if (usd === undefined) return;
      if (usd < Number(leastUsd)) onRefusal();
      else replaceJson<Grant>(join(dir, GRANT), { serial, usd });
    }
    answered = serial;
  };
  const timer = setInterval(() => {
    try {
      answer();
    } catch {
      // The disk is full, or the agent has put something in the way. pi sends nothing, and the next poll tries again.
    }
  }, POLL_MS);
  return () => {
    clearInterval(timer);
    account.spentUsd = Math.max(account.spentUsd, reportedUsd());
    account.reservedUsd = 0;
  };
}
