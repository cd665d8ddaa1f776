export const VIEWPORT = { width: 1280, height: 800 };
