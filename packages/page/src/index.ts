// All else in this package runs inside the page. Node sees only what passes between it and an engine.
export { type Message, type PageError, PORT, type Port, type Setup, TRUSTED } from './protocol.ts';
