// The player runs inside the page (player.page.ts). Node sees only its types and the port's name.
export type { IdleOrders, IdleTrace, Purchase, Style } from './idle/trace.ts';
export type { MemoryTrace, Move, Opening, SameCardTrace, ThirdCardTrace } from './memory/trace.ts';
export { type Message, type PageError, PORT, type Port, type Setup } from './protocol.ts';
export type { ReactionTrace, Round } from './reaction/trace.ts';
export type { SmokeTrace } from './smoke.ts';
export type { Tasks } from './tasks.ts';
