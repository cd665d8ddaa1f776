const collator = new Intl.Collator('en', { numeric: true });

/** A press on a heading sorts by its column, and another reverses it. Cells with no figure stay last either way. */
export function makeSortable(table: HTMLTableElement): void {
  const headings = [...table.querySelectorAll('th')];
  const rows = [...table.querySelectorAll<HTMLTableRowElement>('tbody tr')];
  for (const [column, heading] of headings.entries()) {
    const cellOf = (row: HTMLTableRowElement): HTMLElement | undefined => row.cells[column];
    const figured = (row: HTMLTableRowElement): boolean => cellOf(row)?.dataset.value !== undefined;
    heading.addEventListener('click', () => {
      const current = heading.getAttribute('aria-sort');
      const descending = current ? current === 'ascending' : heading.matches('.score, .rate, .move');
      for (const other of headings) other.removeAttribute('aria-sort');
      heading.setAttribute('aria-sort', descending ? 'descending' : 'ascending');
      const sorted = [...rows].sort(
        (a, b) => Number(figured(b)) - Number(figured(a)) || compare(cellOf(a), cellOf(b)) * (descending ? -1 : 1),
      );
      for (const row of sorted) table.tBodies[0]?.append(row);
    });
  }
}

function compare(a?: HTMLElement, b?: HTMLElement): number {
  if (a?.dataset.value !== undefined) return Number(a.dataset.value) - Number(b?.dataset.value);
  return collator.compare(a?.textContent ?? '', b?.textContent ?? '');
}
