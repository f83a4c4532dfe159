// The reference of `playproof/plugin` as Markdown, from its declarations and their doc comments.
import { basename, dirname } from 'node:path';
import { format } from 'prettier';
import ts from 'typescript';

/** By the end of the declaring file's path. A declaration goes in the first that fits. */
const SECTIONS = [
  ['Plugins', /registry\/plugin$/],
  ['Mechanics', /registry\/(mechanic|game)$|level\/physics$/],
  ['Looks', /registry\/look$/],
  ['Layer types', /registry\/(layer|drawing)$/],
  ['Parameters', /registry\/param-schema$/],
  ['Rulesets', /registry\/(ruleset|search-space)$|board\/(?!document)/],
  ['Maths', /maths\//],
  ['Audits and exporters', /./],
];
/** Types whose fields another page explains. */
const PAGES = {
  LevelDocument: '../levels.md',
  BoardDocument: '../boards.md#the-format',
  ThemeDocument: '../themes.md#the-format',
  SkinDocument: '../themes.md#skins',
  Witness: '../levels.md#witnesses',
  Physics: '../levels.md#physics',
};

const STYLE = { parser: 'typescript', printWidth: 110, singleQuote: true, objectWrap: 'collapse' };

const oneLine = (text) =>
  text
    .replace(/\/\*\*[^]*?\*\//g, '')
    .replace(/\s+/g, ' ')
    .replace(/;( })|;$/g, '$1')
    .trim();
const cell = (text) => text.replaceAll('|', '\\|');
const docOf = (node) =>
  ts
    .getJSDocCommentsAndTags(node)
    .map(({ comment }) => ts.getTextOfJSDocComment(comment)?.replace(/\s+/g, ' '))
    .join(' ');
const hasMembers = (node) => ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node);
const fileOf = (node) => {
  const { fileName } = node.getSourceFile();
  return `${basename(dirname(fileName))}/${basename(fileName, '.d.ts')}`;
};

export async function apiReference(entry) {
  const program = ts.createProgram([entry], { noLib: true, types: [], module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();
  const declarationOf = (symbol) =>
    (symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)?.declarations?.[0];
  const named = (name) => declarationOf(checker.getSymbolAtLocation(name));
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .map(declarationOf);

  /** With those that it inherits. */
  const membersOf = (node) => [
    ...(node.heritageClauses ?? [])
      .flatMap(({ types }) => types.map(({ expression }) => named(expression)))
      .flatMap((parent) => (parent && hasMembers(parent) ? membersOf(parent) : [])),
    ...node.members.filter(
      (member) => member.name && !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private),
    ),
  ];

  // A type with no exported name is shown too, where an exported one leads to it.
  const shown = new Set(exported);
  function follow(node) {
    const target = ts.isTypeReferenceNode(node) && named(node.typeName);
    if (target && (hasMembers(target) || ts.isTypeAliasDeclaration(target))) shown.add(target);
    ts.forEachChild(node, follow);
  }
  for (const node of shown)
    if (!PAGES[node.name.text]) (hasMembers(node) ? membersOf(node) : [node]).forEach(follow);

  const isValue = (node) => !hasMembers(node) && !ts.isTypeAliasDeclaration(node);
  const titleOf = (node) => `\`${node.name.text}\`${exported.includes(node) ? '' : ' (not exported)'}`;
  const table = (heads, rows) =>
    [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

  function fieldsOf(node) {
    const parameters = node.typeParameters?.map(({ name }) => name.text).join(', ');
    const title = titleOf(node).replace(/\b`/, parameters ? `<${parameters}>\`` : '`');
    const members = membersOf(node).map((member) => [`\`${oneLine(member.getText())}\``, docOf(member)]);
    const rows = members.filter(([, doc]) => doc);
    const plain = members.filter(([, doc]) => !doc).map(([member]) => member);
    const rest = plain.length > 0 ? `It has ${plain.join(', ')}${rows.length > 0 ? ', and:' : '.'}` : '';
    return [
      `### ${title}`,
      `${docOf(node)} ${rest}`.trim(),
      rows.length > 0 && table(['Member', 'Meaning'], rows),
    ];
  }

  function sourceOf(node) {
    const text = node.getText().replace(/^(export )?(declare )?/, '');
    const source = ts.isVariableDeclaration(node) ? `const ${oneLine(text)};` : text;
    const doc = [docOf(node), exported.includes(node) ? '' : 'Not exported.'].join(' ').trim();
    return `${doc && `/** ${doc} */\n`}${source}`;
  }

  const sectionOf = (node) => SECTIONS.find(([, pattern]) => pattern.test(fileOf(node)))[0];
  const inOrder = [...shown].sort((a, b) => fileOf(a).localeCompare(fileOf(b), 'en') || a.pos - b.pos);
  // What a `define…` function takes comes first.
  const isArgument = (node) => /Of$/.test(node.name.text);
  async function listing(nodes) {
    const source = await format(nodes.map(sourceOf).join('\n\n'), STYLE);
    return source && `\`\`\`ts\n${source}\`\`\``;
  }
  const sections = SECTIONS.map(async ([title]) => {
    const nodes = inOrder.filter((node) => sectionOf(node) === title);
    const own = nodes.filter(({ name }) => !PAGES[name.text]);
    const links = nodes
      .filter((node) => !own.includes(node))
      .map((node) => `[${titleOf(node)}](${PAGES[node.name.text]})`);
    const tabled = own.filter(hasMembers).sort((a, b) => isArgument(b) - isArgument(a));
    const aliases = await listing(own.filter(ts.isTypeAliasDeclaration));
    return [
      `## ${title}`,
      await listing(own.filter(isValue)),
      links.length > 0 && `Explained on other pages: ${links.join(', ')}.`,
      ...tabled.flatMap(fieldsOf),
      aliases && `### Other types\n\n${aliases}`,
    ].filter(Boolean);
  });
  return (await Promise.all(sections)).flat().join('\n\n');
}
