/** The text without the code fence that a chat window put around it. Lines keep their numbers. */
export function withoutFence(text: string): string {
  return text.replace(/^(\s*)(`{3,}|~{3,})[\w ]*(\n[\s\S]*\n)\2\s*$/, '$1$3');
}
