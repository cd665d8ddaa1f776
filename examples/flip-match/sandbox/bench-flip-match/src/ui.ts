import { createDeck, shuffle } from './deck.ts';
import { GameState } from './game.ts';

const TURN_BACK_MS = 600;

function element(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

function deal(): void {
  const game = new GameState(shuffle(createDeck()).map(({ label }) => label));
  const cards = game.labels.map((label, place) => {
    const card = document.createElement('button');
    card.className = 'card';
    card.innerHTML = `<span class="back"></span><span class="face">${label}</span>`;
    card.onclick = () => turn(place);
    return card;
  });

  function turn(place: number): void {
    if (game.flip(place) === 'mismatch') {
      setTimeout(() => {
        game.turnBack();
        draw();
      }, TURN_BACK_MS);
    }
    draw();
  }

  function draw(): void {
    cards.forEach((card, place) => {
      card.classList.toggle('up', game.isUp(place));
      card.setAttribute('aria-label', game.isUp(place) ? `Card ${game.labels[place]}` : 'Face-down card');
    });
    element('moves').textContent = `Moves: ${game.moves}`;
    element('result').textContent = game.won ? `You won in ${game.moves} moves` : '';
    element('overlay').hidden = !game.won;
  }

  element('grid').replaceChildren(...cards);
  draw();
}

element('new-game').onclick = deal;
deal();
