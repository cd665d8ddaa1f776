import type { Figure } from './numbers.ts';

export interface Point {
  x: number;
  y: number;
}

/** Something that may answer a press. */
export interface Control {
  /** Where it sits in the page. It stays the same when the element is rebuilt. */
  key: string;
  /** Shared by controls that sit side by side: the plots of a grid, the rows of a shop. */
  group: string;
  element: Element;
  /** Its text, or its title where it has none. */
  label: string;
  /** The text of the row or card that it has to itself, label included. A price may be there. */
  around: string;
  /** Its own classes and states, space-separated. */
  marks: string;
  /** Changes with the classes and states of anything inside it. */
  looks: number;
  /** Changes with the classes and states of anything around it. */
  surroundings: number;
  disabled: boolean;
  /** Nothing says that it can be pressed, but a listener far above may handle it. */
  doubtful?: boolean;
  /** For a spot on a canvas: where, in the canvas's own pixels. */
  spot?: Point;
}

/** A number on show. */
export interface Reading extends Omit<Figure, 'start' | 'end'> {
  /** Where it sits in the page. */
  key: string;
  element: Element;
  /** The words and icons that name it. */
  caption: string;
  /** Titles, and the names in the markup: a stand-in for the icon that a person would recognise. */
  names: string;
  fontSize: number;
  /** It is part of a control, or of the row that a control has to itself. */
  within?: 'control' | 'row';
}

/** What a person could see and press at one moment. An unchanged part is the same object from look to look. */
export interface View {
  text: string;
  controls: Control[];
  readings: Reading[];
}
