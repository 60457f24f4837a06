import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';

const RENDERER = join(import.meta.dirname, '../../../src/renderer');
/** Attributes and properties whose value is shown or spoken. */
const SHOWN =
  /^(aria-(label|description|valuetext)|alt|detail|help|hint|label|legend|placeholder|text|tip|title)$/;

/** The literal text that an expression can come to. What is passed to a function, such as a code, is not text. */
function textsOf(node): string[] {
  switch (node?.type) {
    case 'JSXText':
    case 'Literal':
      return typeof node.value === 'string' ? [node.value.trim()] : [];
    case 'TemplateLiteral':
      return [...node.quasis.map(({ value }) => value.raw.trim()), ...node.expressions.flatMap(textsOf)];
    case 'JSXExpressionContainer':
    case 'ParenthesizedExpression':
      return textsOf(node.expression);
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(textsOf);
    case 'LogicalExpression':
    case 'BinaryExpression':
      return /^(&&|\|\||\?\?|\+)$/.test(node.operator) ? [node.left, node.right].flatMap(textsOf) : [];
    default:
      return [];
  }
}

function literalWordsIn(source: string): string[] {
  const { program, errors } = parseSync('view.tsx', source);
  expect(errors).toEqual([]);
  const texts: string[] = [];
  const noteChildren = ({ children }) => texts.push(...children.flatMap(textsOf));
  new Visitor({
    JSXElement: noteChildren,
    JSXFragment: noteChildren,
    JSXAttribute({ name: { name }, value }) {
      // A `name` in lower case is a key, such as that of a preference.
      if (name === 'name') texts.push(...textsOf(value).filter((text) => !/^[a-z]\w*$/.test(text)));
      else if (SHOWN.test(name)) texts.push(...textsOf(value));
    },
  }).visit(program);
  return texts.filter((text) => /\p{L}{2}/u.test(text));
}

test.for([
  ['<p>No moves</p>', ['No moves']],
  ['<>{isDone ? "Done" : name ?? "None"}</>', ['Done', 'None']],
  ['<p>{isOpen && (moves + " moves")}</p>', ['moves']],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source code
  ['<a title={`Page ${page}`} aria-label="Next" />', ['Page', 'Next']],
  ['<Button name="Delete" look="outlined" />', ['Delete']],
  ['<Choice name="textSize" label={t(kind === "box" ? "one" : "other")}>{width} x {height}</Choice>', []],
])('the literal words in %s are %j', ([source, words]) => {
  expect(literalWordsIn(source)).toEqual(words);
});

test('no view has words that are not from the catalogue', () => {
  const views = readdirSync(RENDERER, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.tsx'),
  );
  const found = views.flatMap((file) =>
    literalWordsIn(readFileSync(join(RENDERER, file), 'utf8')).map((words) => `${file}: ${words}`),
  );
  expect(views.length).toBeGreaterThan(20);
  expect(found).toEqual([]);
});
