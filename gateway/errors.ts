import { GraphQLError } from 'graphql';

/** An argument that cannot be right, found before any upstream call. */
export class BadInput extends GraphQLError {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message, { extensions: { code: 'BAD_USER_INPUT' } });
  }
}
