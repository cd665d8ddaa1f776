/** For each run of a workspace's tests. */
export const DEFAULT_TIMEOUT = '20s';
