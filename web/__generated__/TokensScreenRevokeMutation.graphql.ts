/**
 * @generated SignedSource<<de6e28b0fa1ed167ccdd9d20e623ce2b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type CredentialRevokeInput = {
  ids: ReadonlyArray<string>;
};
export type TokensScreenRevokeMutation$variables = {
  input: CredentialRevokeInput;
};
export type TokensScreenRevokeMutation$data = {
  readonly apiTokenRevoke: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type TokensScreenRevokeMutation = {
  response: TokensScreenRevokeMutation$data;
  variables: TokensScreenRevokeMutation$variables;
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
    "concreteType": "CredentialRevokePayload",
    "kind": "LinkedField",
    "name": "apiTokenRevoke",
    "plural": false,
    "selections": [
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
    "name": "TokensScreenRevokeMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "TokensScreenRevokeMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "f7f4f82dfc36df5cb8b9afe5c61d9025",
    "id": null,
    "metadata": {},
    "name": "TokensScreenRevokeMutation",
    "operationKind": "mutation",
    "text": "mutation TokensScreenRevokeMutation(\n  $input: CredentialRevokeInput!\n) {\n  apiTokenRevoke(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "3778740252f8ff212318e1b9d7c03d5b";

export default node;
