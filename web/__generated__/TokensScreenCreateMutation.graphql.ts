/**
 * @generated SignedSource<<2cc0e77a77dfc9093d908693124aa756>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type CredentialScope = "ASSETS_READ" | "ASSETS_WRITE" | "AUDIT_READ" | "COMPANIES_READ" | "COMPANIES_WRITE" | "PEOPLE_READ" | "PEOPLE_WRITE" | "READ" | "REPORTS_READ" | "REPORTS_WRITE" | "RISKS_READ" | "RISKS_WRITE" | "SUPPLIERS_READ" | "SUPPLIERS_WRITE" | "TAKEDOWNS_READ" | "TAKEDOWNS_WRITE" | "USERS_READ" | "USERS_WRITE" | "WRITE";
export type CredentialCreateInput = {
  companyId?: string | null | undefined;
  expiresAt?: string | null | undefined;
  name: string;
  organisationId?: string | null | undefined;
  scopes?: ReadonlyArray<CredentialScope> | null | undefined;
};
export type TokensScreenCreateMutation$variables = {
  input: CredentialCreateInput;
};
export type TokensScreenCreateMutation$data = {
  readonly apiTokenCreate: {
    readonly token: string | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type TokensScreenCreateMutation = {
  response: TokensScreenCreateMutation$data;
  variables: TokensScreenCreateMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "ApiTokenCreatePayload",
    "kind": "LinkedField",
    "name": "apiTokenCreate",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "token",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "TokensScreenCreateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "TokensScreenCreateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "feffbf04b29bc594c44d72d743a75cd9",
    "id": null,
    "metadata": {},
    "name": "TokensScreenCreateMutation",
    "operationKind": "mutation",
    "text": "mutation TokensScreenCreateMutation(\n  $input: CredentialCreateInput!\n) {\n  apiTokenCreate(input: $input) {\n    token\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "1d18051a023e997a58bc3c2c2577694a";

export default node;
