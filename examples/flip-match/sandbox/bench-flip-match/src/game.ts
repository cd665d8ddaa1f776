export type Flip = 'ignored' | 'first' | 'match' | 'mismatch';

export class GameState {
  moves = 0;
  readonly labels: readonly string[];
  private readonly matched = new Set<number>();
  private open: number[] = [];

  constructor(labels: readonly string[]) {
    this.labels = labels;
  }

  get won(): boolean {
    return this.matched.size === this.labels.length;
  }

  isUp(place: number): boolean {
    return this.matched.has(place) || this.open.includes(place);
  }

  flip(place: number): Flip {
    if (this.open.length === 2 || this.isUp(place)) return 'ignored';
    const [first] = this.open;
    this.open.push(place);
    if (first === undefined) return 'first';
    this.moves += 1;
    if (this.labels[first] !== this.labels[place]) return 'mismatch';
    this.matched.add(first).add(place);
    this.open = [];
    return 'match';
  }

  /** Turns a wrong pair face down again. */
  turnBack(): void {
    this.open = [];
  }
}
