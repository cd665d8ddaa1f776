// A US keyboard.

export interface Key {
  key: string;
  code: string;
  keyCode: number;
  shiftKey: boolean;
}

/** Keys with a name, and the `keyCode` of each. */
const NAMED: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`F${at + 1}`, 112 + at])),
};

/** For each `code`: what it types, without Shift and with, and its `keyCode`. */
const TYPING: [code: string, letters: string, keyCode: number][] = [
  ['Space', ' ', 32],
  ['Semicolon', ';:', 186],
  ['Equal', '=+', 187],
  ['Comma', ',<', 188],
  ['Minus', '-_', 189],
  ['Period', '.>', 190],
  ['Slash', '/?', 191],
  ['Backquote', '`~', 192],
  ['BracketLeft', '[{', 219],
  ['Backslash', '\\|', 220],
  ['BracketRight', ']}', 221],
  ['Quote', `'"`, 222],
  ...[...')!@#$%^&*('].map((sign, digit): [string, string, number] => [`Digit${digit}`, `${digit}${sign}`, 48 + digit]),
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter): [string, string, number] => [
    `Key${letter}`,
    letter.toLowerCase() + letter,
    letter.charCodeAt(0),
  ]),
];

/** A key by its `key` or its `code`, in any letter case: `a`, `KeyA`, ` `, `space`, `ArrowUp`. */
export function keyNamed(name: string): Key {
  const isName = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
  const named = Object.keys(NAMED).find(isName);
  if (named) {
    const code = /^(?:Shift|Control|Alt|Meta)$/.test(named) ? `${named}Left` : named;
    return { key: named, code, keyCode: NAMED[named] ?? 0, shiftKey: named === 'Shift' };
  }
  const isLetter = [...name].length === 1;
  const [code = '', letters = '', keyCode = 0] =
    TYPING.find(([one, typed]) => (isLetter ? typed.includes(name) : isName(one))) ?? [];
  return { key: isLetter ? name : (letters[0] ?? name), code, keyCode, shiftKey: isLetter && letters[1] === name };
}
