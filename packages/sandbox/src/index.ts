export { findBubblewrap } from './bubblewrap.ts';
export { hiding, isInside, type View } from './hiding.ts';
export { ownCode, permissionFlags, type Seal, sealed } from './sealed.ts';
