// Parts of a task that are there in name only.

const PUT_OFF = 'tbd|tba|todo|to do|later|deferred|(to|will) be (decided|determined|defined|written|added)( later)?';
const WAIVED = 'needed|required|necessary|applicable|planned';
const TESTS = String.raw`(\w+ ){0,2}(tests?|testing|verification|checks?)`;

const EMPTY = new RegExp(
  String.raw`^[^\p{L}\p{N}]*(${PUT_OFF}|n/?a|null|(none|nothing|not)( (${WAIVED}|yet))?)?[^\p{L}\p{N}]*$`,
  'iu',
);
/** "None needed" declines, while "None of the cards is up" and "No errors in the console" are tests. */
const DECLINES = new RegExp(
  [
    String.raw`^\W*(${PUT_OFF}|n/?a|skip(ped)?|omitted|unnecessary|no need|not (${WAIVED}|tested|testable))\b`,
    String.raw`^\W*((tests?|testing) (is |are )?)?(none|nothing|not)( (is )?(${WAIVED}|yet|here|for|at this|to (test|verify|check))\b|\W*$)`,
    String.raw`(^\W*|\b(needs?|requires?|has|so) )no ${TESTS}\b(?! fails?)`,
    String.raw`(\bnot|n't) (need|require) ${TESTS}\b|\b(cannot|can't) be tested|\bnothing to (test|verify|check)`,
  ].join('|'),
  'i',
);
const CLAUSE_END = /[,;:()\n—–]|\.(?:\s|$)| - |\b(?:but|beyond|other than|except)\b/;
/** Something to do, or to see. */
const VERIFIES =
  /\b(open|run|load|play|click|flip|call|import|follow|read|review|look|see|check|inspect|confirm|assert|ensure|expect|compile|cover|test|exercise|validate|verif(y|ie)|return|give|show|render|contain|pass|exit|visual|manual|eye)(s|es|d|ed|ing|ly)?\b|\b\d/i;

/** A line that holds nothing, such as "TBD" or a dash. */
export function isPlaceholder(line: string): boolean {
  return EMPTY.test(line);
}

/** A Test part that says there is none, perhaps with an excuse. "No unit test; open the page" does give one. */
export function declinesToTest(part: string): boolean {
  const clauses = part.replace(/[*_`]/g, '').split(CLAUSE_END);
  const rest = clauses.filter((clause) => !DECLINES.test(clause));
  return rest.length < clauses.length && !rest.some((clause) => VERIFIES.test(clause));
}
