// All else in this package runs inside the page. Node sees only what passes between it and an engine.
export { dateAt, type Message, type PageError, PORT, type Port, type Setup, TRUSTED, VIEWPORT } from './protocol.ts';
