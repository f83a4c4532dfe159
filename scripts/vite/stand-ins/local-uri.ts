// What ajv needs of a URI library, for schemas that refer to no other file.
interface Parts {
  path: string;
  fragment?: string;
}

function parse(uri: string): Parts {
  const [path, fragment] = uri.split('#');
  return { path, fragment };
}

export default {
  parse,
  serialize: ({ path, fragment }: Parts): string => (fragment === undefined ? path : `${path}#${fragment}`),
  resolve: (base: string, uri: string): string => (uri.startsWith('#') ? parse(base).path + uri : uri),
};
