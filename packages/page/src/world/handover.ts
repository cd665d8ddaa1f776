// A person who watches a play may take the game over. From then on the browser's own events and animations are the page's again.

export let isHandedOver = false;

export function handOver(): void {
  isHandedOver = true;
}
