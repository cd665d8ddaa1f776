/** One turn's part of a purse. */
export interface Account {
  spentUsd: number;
  /** The most that its request under way can cost. */
  reservedUsd: number;
}

/** One limit on money, for turns that may run side by side. Each request reserves its worst case before it is sent. */
export class Purse {
  readonly #limitUsd: number;
  readonly #accounts: Account[] = [];

  constructor(limitUsd: number) {
    this.#limitUsd = limitUsd;
  }

  open(): Account {
    const account = { spentUsd: 0, reservedUsd: 0 };
    this.#accounts.push(account);
    return account;
  }

  /**
   * What a request may spend, or nothing while it has to wait. Most of a reservation comes back, so a request gets less
   * than it wants only when no other is under way, and the rest has really been spent.
   */
  reserve(account: Account, wantedUsd: number): number | undefined {
    const sum = (figure: keyof Account): number => this.#accounts.reduce((total, one) => total + one[figure], 0);
    const freeUsd = this.#limitUsd - sum('spentUsd') - sum('reservedUsd');
    if (freeUsd < wantedUsd && sum('reservedUsd') > 0) return undefined;
    account.reservedUsd = Math.max(0, Math.min(wantedUsd, freeUsd));
    return account.reservedUsd;
  }
}
