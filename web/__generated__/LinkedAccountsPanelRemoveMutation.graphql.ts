/**
 * @generated SignedSource<<b45532a21cb8cbb58b5d636d162469a0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SignInProviderKey = "AZURE" | "GOOGLE" | "OKTA";
export type SignInProviderInput = {
  provider: SignInProviderKey;
};
export type LinkedAccountsPanelRemoveMutation$variables = {
  input: SignInProviderInput;
};
export type LinkedAccountsPanelRemoveMutation$data = {
  readonly linkedAccountRemove: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type LinkedAccountsPanelRemoveMutation = {
  response: LinkedAccountsPanelRemoveMutation$data;
  variables: LinkedAccountsPanelRemoveMutation$variables;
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
    "concreteType": "ViewerUpdatePayload",
    "kind": "LinkedField",
    "name": "linkedAccountRemove",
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
    "name": "LinkedAccountsPanelRemoveMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "LinkedAccountsPanelRemoveMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "6333121819a4d2d37016a0d078c25675",
    "id": null,
    "metadata": {},
    "name": "LinkedAccountsPanelRemoveMutation",
    "operationKind": "mutation",
    "text": "mutation LinkedAccountsPanelRemoveMutation(\n  $input: SignInProviderInput!\n) {\n  linkedAccountRemove(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "13101c43364cdf3beda7ff209cf708d3";

export default node;
