/** A document or a witness that a script gave the package, and that is not valid. */
export class InvalidInput extends TypeError {
  static readonly NAME = 'InvalidInput';
}
