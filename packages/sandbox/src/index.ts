export { findBubblewrap } from './bubblewrap.ts';
export { ownCode, permissionFlags, type Seal, sealed } from './sealed.ts';
