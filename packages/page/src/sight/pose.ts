/** A computed property, or '' where the engine does not know it. */
export type Css = (property: string) => string;

/** What an element's own transform does to it. */
export interface Pose {
  transformed: boolean;
  /** Its back is towards the viewer. */
  turned: boolean;
  /** Scaled to nothing, or edge-on. */
  vanished: boolean;
  /** Slid by all of its own size. Only an engine without layout leaves the percentage there to be read. */
  slidAway: boolean;
  /** Towards the viewer, in pixels. */
  lift: number;
}

const RADIANS: Record<string, number> = { deg: Math.PI / 180, turn: 2 * Math.PI, grad: Math.PI / 200 };

/** A browser gives a transform as a matrix, and the embedded engines give it as it was written. */
export function poseOf(css: Css): Pose {
  const given = (property: string): string => css(property).replace(/^none$/, '');
  const axisTurn = /^(?:x|y|1 0 0|0 1 0) (\S+)$/.exec(given('rotate'))?.[1];
  const scale = given('scale').replaceAll(' ', ',');
  const steps = `${given('transform')}${axisTurn ? ` rotateY(${axisTurn})` : ''}${scale && ` scale(${scale})`}`;
  let [facing, area, lift] = [1, 1, 0];
  for (const [, name, list = ''] of steps.toLowerCase().matchAll(/(\w+)\(([^()]*)\)/g)) {
    const values = list.split(',');
    const at = (index: number): number => Number.parseFloat(values[index] ?? values[0] ?? '');
    if (name === 'matrix3d') {
      facing *= at(10);
      area *= at(0) * at(5) - at(1) * at(4);
      lift += at(14);
    } else if (name === 'matrix') area *= at(0) * at(3) - at(1) * at(2);
    else if (name === 'rotatex' || name === 'rotatey' || (name === 'rotate3d' && at(2) === 0)) {
      const angle = values.at(-1) ?? '';
      const cosine = Math.cos(Number.parseFloat(angle) * (RADIANS[/[a-z]+/.exec(angle)?.[0] ?? ''] ?? 1));
      facing *= cosine;
      area *= cosine;
    } else if (name?.startsWith('scale')) area *= at(0) * at(1);
    else if (name === 'translatez') lift += at(0) * Math.sign(facing);
  }
  return {
    transformed: steps !== '',
    turned: facing < 0,
    vanished: Math.abs(area) < 0.01,
    slidAway: /translate[xy]?\([^)]*\d{3}(?:%|v[hw])/i.test(steps),
    lift,
  };
}

/** Whether its children turn with it in space. Anything that makes it a picture of its own flattens them. */
export function keepsDepth(css: Css): boolean {
  const flattens =
    Number.parseFloat(css('opacity')) < 1 ||
    /hidden|auto|scroll/.test(css('overflow')) ||
    css('filter').includes('(') ||
    css('clip-path').includes('(');
  return css('transform-style') === 'preserve-3d' && !flattens;
}
