/**
 * @generated SignedSource<<be803ff018225903516563b132a58510>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type CredentialRevokeInput = {
  ids: ReadonlyArray<string>;
};
export type ClientsScreenRevokeMutation$variables = {
  input: CredentialRevokeInput;
};
export type ClientsScreenRevokeMutation$data = {
  readonly oauthClientRevoke: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type ClientsScreenRevokeMutation = {
  response: ClientsScreenRevokeMutation$data;
  variables: ClientsScreenRevokeMutation$variables;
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
    "name": "oauthClientRevoke",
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
    "name": "ClientsScreenRevokeMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ClientsScreenRevokeMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "5002a8c717a661d95e410d6e2f09f552",
    "id": null,
    "metadata": {},
    "name": "ClientsScreenRevokeMutation",
    "operationKind": "mutation",
    "text": "mutation ClientsScreenRevokeMutation(\n  $input: CredentialRevokeInput!\n) {\n  oauthClientRevoke(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "78a2eb540cf9edf14cb39668e449f9f1";

export default node;
