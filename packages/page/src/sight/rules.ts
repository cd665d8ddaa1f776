/** The rules of a sheet, with those inside its media queries and layers. */
export function rulesOf(parent: CSSStyleSheet | CSSGroupingRule): CSSRule[] {
  try {
    return [...parent.cssRules].flatMap((rule) =>
      'cssRules' in rule && !('selectorText' in rule) ? [rule, ...rulesOf(rule as CSSGroupingRule)] : [rule],
    );
  } catch {
    return []; // A sheet from another origin was blocked, and refuses to be read.
  }
}

export function styleRules(sheet: CSSStyleSheet): CSSStyleRule[] {
  return rulesOf(sheet).filter((rule): rule is CSSStyleRule => 'selectorText' in rule);
}
