// A scripted pointer sets off no `:hover` rule, so buttons that such a rule reveals would never be seen.
import { roots } from '../sight/changes.ts';
import { forgetStyles, styleRules } from '../sight/styles.ts';

const REVEALS =
  /(?:display:\s*(?!none|\s)|visibility:\s*visible|opacity:\s*(?:1|0?\.[5-9])|pointer-events:\s*(?:auto|all))/;
const HOVERED_ANCESTOR = /:hover\)?\s+\S/;
const PRESSABLE = 'button, a, [onclick], [role=button]';

/** Shows for good the controls that appear when something around them is hovered. Tooltips are left alone. */
export function revealHoverControls(): void {
  for (const root of roots()) {
    for (const rule of [...(root.styleSheets ?? [])].flatMap(styleRules)) {
      if (!HOVERED_ANCESTOR.test(rule.selectorText) || !REVEALS.test(rule.style.cssText)) continue;
      // `:not(:root)` matches the same elements and weighs the same in the cascade.
      const always = rule.selectorText.replaceAll(':hover', ':not(:root)');
      const shown = [...root.querySelectorAll(always)];
      if (!shown.some((element) => element.matches(PRESSABLE) || element.querySelector(PRESSABLE))) continue;
      rule.selectorText = always;
      forgetStyles();
    }
  }
}
