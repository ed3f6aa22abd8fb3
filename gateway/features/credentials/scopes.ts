import type { CredentialScope } from '../../generated/resolvers';
import type { ApiTokenModel } from './models';

type RestScope = ApiTokenModel['scopes'][number];

// `risks:read` is `RISKS_READ`. TypeScript cannot follow that, hence the assertions.

export function toRestScope(scope: CredentialScope): RestScope {
  return scope.toLowerCase().replace('_', ':') as RestScope;
}

export function fromRestScope(scope: RestScope): CredentialScope {
  return scope.toUpperCase().replace(':', '_') as CredentialScope;
}
