import type { Message, Setup } from '@benchpipe/page';
import type { TreeUsage } from '@benchpipe/processes';
import type { Site } from './site.ts';

export const ENGINE_NAMES = ['chromium', 'jsdom', 'happy-dom'] as const;

export type EngineName = (typeof ENGINE_NAMES)[number];

/** An engine only loads a page with the player in it, keeps storage over a reload, and passes on what it hears. */
export interface Engine {
  name: EngineName;
  /** A tab with storage of its own. One is open at a time. */
  open(site: Site, listener: TabListener): Promise<Tab>;
  close(): Promise<void>;
}

export interface TabListener {
  message(message: Message): void;
  /** The page's process died or was ended. `how` completes "the page ...". */
  crashed(how: string): void;
}

export interface Tab {
  /** Loads the page, and loads it again when called again. */
  load(setup: Omit<Setup, 'layout'>): Promise<void>;
  run(task: string, ordersJson: string): Promise<string>;
  /** A data: URL, from engines that can draw. */
  screenshot?(): Promise<string>;
  /** Of all the engine's processes, for the watchdog. */
  usage: () => TreeUsage;
  /** Must work on a page that no longer responds; `stuck` says that it is one. */
  close(stuck: boolean): Promise<void>;
}
