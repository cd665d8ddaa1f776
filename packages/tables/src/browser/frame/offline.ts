/** Closes the ways out that the report's content security policy leaves open. */
export function stayOffline(): void {
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(window, name);
  // The policy would refuse the page that a link or a form leads to, but the game would be gone by then.
  addEventListener(
    'click',
    (event) => {
      const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
      if (link && !/^(about:srcdoc#|javascript:|$)/.test(link.href)) event.preventDefault();
    },
    { capture: true },
  );
  addEventListener(
    'submit',
    (event) => {
      if ((event.target as Element).getAttribute('method') !== 'dialog') event.preventDefault();
    },
    { capture: true },
  );
  // A frame within the frame would start without these guards.
  new MutationObserver(() => {
    for (const nested of document.querySelectorAll('iframe, frame')) nested.remove();
  }).observe(document, { childList: true, subtree: true });
}
