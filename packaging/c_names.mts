// Finds and changes the names that a C file declares. It reads tokens and brackets, not the grammar,
// which is enough for this project's style; a mistake shows as a compiler's error.

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.]*|\w+|->|\S/g;
const DIRECTIVE = /^#(?:.*\\\n)*.*/gm;
const AFTER_A_NAME = new Set(["(", "[", "=", ";", ",", "{"]);
const NOT_NAMES = /^(\W|\d|struct$|union$|enum$|_Static_assert$|__attribute__$)/;

interface Token {
  text: string;
  at: number;
  before: string;
  after: string;
  /** The innermost open bracket: "(", "[", "{", "struct" or "enum"; "" for none. */
  within: string;
  depth: number;
}

function bracketKind(bracket: string, before: (string | undefined)[]): string {
  if (bracket !== "{" || before.includes(")")) return bracket;
  if (before.includes("enum")) return "enum";
  return before.includes("struct") || before.includes("union") ? "struct" : "{";
}

function tokensOf(text: string): Token[] {
  const matches = [...text.matchAll(TOKEN)].filter(([token]) => !/^\/[/*]/.test(token));
  const open: string[] = [];
  return matches.map((match, i) => {
    const [token] = match;
    const [earlier, before, after] = [i - 2, i - 1, i + 1].map((at) => matches[at]?.[0]);
    if (")]}".includes(token)) open.pop();
    const place = { within: open.at(-1) ?? "", depth: open.length };
    if ("([{".includes(token)) open.push(bracketKind(token, [earlier, before]));
    return { text: token, at: match.index, before: before ?? "", after: after ?? "", ...place };
  });
}

/** Its functions, variables, types, tags and enumerators, apart from those inside functions. */
export function fileScopeNames(text: string): Set<string> {
  const names = new Set<string>();
  let isInitialiser = false;
  const tokens = tokensOf(text.replace(DIRECTIVE, ""));
  for (const [i, token] of tokens.entries()) {
    const { before, after, within, depth } = token;
    if (depth === 0 && "=;,".includes(token.text)) isInitialiser = token.text === "=";
    if (isInitialiser || NOT_NAMES.test(token.text)) continue;
    const isEnumerator = depth === 1 && within === "enum" && "{,".includes(before);
    const isFunctionType = depth === 1 && before === "*" && tokens[i - 2]?.text === "(";
    if ((depth === 0 && AFTER_A_NAME.has(after)) || isEnumerator || isFunctionType) {
      names.add(token.text);
    }
  }
  return names;
}

function isMember({ before, after, within }: Token): boolean {
  return before === "." || before === "->" || (within === "struct" && ";,[:".includes(after));
}

/** Members of structs keep their names, since other files use them. */
export function rename(text: string, names: Map<string, string>): string {
  let result = "";
  let done = 0;
  for (const token of tokensOf(text)) {
    const name = names.get(token.text);
    if (name === undefined || isMember(token)) continue;
    result += text.slice(done, token.at) + name;
    done = token.at + token.text.length;
  }
  return result + text.slice(done);
}
