import type { Dictionaries } from './dictionaries';

/** The same keys and arguments, with any text. */
type Reworded<English> = English extends string
  ? string
  : English extends (...values: infer Values) => infer Result
    ? (...values: Values) => Reworded<Result>
    : { [Key in keyof English]: Reworded<English[Key]> };

export type Translation<Name extends keyof Dictionaries> = Reworded<Dictionaries[Name]>;

/** Every dictionary of a folder of `studio`. */
export type Translations<Area extends 'views' | 'player' | 'editor'> = {
  [Name in Extract<keyof Dictionaries, Area | `${Area}/${string}`>]: Translation<Name>;
};
