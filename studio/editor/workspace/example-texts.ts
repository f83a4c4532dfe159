const files = import.meta.glob<string>('../../../levels/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const textOf = (path: string): string => files[`../../../levels/${path}`];
