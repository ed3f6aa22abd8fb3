/**
 * @generated SignedSource<<d011c4d0f05f6bc8db74a1ab579e4d98>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type CredentialRenameInput = {
  id: string;
  name: string;
};
export type ClientsScreenRenameMutation$variables = {
  input: CredentialRenameInput;
};
export type ClientsScreenRenameMutation$data = {
  readonly oauthClientRename: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type ClientsScreenRenameMutation = {
  response: ClientsScreenRenameMutation$data;
  variables: ClientsScreenRenameMutation$variables;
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
    "concreteType": "OAuthClientPayload",
    "kind": "LinkedField",
    "name": "oauthClientRename",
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
    "name": "ClientsScreenRenameMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ClientsScreenRenameMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "323ea6a250d1fdb26823bef1bc4cce4a",
    "id": null,
    "metadata": {},
    "name": "ClientsScreenRenameMutation",
    "operationKind": "mutation",
    "text": "mutation ClientsScreenRenameMutation(\n  $input: CredentialRenameInput!\n) {\n  oauthClientRename(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "18baf314eaa383129f4acd365829ba26";

export default node;
